### What only the browser shows.

## The page

app-name = 踩地雷
app-title = 踩地雷 saolei
app-description = 會講解推理的踩地雷，可離線使用。
browser-too-old = 這個瀏覽器太舊，或關閉了 JavaScript 或 WebAssembly。請使用 Chrome 111、Firefox 114、Safari 16.4 或更新的版本。
load-failed = 踩地雷未能載入。請檢查網路後重新整理頁面。
nav-menu = 選單
nav-play = 遊戲
today-is-new = 今日：有新盤面
nav-analyse = 分析
nav-watch = 自動
nav-progress = 戰績
nav-open = 開啟檔案
close = 關閉
previous-page = 上一步
next-page = 下一步

## The board

board = 盤面
board-fit = 顯示整個盤面
mines-left = 剩餘地雷
cell-closed = 未翻開
cell-flag = 旗子
cell-wrong-flag = 插錯的旗子
cell-question = 問號
cell-mine = 地雷
cell-exploded = 踩到的地雷
cell-with-detail = { $name }，{ $detail }
cell-start = 從這裡開始
cell-clue = 線索
cell-focus = 正在討論
cell-guess = 最佳猜測
cell-proved-safe = 安全
cell-proved-mine = 必定是地雷
cell-risk = 風險 { $risk }
cell-win = 勝率 { $win }

## Playing

play-new-game = 新局
play-face = 重新開始
play-choose = 更換盤面
play-upright = 適合直向手機
play-start = 開始
size-not-whole = 只能填整數。
play-flag-mode = 插旗
play-begin-touch = 點一下翻開，長按插旗。
play-begin-mouse = 左鍵翻開，右鍵插旗。
play-start-here = 請從打勾的格子開始，別處可能是地雷。
play-flagging = 插旗模式：點一下插旗，長按翻開。
play-dealing = 正在產生無猜盤面...
play-next-hint = 卡住了隨時可以再要提示。
play-why-here = 這格為什麼不行？
play-pick-cell = 選一個未翻開的格子，看看它為什麼安全、是地雷，或者兩者都有可能。
play-asking = 停止提問後才能翻開格子。
play-go-back = 回到上一局
play-try-it = 試一試
play-daily-done = 這個每日盤面完成了。其餘的和連續天數都在「今日」。
install-offer = 把 saolei 加到主畫面？離線也能玩。
install = 安裝
play-figures-later = 一局結束後，數據會顯示在這裡。
play-kept = 剛才那一局已保留，可在「戰績」裡繼續。
play-taken = 那一局已在另一個分頁繼續，這裡換成了新的一局。
play-in-use = 那一局正在另一個分頁進行，或已經結束。

## Sharing and files

share-board = 這個盤面
share-challenge-title = 向朋友發起挑戰
share-result = 你的成績
share-send-back = 回應挑戰
share-name = 你的名字（可不填）
share-copy-message = 複製
share-qr = QR 碼
share-picture = 圖片
share-save-picture = 儲存圖片
share-message = 訊息
share-as = 分享方式
share-scan = 掃碼挑戰這個成績
share-position = 目前局面
share-is-help = 遊戲中取出局面算作使用協助。
share-copy = 複製連結
share-copied = 已複製。
share-select = 請選取連結後複製。
share-send = 傳送
link-error = 這個連結無法開啟。{ $problem }
link-unknown = 沒有「{ $key }」這個選項。
link-repeated = { $key } 出現了兩次。
link-bad-value = { $key } 不能是「{ $value }」，應該形如：{ $allowed }。
link-conflict = { $key } 不能和 { $other } 同時使用。
link-missing = 還缺少 { $key }。
link-start-is-mine = 起點 { $cell } 是地雷。
file-unreadable = 無法讀取。請確認它是檔案，而不是資料夾。
file-drop = 拖入截圖、重播檔、局面或雷圖即可開啟；拖入資料夾或備份即可匯入

## Review

