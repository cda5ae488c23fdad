## Names

level-beginner = 初級
level-casual = 休閒
level-intermediate = 中級
level-expert = 高級
level-custom = 自訂
level-upright = { $size ->
        [small] 小號
        [medium] 中號
       *[large] 大號
    }
board-size = { $width }x{ $height }，{ $mines } 雷
mode-standard = 標準
mode-no-guess = 無猜
mode-fair = 公平
first-click-opening = 必開一片
first-click-safe = 不會是雷
first-click-any = 可能是雷
rules = { $board }，{ $mode }模式，{ $first }
rules-any-safe-start = { $board }，{ $mode }模式
practice = 練習
daily-of = 每日挑戰 { $date }
rules-first-click = { $rule ->
        [opening] 首擊必開一片
        [safe] 首擊不會是雷
       *[any] 首擊可能是雷
    }
rules-this-board = 僅限這一局
seconds = { $seconds } 秒
hint-sentence-gap = { "" }
cells-and-more = { $cells }，另有 { $more } 格
on = 開
off = 關

## During a game

start-here = 請從標出的格子 { $cell } 開始。
first-click-is-safe = 翻開 { $cell }：第一步點這裡一定安全。
resumed = 已接續未完成的遊戲。
replaced = 新的一局開始了。
replaced-daily = 這只是練習。在這裡走一步，就等於放棄每日挑戰。
set-aside = 剛才那一局已保留，以後啟動時可以繼續。
example-on-show = 這只是一個範例，關閉後才能繼續遊戲。
paused = 已暫停
thinking = 計算中...
reviewing = 正在覆盤...
odds-shown = 格子上的數字是有地雷的機率（百分比）。
odds-elsewhere = 沒標數字的格子：{ $risk }。
odds-at = { $cell } 有地雷的機率：{ $risk }
odds-estimate-at = { $cell } 有地雷的機率估計為 { $risk }（盤面太複雜，無法精確計算）
fair-guess-is-safe = 只能猜了。公平模式下，現在只要不點能推出是地雷的格子，就一定安全。
fair-cannot-protect = 盤面太複雜，無法精確計算，公平模式在這裡無法保護猜測。
rules-from-next-game = 新的難度和規則從下一局起生效。
no-guess-cancelled = 已取消。地雷少一些，無猜盤面會產生得更快。
no-guess-impossible = { $size }、{ $mines } 顆地雷的盤面從這個起點不可能無猜過關。請減少地雷、加大盤面或換一種模式。
no-guess-hopeless = 找不到 { $size }、{ $mines } 顆地雷的無猜盤面。請減少地雷、加大盤面或換一種模式。
no-best-time-practice = 已知盤面，算練習，不計紀錄
no-best-time-bot = 本局由程式開局，不計紀錄
no-best-time-continued = 從中途的局面接著玩，算練習，不計紀錄
no-best-time-later-daily = 這個每日盤面已在另一部裝置上開過局，不計紀錄
no-best-time-marked = 重播檔標為練習，不計紀錄
no-best-time-instant = 用時為零，不計紀錄
no-best-time-too-easy = 本級別要求 3BV 至少 { $least }，不計紀錄
no-best-time-helped = 用過協助，本局不計紀錄
no-best-time-paused = 計時中斷過，本局不計紀錄

## The end

