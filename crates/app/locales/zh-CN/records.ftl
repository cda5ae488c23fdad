### 导入、备份、最佳成绩、趋势和历史筛选。

trend-times = 胜局用时（秒）
trend-speeds = 胜局速度（3BV/s）
trend-other = 换图表
trend-win = 胜局
trend-few-wins = 在这个雷区赢两局后就会显示图表。
level-beginner-8x8 = 初级 8x8
stats-best-no-flags = 盲扫最快
stats-imported-value = { $games } 局

## 历史对局

history-imported = 导入
history-none-match = 没有符合筛选条件的对局。
history-restarts = 快速重开 { $games } 局
history-unfold = 展开
history-count = 共 { $all } 局，符合 { $shown } 局
history-delete = 删除
history-delete-question = 删除这一局？{ $days } 天内可以恢复。
deleted-title = 最近删除
deleted-empty = 最近 { $days } 天没有删除过对局。
deleted-days-left = 还剩 { $days } 天
deleted-restore = 恢复
mark-no-flags = 盲扫
mark-imported = 导入
filter-any-board = 所有雷区
filter-any-result = 不限结果
filter-flags = 标雷
filter-any-flags = 标雷：全部
filter-with-flags = 标雷
filter-no-flags = 盲扫
filter-first-click = 首击
filter-both-first-clicks = 首击安全（两种都算）
filter-first-click-safe = 仅首击不会是雷
filter-first-click-opening = 仅首击必开一片
filter-origin = 来源
filter-any-origin = 不限来源
filter-played = 在这里玩的
filter-any-date = 不限日期
filter-today = 今天
filter-last-days = 最近 { $days } 天
filter-since = 起始日期
filter-until = 截止日期
order = 排序
order-newest = 最新在前
order-time = 按用时
order-speed = 按 3BV/s
order-efficiency = 按效率

## 最佳成绩

best-title = 十佳成绩
best-empty = 榜上还没有胜局。不用提示、不暂停赢一局就能上榜。
best-least-bbbv = 3BV 至少 { $least }
best-any-bbbv = 不限 3BV
best-sum = 三级总成绩
best-note = 排行榜只收录 3BV 达标的成绩：8x8 初级 2，中级 30，高级 100。

## 导入

import-added = { $games ->
    [0] 没有导入任何对局。
    *[other] 已导入 { $games } 局。
    }
import-practice = 其中 { $games } 局在录像中标有辅助、暂停或重玩，算作练习。
import-updated = 其中 { $games } 局按备份更新了进度。
import-restored = 其中 { $games } 局是之前删除过的，现已恢复。
import-stay-deleted = 有 { $games } 局已被你删除，未再导入。
import-deleted = 另一台设备删除了 { $games } 局，这里也已删除，{ $days } 天内可以恢复。
import-duplicates = 已有 { $games } 局，未重复导入。
import-in-use = 有 { $games } 局正在另一个窗口进行，未作更新。请关闭该窗口后再导入。
import-skipped = 跳过其他玩家的 { $games } 局。
import-attempts = 新增 { $attempts } 条答题记录。
import-refused = 有 { $files } 个文件无法读取。
import-nothing-found = 没有找到录像。录像的扩展名是 { $extensions }。
import-empty-backup = 这份备份里没有对局。
import-backup-in-folder = 这是一份备份。要合并它，请直接导入这个文件，而不是它所在的文件夹。
import-whose = 这些录像有多个玩家名，哪些是你的？
import-players = 录像中的玩家：
import-player-games = { $name }（{ $games } 局）
import-no-name = （无名）
import-no-game = 录像中没有可导入的对局：没有翻开任何格子，或时间不合理。
undo-import = 上次导入的是 { $name }，时间为 { $date }。
undo-import-unnamed = 上次导入的时间为 { $date }。
undo-names = { $name } 和另外 { $others } 项
undo-will-remove = 撤销会移除 { $games } 局。
undo-reverted = 恢复到导入前的进度：{ $games } 局。
undo-returned = 找回被它删除的对局：{ $games } 局。
undo-attempts = 移除答题记录（等级分随之重算）：{ $attempts } 条。
undo-seen = 不再算作见过的雷图：{ $boards } 张。
undo-played-on = 因为接着玩过而保留：{ $games } 局。
undo-changes-nothing = 它没有留下可撤销的内容，撤销不会改变记录。
undo-changed-nothing = 上次导入没有留下可撤销的内容，记录未作改动。
import-undone = 已移除导入的 { $games } 局。
import-nothing-to-undo = 没有可撤销的导入。

## 备份。问题说明跟在文件名之后。

backup-written = 已备份 { $games } 局对局和 { $attempts } 条答题记录。
backup-left-out = 有 { $games } 局已损坏，未写入备份。
backup-newer = 这份备份来自更新版本的 saolei（格式 { $version }），请先升级再导入。记录未作改动。
backup-damaged = 备份的第 { $line } 行已损坏。记录未作改动。
backup-line-too-long = 备份已损坏：第 { $line } 行超过 { $mebibytes } MiB 的上限。记录未作改动。
backup-cut-short = 备份不完整，可能是复制或下载没有完成。记录未作改动。
backup-altered = 备份已损坏或被修改过，与校验和不符。记录未作改动。
backup-bare-cr = 备份的换行符被改成了 CR，请改用 LF 或 CRLF 保存。记录未作改动。
filter-bots = 程序的对局
mark-bot = 程序