review-first = 回到開頭
review-back = 後退一步
review-forward = 前進一步
review-next-risk = 下一次猜測或失誤
review-speed = 速度：{ $speed }×
review-time-bar = 遊戲時間
review-place = 第 { $move } 步，共 { $moves } 步
review-legend = 進度條上 ? 是猜測，! 是失誤。
review-why = 為什麼？
review-details = 報告
review-gone = 這個瀏覽器裡沒有儲存那一局。

## Analysis

study-paste = 貼上
study-paste-label = 在這裡貼上截圖，或一列列的文字：已翻開的格子寫數字，旗子寫 F，未翻開的寫別的符號都行。
study-linked = 連結裡的局面
watch-title = 觀看自動遊玩
watch-skip = 下一局
train-unknown = 沒有這項練習，可以從下面選。
today-again = 再玩一次（練習）
calendar = 日曆
calendar-earlier = 上個月
calendar-later = 下個月

## Progress

progress-board = 盤面和規則
progress-unfinished = 未完成的遊戲
progress-more = 顯示更多

## Settings

setting-scheme = 明暗
scheme-system = 跟隨系統
scheme-light = 淺色
setting-look = 主題
look = { $look ->
        [modern] 現代
        [garden] 花園
        [classic] 經典
        [paper] 紙筆
        [neon] 霓虹
       *[contrast] 高對比
    }
setting-clock = 顯示計時器
setting-tap-chords = 點數字快速翻開周圍
setting-long-press = 長按時間
setting-milliseconds = { $ms } 毫秒
setting-vibration = 震動
setting-sounds = 聲音
setting-volume = 音量
setting-cell-size = 格子大小
cell-size-fit = 配合視窗
setting-turn = 直向螢幕時旋轉較寬的盤面
settings-look = 外觀
settings-feel = 動畫與聲音
settings-controls = 操作
settings-speed = 競速
settings-privacy = 遊戲和設定只儲存在這個瀏覽器裡，不會傳送到任何地方。

## When something fails

storage-waiting = 操作尚未儲存：瀏覽器儲存空間已滿或無法使用。可以繼續玩。
storage-newer = 遊戲不會被儲存：這裡的資料來自較新的版本，請重新整理以更新。
storage-unreadable = 瀏覽器儲存空間無法使用，無法讀取已儲存的遊戲。
storage-damaged = 有一局已儲存的遊戲損毀了，未作更動。
keep-safari-alert = 一週沒有造訪，Safari 就會刪除你的對局。保留方法見「戰績」。
keep-app-alert = 之前在 Safari 裡玩過？那些對局還不在這裡，匯入方法見「戰績」。
keep-title = 保留你的記錄
keep-safari = 一週沒有造訪，Safari 就會刪除你的對局和等級分。安裝成應用程式後不會被刪，但它一開始是空的，請這樣把記錄帶過去：
keep-step-back-up = 把記錄儲存成檔案。
keep-save-backup = 儲存我的記錄
keep-step-install-phone = 點 Safari 的「分享」按鈕，再點「加入主畫面」。
keep-step-install-mac = 在 Safari 的「檔案」選單中選擇「加入 Dock」。
keep-step-import = 開啟新的應用程式，進入「戰績」，選擇剛才的檔案。
keep-app = 在 Safari 裡玩的對局不在這個應用程式中。請先在那邊的「戰績」裡備份，再在這裡選擇備份檔。
keep-choose-backup = 選擇檔案
keep-firefox = 磁碟空間不足時，Firefox 可能刪除你的記錄。要避免這種情況，請在它詢問時允許永久儲存。
worker-failed = 求解器未能執行。請檢查網路後重新整理頁面。

## Help. A line with a bar in it is a row of a table.

guide-touch-title = 觸控
guide-touch =
    點按 | 翻開格子；點旗數已夠的數字，快速翻開周圍
    長按 | 插旗
    插旗按鈕 | 對調點按和長按
    拖曳、雙指縮放 | 移動和縮放盤面
guide-mouse-title = 滑鼠
guide-mouse =
    左鍵 | 翻開格子，點數字可快速翻開；拖到盤面外放開可取消
    右鍵 | 插旗；也可按住 Ctrl 或 Alt 點左鍵
    中鍵、左右同按、Shift+左鍵 | 快速翻開
    滾輪 | 捲動；按住 Ctrl 縮放