you-win = 遊戲勝利！
you-lose = 踩雷了！
result-best = 新紀錄
result-figures = 數據
result-next-board = 這個難度難不倒你了，試試{ $board }？
result-your-best = 你的最快成績是 { $best }。
result-placed = 排在你的第 { $place } 名，最快成績是 { $best }。
result-faster = 比原本的紀錄快了 { $gap }。
result-first-time = 這是你在這個難度和模式下的第一個成績。
result-efficiency = 效率
loss-wrong-flag = 打叉的那面旗插錯了，所以快速翻開時碰到了地雷。
loss-away-from-start = 這個盤面要從打勾的格子開始，那裡一定安全。
loss-first = 運氣不好：第一下就點到了地雷。
loss-unavoidable = 運氣不好：這是二選一，誰也看不出來。
loss-blunder = 常有的事：從數字可以看出這裡是地雷。可以在覆盤裡再試一次。
loss-needless = 這時還不用猜。可以在覆盤裡找找安全的格子。
loss-poor = 這裡只能猜，不過有更好的猜法。可以在覆盤裡找找看。
loss-forced = 運氣不好：沒有一格能確定安全，這一格有 { $risk } 的可能是地雷。
verdict-won = 勝利。
verdict-unfinished = 這一局沒有玩完。
verdict-first = 運氣不好：第一步就踩到地雷。
verdict-not-the-start = 失誤：應該從標出的 { $start } 開始，那裡一定安全。
verdict-forced = 運氣不好：只能猜，這一格的風險是 { $risk }；猜 { $other } 稍好一些，風險 { $best }。
verdict-forced-best = 運氣不好：只能猜，風險 { $risk }，沒有更好的選擇。
verdict-unavoidable = 運氣不好：{ $cell } 是死猜（二選一）。
verdict-needless = 本可不猜：這一格有 { $risk } 的風險，而 { $other } 可以推出是安全的。
verdict-needless-untold = 本可不猜：這一格有 { $risk } 的風險，而另有一格可以推出是安全的。
verdict-poor-untold = 失誤：猜得不好，風險 { $risk }，白白丟掉了 { $lost } 的勝算。
verdict-blunder = 失誤：從數字可以推出 { $cell } 是地雷。
verdict-wrong-flag = 失誤：{ $flag } 的旗插錯了，快速翻開時翻開了 { $cell } 的地雷。
verdict-unknown = 盤面太複雜，無法判斷這一步是否非猜不可。

## Keys

key-new = 新局
key-new-game = 新局
key-daily = 每日挑戰
today-title = 今日
today-play = 開始
key-retry = 重玩
key-hint = 提示
key-more = 繼續
key-odds = 機率
key-pause = 暫停
key-continue = 繼續
key-flags = 插旗
key-dig = 翻開
key-settings = 設定
key-stats = 統計
key-history = 歷史紀錄
key-help = 說明
key-back = 返回
key-cancel = 取消
key-review = 覆盤
key-undo = 復原
key-redo = 重做
key-export = 匯出
share = 分享
key-save = 儲存
key-play = 播放
key-step = 單步
key-faster = 加快
key-slower = 減慢
key-next-risk = 下個猜測
key-take-over = 從這裡接著玩

## Settings

setting-level = 難度
setting-width = 寬度
setting-height = 高度
setting-mines = 地雷數
setting-first-click = 第一步
setting-before-evil = 選擇地獄級之前的模式
setting-question-marks = 問號標記
setting-cursor = 游標跟隨滑鼠
setting-theme = 主題
setting-language = 語言 Language
setting-motion = 動畫
setting-figures = 每局結束後顯示競速數據
motion = { $motion ->
        [animated] 有動畫
       *[instant] 即時
    }
theme-dark = 深色
theme-classic = 經典
explain-standard = 地雷隨機分布，有時不得不猜。
explain-no-guess = 每一局都能純靠推理過關，第一步必定開出空白。
explain-fair = 不得不猜時（包括早晚要猜的二選一），你猜的那格一定安全；不必猜而猜，風險照舊。
explain-opening = 第一步總會翻開一片空白。
explain-safe = 第一步不會是地雷。
explain-any = 第一步也可能是地雷。
explain-question-marks = 開啟後，再次標記會把旗子變成問號。
explain-cursor = 開啟後游標跟著滑鼠走，空白鍵和 f 作用於滑鼠所指的格子。
explain-motion = 每一步總是立即生效。選「即時」則不播放隨後的動畫。
too-many-mines = 地雷太多：{ $size } 的盤面最多放 { $most } 顆。
start-off-board = 起始格不在盤面內：列號是 1 到 { $rows }，欄號是 1 到 { $columns }。
analyze-estimates = 盤面太複雜，無法精確計算：百分比是估計值，標出的安全格和地雷是確定的。
analyze-wrong-flags = 插錯的旗子：{ $cells }
nothing-to-open = 所有安全的格子都已翻開
bad-side = 寬度和高度都必須在 1 到 { $most } 之間。
file-problem = { $file }：{ $problem }
study-size = 大小和地雷數
study-brush = 畫筆
study-apply = 套用
study-clear = 清空
study-pasted = 貼上的內容
study-solved = 安全的格子都已經翻開了。

## Help. A line with a bar in it is a row of a table.

help-rules-title = 玩法
help-rules =
    翻開所有不是地雷的格子就贏，踩到地雷就輸。
    數字表示周圍八格裡有幾顆地雷。
    確定是地雷就插上旗子。數字周圍的旗子夠了，點這個數字就能翻開周圍其餘的格子，這叫連開。
