## Descriptions for --help: `about-` and a command, or `about-arg-` and an option

about-saolei = 終端機裡的踩地雷遊戲，附一個會講道理的精確求解器
about-play = 全螢幕遊戲，用滑鼠或鍵盤（預設）
about-text = 輸入座標來玩
about-generate = 產生盤面
about-analyze = 算出盤面中每個未翻開格有地雷的機率
about-hint = 給出盤面的下一步及理由
about-study = 全螢幕編輯盤面，查看機率和最佳走法，還可以接著玩
about-puzzles = 輸出判雷題
about-train = 上課、做判雷題，或重做自己的錯題
about-coach = 顯示接下來該練什麼，以及哪些技巧常漏判
about-autoplay = 讓求解器自動遊玩並統計勝率
about-today = 查看今天的盤面、題目和連續天數
about-share = 把一場勝局做成連結，向朋友發起挑戰
about-stats = 查看統計
about-history = 列出已結束的遊戲
about-replay = 重播一局
about-review = 覆盤：分清運氣和失誤
about-export = 把一局匯出成檔案（排行網站不會接受）
about-completions = 輸出 shell 自動完成指令稿
about-help = 顯示說明
about-arg-help = 顯示說明
about-arg-version = 顯示版本
about-arg-lang = 語言：en、zh-CN 或 zh-TW
about-arg-level = beginner（預設）、beginner-8x8、casual、intermediate、expert 或 evil
about-arg-size = 自訂盤面的寬和高，最大 1000x1000
about-arg-mines = 自訂盤面的地雷數
about-arg-first_click = 第一步規則：opening 必開空白（預設）、safe 必安全、any 不保護
about-arg-mode = 模式：standard 標準（預設）、no-guess 無猜、fair 公平（不得不猜時必安全）
about-arg-text = 不用全螢幕，輸入座標作答
about-arg-daily_puzzle = 當天的題，所有人都一樣（預設今天）
about-arg-rush = 三分鐘內能做多少做多少
about-arg-mistakes = 你自己對局裡的盤面
about-arg-lesson = 從這種技巧的課開始學（預設：第一節沒學完的課）
about-arg-puzzle_seed = 用來固定題目的數
about-arg-puzzle_count = 題目數量（預設 1）
about-arg-technique = basic、1-1、1-2、1-2-1、1-2-2-1、reduction、hole、triangle、subtraction、1-3-1、2-2-2、split、chain、counting、supposition 或 guess
about-arg-depth = 最難的一步要同時看幾個數字：1、2、3，4 表示更多
about-arg-cell = 解釋這一格：給出推理，或兩種不同的擺法
about-arg-difficulty = 指定難度的無猜盤面：easy、medium、hard 或 evil
about-arg-seed = 亂數種子，用來固定盤面
about-arg-start = 固定盤面的起始格：列,欄
about-arg-daily = 當天的無猜盤面，人人相同（預設今天）
about-arg-board = 使用盤面檔或重播檔中的地雷分布
about-arg-resume = 繼續最近未完成的遊戲
about-arg-challenge = 用朋友傳來的連結，與對方的勝局賽跑
about-arg-name = 朋友看到的名字（預設不署名，錄影則用其中的名字）
about-arg-site = saolei 網站的網址，用來產生能在瀏覽器開啟的連結
about-arg-theme = 主題：default、dark、classic、ascii 或 mono
about-arg-json = 每行輸出一個 JSON 物件，供程式讀取
about-arg-count = 產生幾個（預設 1）
about-arg-threads = 執行緒數（預設每個核心一個）
about-arg-output = 寫入這個檔案
about-arg-force = 檔案已存在時覆寫
about-arg-positions = 截圖，或文字形式的盤面；- 表示標準輸入
about-arg-position = 截圖，或文字形式的盤面；- 表示標準輸入（預設是全未翻開的盤面）
about-arg-effort = 猜雷時的思考強度：strong（預設）、fast 或 deep（每次猜雷要幾秒）
about-arg-games = 局數（預設 1000）
about-arg-boards = 玩 generate --json 寫入這個檔案的盤面
about-arg-log = 把每局的走法寫入這個檔案；- 表示標準輸出
about-arg-watch = 觀看它遊戲，並顯示每一步的理由
about-arg-record = history 中的編號、last 或重播檔
about-arg-records = history 中的編號、last 或重播檔，可以有多個
about-arg-file = 要寫入的檔案：.evf、.rawvf、.mbf、.txt（地雷分布）或 .mine（盤面）
about-arg-shell = bash、elvish、fish、powershell 或 zsh

## Wrong usage

