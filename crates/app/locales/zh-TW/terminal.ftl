### What only a terminal shows. The browser leaves this file and commands.ftl out.

## Names

title = 踩地雷

## During a game

how-to-begin = 點任一格開始，或用方向鍵和 { $open }。右鍵或 { $flag } 插旗。
train-how = 用滑鼠點，或用方向鍵和空白鍵；右鍵或 f 插旗。
offer-press-d = { $offer }按 { $key } 進入。
notice-press-n = { $notice }按 { $key } 開新局。
example-how = 這只是一個範例，按 Esc 繼續遊戲。
go-back-how = { $notice }按 { $key } 回到上一局。
paused-how = 按 { $key } 或點一下盤面繼續。
cursor-at = 第 { $row } 列，第 { $column } 欄
flag-mode-on = 插旗模式：左鍵插旗。按 { $key } 恢復翻開。
dealing = 正在產生無猜盤面，按 Esc 取消。
saved-as = 已儲存為目前資料夾中的 { $file }。

## The end

new-record = *** 新紀錄！***
figures-always = 每局都顯示
figures-hide = 需要時才顯示
challenge-send-back = 要回應挑戰：saolei share last --name 名字
share-how = 朋友可以用 saolei --challenge '連結' 來玩（引號不能省）。saolei share 加上 --site 可產生供瀏覽器用的連結和 QR 碼，加上 --name 可署名。
calendar-weekdays = 一 二 三 四 五 六 日
calendar-legend = { "*" } 當天獲勝   + 補玩或靠輔助獲勝   . 試過
today-earlier = 前一天
today-later = 後一天

## Keys

key-space = 空白鍵
key-choose = 選擇
key-open = 翻開
key-up = 上翻
key-quit = 離開
key-report = 報告

## Settings

theme-default = 預設
theme-mono = 黑白
explain-number = 直接輸入數字，或用左右方向鍵調整。
settings-clash = { $file } 第 { $line } 行：{ $problem }修正之前會使用預設按鍵，設定也不會儲存。
keys-change = 變更
explain-keys = 對局中的每個操作都可以換成別的按鍵。
settings-unreadable = { $file }：{ $cause }。設定無法讀取，也不會儲存。
settings-syntax = { $file } 第 { $line } 行：不是有效的 TOML。請修正或刪除，在此之前設定不會儲存。
settings-value = { $file } 第 { $line } 行：{ $key } 只能是 { $allowed }。修正之前設定不會儲存。
settings-not-utf8 = { $file } 第 { $line } 行：不是 UTF-8 編碼，儲存設定會把它弄壞。請把檔案另存為 UTF-8，在那之前不會儲存設定。
settings-unknown = { $file } 第 { $line } 行：沒有「{ $key }」這項設定，最接近的是 { $nearest }。

## Help. A line with a bar in it is a row of a table.

help-mouse =
    左鍵 | 翻開格子，點數字可快速翻開；拖到盤面外放開可取消
    右鍵 | 插旗（也可按住 Ctrl 或 Alt 點左鍵，或用插旗模式）
    中鍵、左右同按 | 連開
    滾輪 | 捲動大盤面；按住 Shift 或 Ctrl 橫向捲動
    笑臉 | 開新局
help-keys =
    方向鍵、h j k l | 移動；按住 Shift 一次五格
    Home End g G | 到最左、最右、最上、最下；PgUp PgDn 翻頁
    Tab、Shift+Tab | 跳到下一個、上一個緊鄰數字的未翻開格
    空白鍵、Enter | 翻開或連開
    f、x | 插旗；插旗模式（終端機佔用右鍵時使用）
    n 或 F2、r、p | 新局；重玩本局；暫停
    s、D | 設定：難度、大小、模式、主題、語言；今日盤面
    q、Ctrl+C | 離開；遊戲會保留到下次
help-learn =
    d | 訓練：課程、判雷題、錯題本和教練
    t、T | 提示，每按一次多講一步；退回一步
    w | 這一格能開嗎？給出推理，或兩種不同的擺法
    o | 顯示或隱藏每格有地雷的機率
    a、c | 研究、編輯目前的盤面；把它存成檔案
    v、u、e | 遊戲結束後：覆盤；復原；匯出
    f、c | 一局結束後：查看數據；分享勝局
    i、b | 統計；歷史紀錄
help-viewer =
    空白鍵、+ - | 播放或暫停；加快、減慢
    左、右方向鍵 | 後退或前進一步；按住 Shift 十步；Home、End 到兩端
    Tab、Shift+Tab | 跳到下一次、上一次猜測 (?) 或失誤 (!)
    點選、空白鍵 | 在失誤處試一步更好的；t 看答案
    t、o | 逐步看推理；顯示或隱藏機率
    c | 多餘的點擊；此時跳轉鍵改為跳到這些點擊
    r | 與這局錄影賽跑（算練習）
    Enter | 從這裡接著玩（算練習）
    i、e | 資料和時間分析；匯出

## Line mode