help-mouse-title = 滑鼠
help-keys-title = 鍵盤
help-learn-title = 學習
help-viewer-title = 覆盤
help-terms-title = 術語
help-terms =
    (3,5) | 由上數第 3 列、由左數第 5 欄
    3BV | 不插旗過關所需的最少點擊數
    IOE | 平均每次點擊解決的 3BV，即效率
    ZiNi | 用上插旗和連開時，最少點擊數的估計
    練習 | 已知盤面、復原過或靠協助獲勝的遊戲，不計入統計

## Records

history-empty = 還沒有已結束的對局。玩完一局就會列在這裡。
column-date = 日期
column-board = 盤面
column-mode = 模式
column-result = 結果
outcome-won = 勝利
outcome-lost = 失敗
outcome-abandoned = 放棄
progress-best-time = 最快成績
progress-win-rate = 勝率
progress-mean = 最近 { $count } 局平均
stats-title = 統計
stats-empty = 玩完一局，這裡就會顯示你的成績和勝率。
stats-practice-note = 練習局只記入歷史。用過協助的對局，贏了不計，輸了照樣計入。暫停過的對局不計紀錄。
stats-played = 局數
stats-played-value = 共 { $games } 局，勝 { $wins } 局（{ $rate }）
stats-streak = 連勝
stats-streak-value = 目前 { $now }，最長 { $best }
stats-longest-streak = 最長連勝
stats-best-times = 最快成績
stats-speed-value = 平均 { $mean }，最高 { $best }
stats-efficiency = 效率 (IOE)
stats-losses = 未勝
stats-losses-value = 運氣不好 { $luck }，失誤 { $mistakes }，放棄 { $abandoned }

## Review

review-duration = 時間
review-bbbv-value = { $bbbv }，已解決 { $solved }
review-openings = 空白區
review-islands = 島
review-clicks = 點擊
review-clicks-value = 左鍵 { $left }，右鍵 { $right }，連開 { $chords }
review-risks = 猜測與失誤
review-no-risks = 沒有。
review-time = 時間花在哪裡
review-pause = 在 { $at }處，點 { $cell } 之前想了 { $thought }
move-first = { $cell }：第一步。
move-safe = { $cell }：可以推出是安全的。
move-mark = { $cell }：標記或取消標記。
move-unknown = { $cell }：猜測，風險估計為 { $risk }；盤面太複雜，無法評判。
move-unavoidable = { $cell }：死猜（二選一）。
move-blunder = { $cell }：可以推出是地雷。
move-needless = { $cell }：不必猜卻冒了 { $risk } 的風險，{ $other } 是安全的。
move-forced = { $cell }：只能猜，風險 { $risk }。
move-forced-best = { $cell }：只能猜，風險 { $risk }，沒有更好的選擇。
move-forced-other = { $cell }：{ $quality ->
        [poor] 猜得不好
       *[good] 猜得還行
    }，風險 { $risk }，少了 { $lost } 的勝算；最好猜 { $other }，風險 { $best }。
move-after = { $comment }花了 { $thought }。
watch-score = 目前 { $games } 局勝 { $wins } 局
export-evf = 重播檔，供 Metasweeper 和 ms_toollib 使用
export-rawvf = 文字重播檔，供網頁播放器使用
export-mbf = 地雷分布，供 Arbiter 和 Minesweeper X 使用
export-board = 文字格式的地雷分布，供 saolei --board 使用
export-position = 最後的盤面，供 saolei analyze 和 JSMinesweeper 使用
export-not-ranked = 排行網站只認指定的軟體，不會接受這些檔案。
side-top = 上
side-right = 右
side-bottom = 下
side-left = 左
picture-too-large = 圖片超過了 { $limit } 百萬像素。請裁到只剩雷區，或把它縮小。
picture-damaged = 這張圖片打不開。請重新截圖，並存成 PNG、JPEG 或 WebP。
picture-no-board = 圖片裡沒有找到雷區。請用清晰的截圖而不是照片，格子要是方的，並且已經翻開一些數字。
picture-lost = 這一局已經輸了。圖裡露出的地雷當作未翻開的格子。
loss-seeking-opening = 運氣不好。開局快速亂點找大空能省時間，這一下有 { $risk } 的概率是地雷。
move-seeking-opening = { $cell }：開局快速亂點找大空，風險 { $risk }。這是高手有意採用的打法。
no-best-time-race = 比賽的棋盤開局時已經翻開，所以不計最佳成績。