guide-keys-title = 鍵盤
guide-keys =
    方向鍵、h j k l | 移動；按住 Shift 一次五格
    Home End g G | 到最左、最右、最上、最下
    { "." } , | 跳到下一個、上一個挨著數字的未翻開格
    空白鍵、Enter | 翻開或快速翻開
    f、x | 插旗；插旗模式
    n 或 F2、r、p | 新局；重玩本局；暫停
    t、T、o | 提示；退回一步；機率
    w、d | 這格為什麼不行；訓練
    c | 分享目前局面
    v、u、e | 遊戲結束後：覆盤；復原；匯出
    D、s、i、? | 今日；設定；戰績；說明
    + - = | 放大、縮小；顯示全部
guide-review =
    空白鍵、+ - | 播放或暫停；加快、減慢
    左、右方向鍵 | 後退或前進一步；按住 Shift 十步
    下、上方向鍵 | 跳到下一次、上一次猜測或失誤
    t、o | 看推理；機率
    c | 多餘的點擊；此時跳轉鍵改為跳到這些點擊
    r | 與這局錄影賽跑（算練習）
    Enter | 從這裡接著玩（算練習）
guide-study =
    點按、拖曳 | 用選取的畫筆塗格子
    0 到 8、f、Delete | 在游標處放數字、旗子或未翻開格
    u、U、t | 復原；重做；逐步看推理
    Ctrl+V | 貼上截圖或局面

## 匯入和備份

transfer-about = 匯入 Arbiter、Metasweeper 等程式的重播檔，或用備份在裝置之間轉移記錄。
transfer-title = 匯入與備份
transfer-import-files = 匯入檔案
transfer-import-folder = 匯入資料夾
transfer-back-up = 備份
transfer-undo = 復原上次匯入
transfer-reading = 正在讀取檔案…
undo-confirm = 復原匯入
import-whose-title = 匯入誰的重播檔？
import-all-names = 所有玩家
import-chosen = 匯入所選
transfer-importing = 正在匯入…
transfer-backing-up = 正在產生備份…
transfer-stop = 停止
transfer-stopped = 已中途停止。已匯入的對局都是完整的，再次匯入即可補齊其餘部分。
transfer-failed = 未能完成：瀏覽器的儲存空間已滿或無法使用。
transfer-busy = 請等正在進行的匯入或備份完成。
mistakes-start-now = 先用已分析的對局開始
study-no-total = { $width }x{ $height }，地雷總數未知
study-part = { $width }x{ $height }，雷區的一部分
study-safe-cells = 有 { $count } 格是安全的，標著綠色勾號。
study-if-whole-marks = 顏色淺、帶虛線框的結論，只在這就是整個雷區時才成立。
study-ways-in = 在哪個踩地雷裡卡住了？選一張它的截圖。
study-other-ways = 也可以貼上圖片或文字，或自己擺數字。內容不會離開這台裝置。
study-screenshot = 截圖
study-reading = 正在辨識圖片…
study-give-total = 填地雷數
study-total = 地雷總數
study-left = 剩餘地雷
study-total-note = 填一個就行。「剩餘地雷」就是遊戲裡計數器上的數字。不知道就留空。
study-shown = 顯示的範圍
study-whole = 整個雷區
study-a-part = 一部分
study-not-sure = 不確定
study-goes-on = 雷區在這幾邊之外還有格子
study-show-picture = 顯示我的圖片
study-grid = 調整格線
study-grid-how = 把四個角拖到雷區的角上，再調整列數和欄數，讓線落在格子之間。
study-grid-unread = 這個格線裡認不出雷區。請確認線都落在格子之間。
study-corner = 格線的第 { $number } 個角，可用方向鍵移動。
study-columns = 欄數
study-rows = 列數
study-check = 有 { $count } 格可能認錯了。請在下面點出圈起來的那格是什麼。
study-mend-how = 勾號是安全，叉是地雷，百分比是有地雷的機率。點一個格子，可以核對它被認成了什麼，或問為什麼。
study-mend-chosen = 下面標出了這一格被認成了什麼。如果不對，請點它應該是什麼。
study-cell-is = 這一格是什麼
study-another = 換一張
study-safe-cells-if-whole = 帶勾號的格子，只在這就是整個雷區時才安全。
nav-screenshot = 求解截圖
cell-supposed-safe = 假設安全
cell-supposed-mine = 假設是地雷
cell-own-guess = 你猜的
cell-outside = 不在本題範圍內
history-csv = 存為試算表