usage-heading = 用法:
usage-commands = 指令
usage-arguments = 引數
usage-options = 選項
usage-see-help = 加上 --help 可查看用法。
usage-unknown = 這裡沒有 '{ $word }' 這個指令或選項。
usage-suggestion = { $complaint }是不是想輸入 { $word }？
usage-bad-value = { $option } 不能是 '{ $value }'：請提供{ $expected }。
usage-no-value = { $option } 需要一個值。
usage-twice = { $option } 出現了兩次，只能給一次。
usage-conflict = { $option } 不能和 { $other } 同時使用，請去掉一個。
usage-missing = 還需要提供 { $option }。
usage-command-first = 請把選項寫在指令後面。
usage-not-text = 有引數不是有效的 UTF-8。
usage-unreadable = 無法理解這個指令。
expected-number = { " " }0 到 18446744073709551615 之間的整數
expected-positive = 不小於 1 的整數
expected-threads = { " " }1 到 { $most } 之間的整數
expected-size = 寬和高，如 30x16
expected-cell = 列號和欄號，如 3,5
expected-date = 日期，如 2026-12-25
expected-one-of = 下列之一：{ $list }

## Requests that cannot be served

start-is-mine = 起始格 { $cell } 是地雷，請給 --start 一個安全的格子
today-commands = 開始玩：saolei --daily --level 難度，或 saolei train --daily
share-window-too-small = 要顯示 QR 碼，視窗至少要有 { $columns } 欄、{ $rows } 列。
puzzle-answers = 答案：{ $cells }
no-puzzle-found = 沒有找到這樣的題，請換一種深度或技巧
no-such-puzzle = { $technique } 沒有深度為 { $depth } 的題，可選深度：{ $depths }。
needs-terminal = 這需要在終端機裡執行。要純文字輸出，請用 saolei review、analyze，或不帶 --watch 的 autoplay。
nothing-to-resume = 沒有可以繼續的遊戲，請開新局。
no-such-game = 沒有編號為 { $id } 的已結束遊戲。可用 saolei history 查看。
export-unknown-format = { $file }：格式由副檔名決定，請用 .evf、.rawvf、.mbf、.txt 或 .mine。
export-not-stdout = export 不能寫到標準輸出，因為格式由檔案的副檔名決定。請指定檔名，如 game.evf。
generate-only-text = --output 寫出的是文字盤面，不是這個副檔名的格式，請用 .txt。
export-done = 已寫入 { $file }。排行網站只認指定的軟體，不會接受這個檔案。
io-not-found = 沒有這個檔案或資料夾，請檢查路徑
io-denied = 沒有權限
io-is-folder = 這是資料夾，請指定檔案
io-not-folder = 路徑中有一部分不是資料夾
io-not-file = 這不是一般檔案，請換一個名稱
io-full = 磁碟已滿
io-busy = 正被別的程式佔用
io-exists = 檔案已存在，加上 --force 可覆寫
io-pipe-closed = 讀取它的程式沒有讀完就停止了
io-own-file = 這是 saolei 儲存記錄或設定的地方，請換一個名稱
io-stream = 輸入或輸出失敗：{ $cause }

## analyze

analyze-legend = 25% 有地雷的機率   ok 安全   { "*" } 地雷   F! 插錯的旗子   1-8 . 已翻開
analyze-safe = 安全：{ $cells }
analyze-mines = 地雷：{ $cells }
analyze-none-safe = 沒有能推出安全的格子。
analyze-none-found = 沒有找到安全的格子。
move-legend = >@ 所說的格子   >2 用到的數字   # 未翻開

## autoplay

autoplay-score = { $games } 局勝 { $wins } 局：勝率 { $rate }（95% 信賴區間 { $low } 至 { $high }），時間 { $time }。
autoplay-seeds = 起始種子是 { $first }。要追加局數，請用 --seed { $next } 繼續。
autoplay-interrupted = 已中斷。目前的結果：
autoplay-not-fair = 求解器從不無故猜測，在公平模式下不會輸。請用 --mode standard 或 no-guess。
autoplay-log-is-input = --log 會覆寫 --boards 的檔案，請換一個。
boards-at-line = 第 { $line } 行：{ $cause }
boards-line-too-long = 這一行超過了 32 MiB
boards-not-json = 應為帶有 "rows" 和 "start" 的 JSON 物件，即 saolei generate --json 的輸出
boards-bad-rows = "rows" 各列必須等長，且只含 * 和 .
boards-empty = 沒有任何盤面，可用 saolei generate --json 產生


## 記錄：列表、匯入和備份

