## Descriptions for --help: `about-` and a command, or `about-arg-` and an option

about-saolei = 终端里的扫雷游戏，带一个会讲道理的精确求解器
about-play = 全屏游戏，用鼠标或键盘（默认）
about-text = 输入坐标来玩
about-generate = 生成雷图
about-analyze = 算出局面中每个未翻开格有雷的概率
about-hint = 给出局面的下一步及理由
about-study = 全屏编辑局面，查看概率和最佳走法，还可以接着玩
about-puzzles = 输出判雷题
about-train = 上课、做判雷题，或重做自己的错题
about-coach = 显示接下来该练什么，以及哪些技巧常漏判
about-autoplay = 让求解器自动游戏并统计胜率
about-today = 查看今天的雷图、题目和连续天数
about-share = 把一局胜局做成链接，向朋友发起挑战
about-stats = 查看统计
about-history = 列出已结束的对局
about-replay = 回放一局
about-review = 复盘：分清运气和失误
about-export = 把一局导出为文件（排行网站不会接受）
about-completions = 输出 shell 补全脚本
about-help = 显示帮助
about-arg-help = 显示帮助
about-arg-version = 显示版本
about-arg-lang = 语言：en、zh-CN 或 zh-TW
about-arg-level = beginner（默认）、beginner-8x8、casual、intermediate、expert 或 evil
about-arg-size = 自定义雷区的宽和高，最大 1000x1000
about-arg-mines = 自定义雷区的雷数
about-arg-first_click = 首击规则：opening 必开空（默认）、safe 必安全、any 不保护
about-arg-mode = 模式：standard 标准（默认）、no-guess 无猜、fair 公平（不得不猜时必安全）
about-arg-text = 不用全屏，输入坐标作答
about-arg-daily_puzzle = 当天的题，所有人都一样（默认今天）
about-arg-rush = 三分钟内能做多少做多少
about-arg-mistakes = 你自己对局里的局面
about-arg-lesson = 从这种技巧的课开始学（默认：第一节没学完的课）
about-arg-puzzle_seed = 用来固定题目的数
about-arg-puzzle_count = 题目数量（默认 1）
about-arg-technique = basic、1-1、1-2、1-2-1、1-2-2-1、reduction、hole、triangle、subtraction、1-3-1、2-2-2、split、chain、counting、supposition 或 guess
about-arg-depth = 最难的一步要同时看几个数字：1、2、3，4 表示更多
about-arg-cell = 解释这一格：给出推理，或两种不同的摆法
about-arg-difficulty = 指定难度的无猜雷区：easy、medium、hard 或 evil
about-arg-seed = 随机种子，用来固定雷图
about-arg-start = 固定雷图的起始格：行,列
about-arg-daily = 当天的无猜图，人人相同（默认今天）
about-arg-board = 使用雷图文件或录像中的布雷
about-arg-resume = 继续最近未完成的对局
about-arg-challenge = 用朋友发来的链接，与对方的胜局赛跑
about-arg-name = 朋友看到的名字（默认不署名，录像则用其中的名字）
about-arg-site = saolei 网站的地址，用来生成能在浏览器打开的链接
about-arg-theme = 主题：default、dark、classic、ascii 或 mono
about-arg-json = 每行输出一个 JSON 对象，供程序读取
about-arg-count = 生成几个（默认 1）
about-arg-threads = 线程数（默认每核一个）
about-arg-output = 写入这个文件
about-arg-force = 文件已存在时覆盖
about-arg-positions = 截图，或文本形式的局面；- 表示标准输入
about-arg-position = 截图，或文本形式的局面；- 表示标准输入（默认是全未翻开的棋盘）
about-arg-effort = 猜雷时的思考强度：strong（默认）、fast 或 deep（每次猜雷要几秒）
about-arg-games = 局数（默认 1000）
about-arg-boards = 玩 generate --json 写入这个文件的雷图
about-arg-log = 把每局的走法写入这个文件；- 表示标准输出
about-arg-watch = 观看它游戏，并显示每一步的理由
about-arg-record = history 中的编号、last 或录像文件
about-arg-records = history 中的编号、last 或录像文件，可以有多个
about-arg-file = 要写入的文件：.evf、.rawvf、.mbf、.txt（雷图）或 .mine（局面）
about-arg-shell = bash、elvish、fish、powershell 或 zsh

## Wrong usage