## 比賽、俱樂部和同步

together-race-about = 開一個房間，把連結發給大家。所有人比同一個棋盤，不需要帳號。
together-open-room = 開房間
together-name = 你的名字
together-join = 加入
together-invited-race = 有人邀請你比賽。其他人會看到你的名字。
together-invited-club = 有人邀請你加入俱樂部。成員會看到你的名字和你在俱樂部棋盤上的成績。加入後，你會在這個伺服器上有一個不需要密碼的帳號。
together-no-server = 這個網站沒有伺服器，你不指定就不會連線任何伺服器。指定一個 saolei 伺服器，就可以同步，並參加那裡的比賽和俱樂部。
together-server = 伺服器地址
together-use-server = 使用這個伺服器
together-other-server = 更換伺服器
together-elsewhere = 比賽和俱樂部在伺服器自己的網站上。
together-try-again = 重試
together-insecure = 通過 https 打開的頁面無法連線 http 伺服器。請在「戰績」裡用備份轉移記錄。
room-level = 難度
room-rounds-label = 輪數
room-link = 發送這個連結，或者讓對方掃碼
room-large = 大螢幕顯示
room-remove-name = 移除 { $name }
room-remove-ask = { $name } 將被移出。
room-leave-ask = 現在離開，你這一輪就到此為止。
room-end-ask = 還沒掃完的人按當前進度排名。
room-replay-of = { $name } 的錄影
clubs-title = 俱樂部
clubs-about = 俱樂部每天有自己的棋盤，還有日榜、周榜和總榜。
club-create = 建立俱樂部
club-name = 俱樂部名稱
club-approves = 新成員需要批准
club-table = 排行榜
club-earlier = 前一天
club-later = 後一天
club-invitation = 邀請
club-renew = 更換連結
club-renew-ask = 舊連結會失效，現有成員不受影響。
club-admit = 批准
club-remove-result = 刪除 { $name } 的成績
club-remove-result-ask = 這個成績會從所有榜單中刪除，當天也不能再玩。
club-leave = 退出俱樂部
club-leave-ask = 再次加入需要邀請和管理員的批准。如果你是管理員，將由最早加入的成員接任。
club-back = 返回俱樂部
sync-title = 同步
sync-about = 讓各台裝置上的對局和訓練保持一致。記錄儲存在 { $server }，不需要密碼或郵箱。
sync-turn-on = 開啟同步
sync-turn-off = 關閉同步
sync-have-code = 我有配對碼
sync-code = 配對碼或恢復碼
sync-pair-ask = 本機的對局、訓練和俱樂部將併入生成此代碼的帳號。如果兩邊在同一個俱樂部，會合併為一個成員，每天只保留較早的那一局。請確認那是你自己的帳號。
sync-pair = 新增這台裝置
sync-add-device = 新增裝置
sync-add-how = 用另一台裝置掃碼，或者打開「連線對戰」，選擇「我有配對碼」。配對碼只能用一次，{ $minutes } 分鐘內有效。
sync-recovery = 恢復碼
sync-recovery-ask = 你已經有恢復碼了。生成新的之後，舊的會失效。
sync-now = 立即同步
sync-busy = 正在同步……已完成 { $count } 局
sync-done = 已同步（{ $time }）。
sync-added = { $date } 新增
sync-revoke-ask = { $name } 將不能再同步，也看不到你的俱樂部。它上面已有的記錄會保留。
sync-delete = 刪除帳號
sync-paused = 同步已停止，請打開「連線對戰」查看原因。
sync-recovery-replace = 更換恢復碼
together-back = 回到你的房間
club-withdraw = 撤回申請