about-best = 列出每種雷區的十佳成績
about-import = 把其他程式的重播檔或一份備份匯入記錄
about-backup = 把全部對局和訓練記錄寫入一個檔案，可在別處匯入
about-arg-backup_file = 要寫入的檔案；- 表示標準輸出
about-arg-paths = 重播檔、重播檔所在的資料夾或備份
about-arg-player = 只匯入這位玩家的重播檔；有多個名字時可重複使用
about-arg-undo = 復原上次匯入
about-arg-yes = 不作詢問：匯入所有玩家的重播檔，或直接復原
about-arg-only_level = 只列出 beginner、beginner-8x8、casual、intermediate、expert 或 evil
about-arg-result = 只列出 won（勝）、lost（負）或 abandoned（放棄）的對局
about-arg-flags = 只列出有插旗的對局
about-arg-no_flags = 只列出不插旗的對局
about-arg-imported = 只列出匯入的重播檔
about-arg-played = 只列出在 saolei 中玩的對局
about-arg-since = 只列出這天及以後的對局（本地時間）
about-arg-until = 只列出這天及以前的對局
about-arg-sort = 最好的在前，依 time（時間）、speed（3BV/s）或 efficiency（效率）
about-arg-limit = 只列出最近 N 局；搭配 --sort 則是最好的 N 局
about-arg-all = 快速重開的對局也逐局列出
about-arg-delete = 刪除這個編號的對局
about-arg-deleted = 列出仍可還原的已刪除對局
about-arg-restore = 還原這個編號的已刪除對局
about-arg-only_first_click = 只看首擊規則為 opening、safe 或 any 的對局
about-arg-any_3bv = 3BV 低於排行榜下限的對局也列出
history-deleted = 已刪除對局 { $id }。{ $days } 天內可以還原：saolei history --restore { $id }
history-restored = 已還原對局 { $id }。
history-not-deleted = 沒有編號為 { $id } 的已刪除對局。可用 saolei history --deleted 查看。
import-type-players = 請輸入序號，或輸入 all 全部匯入。直接按 Enter 則不匯入：
import-called-off = 記錄未作變動。
undo-question = 要復原嗎？[y/N]
import-how-to-undo = 如需復原：saolei import --undo
import-choose-player = 如果只要自己的：先執行 saolei import --undo，再加上 --player 名字 重新匯入。
position-unsure = 這些格子可能認錯了，先當作未翻開：{ $cells }
position-give-total = 用 --mines 給出地雷總數，或用 --cut 指出哪幾邊不完整。
position-counter = 按計數器和旗子算，地雷總數是 { $total }。
position-total-unused = 只看到雷區的一部分，所以不使用地雷總數。如果它是完整的，請加上 --cut none。
position-bad-line = 每一行應是這樣的物件 { "{" }"rows":["1H","HH"],"mines":1{ "}" }：{ $cause }
position-long-line = 這一行超過了 { $limit } MiB
analyze-safe-if-whole = 如果這就是整個雷區，則安全：{ $cells }
analyze-mines-if-whole = 如果這就是整個雷區，則是地雷：{ $cells }
layouts-legend = # 未翻開   F 旗子   { "*" } 地雷
about-read = 輸出截圖或文字裡的盤面
about-arg-read_file = 截圖，或文字形式的盤面；- 表示標準輸入
about-arg-total = 整個雷區的地雷總數，包括已插旗的
about-arg-density = 沒有總數時，計算機率所假定的地雷比例（預設 0.2）
about-arg-cut = 雷區在哪幾邊之外還有格子：top、right、bottom、left、all 或 none
about-arg-stream = 逐行回答這個檔案，每行是帶 rows（可帶 mines）的 JSON 物件；- 表示標準輸入
expected-density = 大於 0、小於 1 的比例，如 0.2
expected-sides = all、none，或 top,left 這樣的幾條邊
position-taken-as-whole = 不知道雷區是否到盤面邊緣為止。取決於這一點的結論已另行標出。

## 用時分析和提速練習

about-insights = 顯示時間花在哪裡，以及改哪一點最省時間
about-arg-target = 目標時間（預設比現在快一成）
about-arg-at = 停在對局計時的這一刻
about-arg-flash = 計時認定式；指定技巧時，一半的題是它
about-arg-fewest_clicks = 用最少的點擊清完一片區域
about-arg-long = 多步題，取自中級和高級對局的局部
about-arg-bots = 只列出程式玩的對局
about-arg-csv = 輸出成試算表能打開的格式
expected-seconds = 秒數，如 50 或 12.5
insights-too-few = 需要在同一難度贏滿 { $wins } 局。請再玩幾局，或匯入錄影。