usage-heading = 用法:
usage-commands = 命令
usage-arguments = 参数
usage-options = 选项
usage-see-help = 加上 --help 可查看用法。
usage-unknown = 这里没有 '{ $word }' 这个命令或选项。
usage-suggestion = { $complaint }是不是想输入 { $word }？
usage-bad-value = { $option } 不能是 '{ $value }'：请给出{ $expected }。
usage-no-value = { $option } 需要一个值。
usage-twice = { $option } 出现了两次，只能给一次。
usage-conflict = { $option } 不能和 { $other } 同时使用，请去掉一个。
usage-missing = 还需要给出 { $option }。
usage-command-first = 请把选项写在命令后面。
usage-not-text = 有参数不是有效的 UTF-8。
usage-unreadable = 无法理解这条命令。
expected-number = { " " }0 到 18446744073709551615 之间的整数
expected-positive = 不小于 1 的整数
expected-threads = { " " }1 到 { $most } 之间的整数
expected-size = 宽和高，如 30x16
expected-cell = 行号和列号，如 3,5
expected-date = 日期，如 2026-12-25
expected-one-of = 以下之一：{ $list }

## Requests that cannot be served

start-is-mine = 起始格 { $cell } 是雷，请给 --start 一个安全的格子
today-commands = 开始玩：saolei --daily --level 难度，或 saolei train --daily
share-window-too-small = 要显示二维码，窗口至少要有 { $columns } 列、{ $rows } 行。
puzzle-answers = 答案：{ $cells }
no-puzzle-found = 没有找到这样的题，请换一种深度或技巧
no-such-puzzle = { $technique } 没有深度为 { $depth } 的题，可选深度：{ $depths }。
needs-terminal = 这需要在终端里运行。要纯文本输出，请用 saolei review、analyze，或不带 --watch 的 autoplay。
nothing-to-resume = 没有可以继续的对局，请开新局。
no-such-game = 没有编号为 { $id } 的已结束对局。可用 saolei history 查看。
export-unknown-format = { $file }：格式由扩展名决定，请用 .evf、.rawvf、.mbf、.txt 或 .mine。
export-not-stdout = export 不能写到标准输出，因为格式由文件的扩展名决定。请给出文件名，如 game.evf。
generate-only-text = --output 写出的是文本雷图，不是这个扩展名的格式，请用 .txt。
export-done = 已写入 { $file }。排行网站只认指定的软件，不会接受这个文件。
io-not-found = 没有这个文件或目录，请检查路径
io-denied = 没有权限
io-is-folder = 这是目录，请给出文件
io-not-folder = 路径中有一部分不是目录
io-not-file = 这不是普通文件，请换一个名字
io-full = 磁盘已满
io-busy = 正被别的程序占用
io-exists = 文件已存在，加上 --force 可覆盖
io-pipe-closed = 读取它的程序没有读完就停止了
io-own-file = 这是 saolei 保存记录或设置的地方，请换一个名字
io-stream = 输入或输出失败：{ $cause }

## analyze

analyze-legend = 25% 有雷的概率   ok 安全   { "*" } 雷   F! 插错的旗   1-8 . 已翻开
analyze-safe = 安全：{ $cells }
analyze-mines = 雷：{ $cells }
analyze-none-safe = 没有能推出安全的格子。
analyze-none-found = 没有找到安全的格子。
move-legend = >@ 所说的格子   >2 用到的数字   # 未翻开

## autoplay

autoplay-score = { $games } 局胜 { $wins } 局：胜率 { $rate }（95% 置信区间 { $low } 至 { $high }），用时 { $time }。
autoplay-seeds = 起始种子是 { $first }。要追加对局，请用 --seed { $next } 继续。
autoplay-interrupted = 已中断。目前的结果：
autoplay-not-fair = 求解器从不无故猜测，在公平模式下不会输。请用 --mode standard 或 no-guess。
autoplay-log-is-input = --log 会覆盖 --boards 的文件，请换一个。
boards-at-line = 第 { $line } 行：{ $cause }
boards-line-too-long = 这一行超过了 32 MiB
boards-not-json = 应为带 "rows" 和 "start" 的 JSON 对象，即 saolei generate --json 的输出
boards-bad-rows = "rows" 各行必须等长，且只含 * 和 .
boards-empty = 没有任何雷图，可用 saolei generate --json 生成


## 记录：列表、导入和备份

