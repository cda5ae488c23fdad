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
history-delete-question = 要永久刪除這一局嗎？統計中也不再計入。
mark-no-flags = NF
mark-imported = 匯入
filter-any-board = 所有雷區
filter-any-result = 不限結果
filter-flags = 插旗
filter-any-flags = 不限插旗
filter-with-flags = 有插旗
filter-no-flags = 不插旗
filter-origin = 來源
filter-any-origin = 不限來源
filter-played = 在此遊玩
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
best-empty = 這個榜單上還沒有勝局。
best-least-bbbv = 3BV 至少 { $least }
best-any-bbbv = 不限 3BV
best-sum = 三級總成績
best-note = 排行榜只收錄 3BV 達標的成績：8x8 初級 2，中級 30，高級 100。

## 匯入

import-added = { $games ->
    [0] 沒有匯入任何對局。
    *[other] 已匯入 { $games } 局。
    }
import-practice = 其中 { $games } 局在重播檔中標有輔助或重玩，算作練習。
import-updated = 其中 { $games } 局依備份更新了進度。
import-duplicates = 已有 { $games } 局，未重複匯入。
import-in-use = 有 { $games } 局正在另一個視窗進行，未作更新。請關閉該視窗後再匯入。
import-skipped = 略過其他玩家的 { $games } 局。
import-attempts = 新增 { $attempts } 筆答題記錄。
import-refused = 有 { $files } 個檔案無法讀取。
import-nothing-found = 找不到重播檔。重播檔的副檔名是 { $extensions }。
import-players = 重播檔中的玩家：
import-no-name = （無名）
import-more-players = 另有 { $count } 位
import-no-game = 重播檔中沒有可匯入的對局：沒有翻開任何格子，或時間不合理。
import-undone = 已移除匯入的 { $games } 局。
import-undone-attempts = 同時移除 { $attempts } 筆答題記錄。
import-nothing-to-undo = 沒有可復原的匯入。

## 備份。問題說明接在檔名之後。

backup-written = 已備份 { $games } 局對局和 { $attempts } 筆答題記錄。
backup-newer = 這份備份來自較新版本的 saolei（格式 { $version }），請先更新再匯入。記錄未作變動。
backup-damaged = 備份的第 { $line } 行已損毀。記錄未作變動。
backup-line-too-long = 備份已損毀：第 { $line } 行超過 { $mebibytes } MiB 的上限。記錄未作變動。
backup-cut-short = 備份不完整，可能是複製或下載沒有完成。記錄未作變動。
backup-altered = 備份已損毀或被修改過，與檢查碼不符。記錄未作變動。
backup-bare-cr = 備份的換行字元被改成了 CR，請改用 LF 或 CRLF 儲存。記錄未作變動。
