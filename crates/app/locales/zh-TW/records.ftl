### 匯入、備份、最佳成績、趨勢和歷史篩選。

trend-times = 勝局時間（秒）
trend-speeds = 勝局速度（3BV/s）
trend-other = 換圖表
trend-win = 勝局
trend-few-wins = 在這個盤面贏兩局後就會顯示圖表。
level-beginner-8x8 = 初級 8x8
stats-best-no-flags = 不插旗最快
stats-imported-value = { $games } 局

## 歷史對局

history-imported = 匯入
history-none-match = 沒有符合篩選條件的對局。
history-restarts = 快速重開 { $games } 局
history-unfold = 展開
history-count = 共 { $all } 局，符合 { $shown } 局
history-delete = 刪除
history-delete-question = 要刪除這一局嗎？{ $days } 天內可以還原。
deleted-title = 最近刪除
deleted-empty = 最近 { $days } 天沒有刪除過對局。
deleted-days-left = 還剩 { $days } 天
deleted-restore = 還原
mark-no-flags = NF
mark-imported = 匯入
filter-any-board = 所有雷區
filter-any-result = 不限結果
filter-flags = 插旗
filter-any-flags = 插旗：全部
filter-with-flags = 有插旗
filter-no-flags = 不插旗
filter-first-click = 首擊
filter-both-first-clicks = 首擊安全（兩種都算）
filter-first-click-safe = 僅首擊不會是雷
filter-first-click-opening = 僅首擊必開一片
filter-origin = 來源
filter-any-origin = 不限來源
filter-played = 在這裡玩的
filter-any-date = 不限日期
filter-today = 今天
filter-last-days = 最近 { $days } 天
filter-since = 起始日期
filter-until = 截止日期
order = 排序
order-newest = 最新在前
order-time = 依時間
order-speed = 依 3BV/s
order-efficiency = 依效率

## 最佳成績

best-title = 十佳成績
best-empty = 榜上還沒有勝局。不用提示、不暫停贏一局就能上榜。
best-least-bbbv = 3BV 至少 { $least }
best-any-bbbv = 不限 3BV
best-sum = 三級總成績
best-note = 排行榜只收錄 3BV 達標的成績：8x8 初級 2，中級 30，高級 100。

## 匯入

import-added = { $games ->
    [0] 沒有匯入任何對局。
    *[other] 已匯入 { $games } 局。
    }
import-practice = 其中 { $games } 局在重播檔中標有輔助、暫停或重玩，算作練習。
import-updated = 其中 { $games } 局依備份更新了進度。
import-restored = 其中 { $games } 局是先前刪除過的，現已還原。
import-stay-deleted = 有 { $games } 局已被你刪除，未再匯入。
import-deleted = 另一部裝置刪除了 { $games } 局，這裡也已刪除，{ $days } 天內可以還原。
import-duplicates = 已有 { $games } 局，未重複匯入。
import-in-use = 有 { $games } 局正在另一個視窗進行，未作更新。請關閉該視窗後再匯入。
import-skipped = 略過其他玩家的 { $games } 局。
import-attempts = 新增 { $attempts } 筆答題記錄。
import-refused = 有 { $files } 個檔案無法讀取。
import-nothing-found = 找不到重播檔。重播檔的副檔名是 { $extensions }。
import-empty-backup = 這份備份裡沒有對局。
import-backup-in-folder = 這是一份備份。要合併它，請直接匯入這個檔案，而不是它所在的資料夾。
import-whose = 這些重播檔有多個玩家名稱，哪些是你的？
import-players = 重播檔中的玩家：
import-player-games = { $name }（{ $games } 局）
import-no-name = （無名）
import-no-game = 重播檔中沒有可匯入的對局：沒有翻開任何格子，或時間不合理。
undo-import = 上次匯入的是 { $name }，時間為 { $date }。
undo-import-unnamed = 上次匯入的時間為 { $date }。
undo-names = { $name } 和另外 { $others } 項
undo-will-remove = 復原會移除 { $games } 局。
undo-reverted = 回到匯入前的進度：{ $games } 局。
undo-returned = 找回被它刪除的對局：{ $games } 局。
undo-attempts = 移除答題記錄（等級分隨之重算）：{ $attempts } 筆。
undo-seen = 不再算作見過的盤面：{ $boards } 個。
undo-played-on = 因為接著玩過而保留：{ $games } 局。
undo-changes-nothing = 它沒有留下可復原的內容，復原不會改變記錄。
undo-changed-nothing = 上次匯入沒有留下可復原的內容，記錄未作變動。
import-undone = 已移除匯入的 { $games } 局。
import-nothing-to-undo = 沒有可復原的匯入。

## 備份。問題說明接在檔名之後。

backup-written = 已備份 { $games } 局對局和 { $attempts } 筆答題記錄。
backup-left-out = 有 { $games } 局已損毀，未寫入備份。
backup-newer = 這份備份來自較新版本的 saolei（格式 { $version }），請先更新再匯入。記錄未作變動。
backup-damaged = 備份的第 { $line } 行已損毀。記錄未作變動。
backup-line-too-long = 備份已損毀：第 { $line } 行超過 { $mebibytes } MiB 的上限。記錄未作變動。
backup-cut-short = 備份不完整，可能是複製或下載沒有完成。記錄未作變動。
backup-altered = 備份已損毀或被修改過，與檢查碼不符。記錄未作變動。
backup-bare-cr = 備份的換行字元被改成了 CR，請改用 LF 或 CRLF 儲存。記錄未作變動。
filter-bots = 程式的對局
mark-bot = 程式