line-title = 踩地雷遊戲
line-menu-play = 開始遊戲
line-menu-continue = 繼續遊戲
line-menu-train = 訓練：課程、判雷題和教練
line-menu-exit = 離開
line-choose = 請選擇：
line-wrong-choice = 輸入錯誤，請輸入選單中的數字。
line-intro = 先輸入左側的列號，再輸入上方的欄號，即可翻開格子；輸入 help 查看說明。
line-prompt = 請輸入座標：
line-unreadable = 輸入錯誤，請輸入列號和欄號（如 3 5），或輸入 help。
line-off-board = 座標錯誤：列號是 1 到 { $rows }，欄號是 1 到 { $columns }。
line-too-long = 輸入錯誤：這一行太長，上限是 64 KiB。
ignored-flagged = { $cell } 插著旗子，請先用 f 取消。
ignored-no-chord = { $cell } 已經翻開了。周圍旗子數等於它的數字、且還有未翻開的格子時才能連開。
ignored-cannot-mark = { $cell } 已經翻開了，不能標記。
line-mines-left = 剩餘地雷：{ $mines }
line-start = 建議從這裡開始：{ $row } { $column }
line-share = 同一盤面：{ $command }
line-hint-more = { $text }（再輸入 h 繼續）
line-farewell = 離開遊戲，再見！
line-coach-ask = 按Enter開始練習，輸入 q 返回：
line-coach-drill = 去練習：{ $command }
line-time-left = 剩餘時間：{ $seconds } 秒
line-legend = * 未翻開   F 旗   X 雷
line-train-help = 輸入座標作答，如 3 5。f 3 5 插旗，h 先給提示再給答案，q 結束。
line-press-enter = 按Enter繼續，輸入 q 結束：
line-offer = { $offer }輸入 t 進入。
line-you-lose = 很遺憾，你被炸死了！
line-help =
    3 5     翻開第 3 列第 5 欄；對已翻開的數字，翻開它周圍沒插旗的格子
    f 3 5   插旗或取消
    ? 3 5   標問號或取消
    h       提示的下一步
    w 3 5   這一格為什麼安全、是地雷，或者判不出來
    help    顯示本說明
    q       返回選單，遊戲會保留

## Records

records-off = 遊戲不會被儲存。{ $reason }
records-waiting = 暫時無法儲存操作，恢復後會自動補存。{ $reason }
records-waiting-sign = 操作尚未儲存：{ $cause }
records-caught-up = 先前的操作已補存。
records-last-try = 正在等待儲存最後幾步，請稍候...
records-kept = 最後幾步已暫存到檔案，下次啟動時會補存。{ $reason }
records-lost = 最後幾步未能儲存。{ $reason }
records-newer = { $file } 由較新版本的 saolei 寫入，未作更動。請升級後再使用。
records-damaged = { $file } 已損毀，未作更動。把它移走即可重新開始記錄。
records-io = { $file }：{ $cause }。可用 SAOLEI_HOME 指定別的資料夾。
column-time = 時間

## Review

review-time-chart = 從開局到結束，每一段操作的時間
viewer-keys = 按 + 和 - 調整速度。進度條上 ? 是猜測，! 是失誤。
viewer-why = { $text }（按 t 看推理）
viewer-try = { $text }（用滑鼠點，或用方向鍵和空白鍵）
viewer-more = { $text }（按 t 繼續）

## 研究盤面

study-title = 研究盤面
study-blank = 按數字鍵或點一下來擺數字，也可以直接貼上一個盤面。
study-safe = { $cell } 是安全的。按 t 看理由。
study-too-wide = 這個盤面太大，算不清，無法佈雷接著玩。
study-size-how = 輸入數字，按 Tab 換下一項。不知道地雷總數就留空。
key-why = 理由
key-size = 大小
help-study =
    0 到 8、f、Delete | 擺數字、插旗或蓋上格子，同時換成這支畫筆
    左鍵、空白鍵 | 用畫筆畫，拖曳可以連續畫；右鍵插旗
    + -、s | 多一顆、少一顆地雷；輸入大小和地雷數
    e | 在「整個雷區」和「只是一部分」之間切換
    u、U、x | 復原；重做；蓋上所有格子
    t、T | 逐步講解最佳走法；退回一步
    d | 多花幾秒，深入計算最佳猜法
    w、o | 這一格能開嗎？顯示或隱藏機率
    c、貼上 | 把盤面存成檔案；載入貼上的盤面
    Enter | 從這裡接著玩，算作練習
study-unsure = 有些格子可能認錯了，標著問號，先當作未翻開。按 n 跳到下一個。
study-unsure-here = 這一格可能是 { $guess }。輸入它是什麼，樣子相同的格子會一起改。
study-safe-if-whole = 如果這就是整個雷區，{ $cell } 是安全的。按 t 看理由。
study-if-whole = 只在這就是整個雷區時成立：{ $cells }
study-needs-total = 要接著玩，需要完整的雷區和地雷總數。按 s 輸入總數。
study-a-flag = 旗子
study-closed = 未翻開的格子

## 教練和訓練

line-coach-insights = 查看時間花在哪裡：saolei insights
line-part = 這是大雷區的一部分，只看第 { $top } 到 { $bottom } 行、第 { $left } 到 { $right } 列。
line-seconds = 秒
coach-press = 按 { $key } 看錄影
key-next-board = 下一個難度
key-next-chart = 下一頁
key-target = 目標