about-best = 列出每种雷区的十佳成绩
about-import = 把其他程序的录像或一份备份导入记录
about-backup = 把全部对局和训练记录写入一个文件，可在别处导入
about-arg-backup_file = 要写入的文件；- 表示标准输出
about-arg-paths = 录像、录像所在的文件夹或备份
about-arg-player = 只导入这位玩家的录像；有多个名字时可重复使用
about-arg-undo = 撤销上次导入
about-arg-yes = 不作询问：导入所有玩家的录像，或直接撤销
about-arg-only_level = 只列出 beginner、beginner-8x8、casual、intermediate、expert 或 evil
about-arg-result = 只列出 won（胜）、lost（负）或 abandoned（放弃）的对局
about-arg-flags = 只列出标雷的对局
about-arg-no_flags = 只列出盲扫的对局
about-arg-imported = 只列出导入的录像
about-arg-played = 只列出在 saolei 中玩的对局
about-arg-since = 只列出这天及以后的对局（本地时间）
about-arg-until = 只列出这天及以前的对局
about-arg-sort = 最好的在前，按 time（用时）、speed（3BV/s）或 efficiency（效率）
about-arg-limit = 只列出最近 N 局；配合 --sort 则是最好的 N 局
about-arg-all = 快速重开的对局也逐局列出
about-arg-delete = 删除这个编号的对局
about-arg-deleted = 列出仍可恢复的已删除对局
about-arg-restore = 恢复这个编号的已删除对局
about-arg-only_first_click = 只看首击规则为 opening、safe 或 any 的对局
about-arg-any_3bv = 3BV 低于排行榜下限的对局也列出
history-deleted = 已删除对局 { $id }。{ $days } 天内可以恢复：saolei history --restore { $id }
history-restored = 已恢复对局 { $id }。
history-not-deleted = 没有编号为 { $id } 的已删除对局。可用 saolei history --deleted 查看。
import-type-players = 请输入序号，或输入 all 全部导入。直接回车则不导入：
import-called-off = 记录未作改动。
undo-question = 要撤销吗？[y/N]
import-how-to-undo = 如需撤销：saolei import --undo
import-choose-player = 如果只要自己的：先运行 saolei import --undo，再加上 --player 名字 重新导入。
position-unsure = 这些格子可能认错了，先当作未翻开：{ $cells }
position-give-total = 用 --mines 给出总雷数，或用 --cut 指出哪几边不完整。
position-counter = 按计数器和旗子算，总雷数是 { $total }。
position-total-unused = 只看到雷区的一部分，所以不使用总雷数。如果它是完整的，请加上 --cut none。
position-bad-line = 每一行应是这样的对象 { "{" }"rows":["1H","HH"],"mines":1{ "}" }：{ $cause }
position-long-line = 这一行超过了 { $limit } MiB
analyze-safe-if-whole = 如果这就是整个雷区，则安全：{ $cells }
analyze-mines-if-whole = 如果这就是整个雷区，则是雷：{ $cells }
layouts-legend = # 未翻开   F 旗   { "*" } 雷
about-read = 输出截图或文本里的局面
about-arg-read_file = 截图，或文本形式的局面；- 表示标准输入
about-arg-total = 整个雷区的总雷数，包括已插旗的
about-arg-density = 没有总雷数时，计算概率所假定的有雷比例（默认 0.2）
about-arg-cut = 雷区在哪几边之外还有格子：top、right、bottom、left、all 或 none
about-arg-stream = 逐行回答这个文件，每行是带 rows（可带 mines）的 JSON 对象；- 表示标准输入
expected-density = 大于 0、小于 1 的比例，如 0.2
expected-sides = all、none，或 top,left 这样的几条边
position-taken-as-whole = 不知道雷区是否到局面边缘为止。取决于这一点的结论已另行标出。

## 用时分析和提速练习

about-insights = 显示时间花在哪里，以及改哪一点最省时间
about-arg-target = 目标时间（默认比现在快一成）
about-arg-at = 停在对局计时的这一刻
about-arg-flash = 计时认定式；指定技巧时，一半的题是它
about-arg-fewest_clicks = 用最少的点击清完一片区域
about-arg-long = 多步题，取自中级和高级对局的局部
about-arg-bots = 只列出程序玩的对局
about-arg-csv = 输出成电子表格能打开的格式
expected-seconds = 秒数，如 50 或 12.5
insights-too-few = 需要在同一难度赢满 { $wins } 局。请再玩几局，或导入录像。
