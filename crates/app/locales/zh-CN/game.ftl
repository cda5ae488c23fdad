## Names

level-beginner = 初级
level-casual = 休闲
level-intermediate = 中级
level-expert = 高级
level-custom = 自定义
level-upright = { $size ->
        [small] 小号
        [medium] 中号
       *[large] 大号
    }
board-size = { $width }x{ $height }，{ $mines } 雷
mode-standard = 标准
mode-no-guess = 无猜
mode-fair = 公平
first-click-opening = 必开一片
first-click-safe = 不会是雷
first-click-any = 可能是雷
rules = { $board }，{ $mode }模式，{ $first }
rules-any-safe-start = { $board }，{ $mode }模式
practice = 练习
daily-of = 每日挑战 { $date }
rules-first-click = { $rule ->
        [opening] 首击必开一片
        [safe] 首击不会是雷
       *[any] 首击可能是雷
    }
rules-this-board = 仅限本局
seconds = { $seconds } 秒
hint-sentence-gap = { "" }
cells-and-more = { $cells }，另有 { $more } 格
on = 开
off = 关

## During a game

start-here = 请从标出的格子 { $cell } 开始。
first-click-is-safe = 翻开 { $cell }：第一步点这里一定安全。
resumed = 已接上未完成的对局。
replaced = 新的一局开始了。
replaced-daily = 这只是练习。在这里走一步，就等于放弃每日挑战。
set-aside = 刚才那一局已保留，以后启动时可以继续。
example-on-show = 这只是一个示例，关闭后才能继续游戏。
paused = 已暂停
thinking = 计算中...
reviewing = 正在复盘...
odds-shown = 格子上的数字是有雷的概率（百分比）。
odds-elsewhere = 没标数字的格子：{ $risk }。
odds-at = { $cell } 有雷的概率：{ $risk }
odds-estimate-at = { $cell } 有雷的概率估计为 { $risk }（局面太复杂，无法精确计算）
fair-guess-is-safe = 只能猜了。公平模式下，现在只要不点能推出是雷的格子，就一定安全。
fair-cannot-protect = 局面太复杂，无法精确计算，公平模式在这里无法保护猜测。
rules-from-next-game = 新的难度和规则从下一局起生效。
no-guess-cancelled = 已取消。雷少一些，无猜图会生成得更快。
no-guess-impossible = { $size }、{ $mines } 颗雷的图从这个起点不可能无猜通关。请减少雷数、加大雷区或换一种模式。
no-guess-hopeless = 找不到 { $size }、{ $mines } 颗雷的无猜图。请减少雷数、加大雷区或换一种模式。
no-best-time-practice = 已知雷图，算练习，不计纪录
no-best-time-bot = 本局由程序开局，不计纪录
no-best-time-continued = 从中途的局面接着玩，算练习，不计纪录
no-best-time-later-daily = 这个每日雷图已在另一台设备上开过局，不计纪录
no-best-time-marked = 录像标为练习，不计纪录
no-best-time-instant = 用时为零，不计纪录
no-best-time-too-easy = 本级别要求 3BV 至少 { $least }，不计纪录
no-best-time-helped = 用过帮助，本局不计纪录
no-best-time-paused = 计时中断过，本局不计纪录

## The end

you-win = 游戏胜利！
you-lose = 踩雷了！
result-best = 新纪录
result-figures = 数据
result-next-board = 这个难度难不倒你了，试试{ $board }？
result-your-best = 你的最快成绩是 { $best }。
result-placed = 排在你的第 { $place } 名，最快成绩是 { $best }。
result-faster = 比原来的纪录快了 { $gap }。
result-first-time = 这是你在这个难度和模式下的第一个成绩。
result-efficiency = 效率
loss-wrong-flag = 打叉的那面旗插错了，所以快速翻开时碰到了雷。
loss-away-from-start = 这张雷图要从打勾的格子开始，那里一定安全。
loss-first = 运气不好：第一下就点到了雷。
loss-unavoidable = 运气不好：这是二选一，谁也看不出来。
loss-blunder = 常有的事：从数字可以看出这里是雷。可以在复盘里再试一次。
loss-needless = 这时还不用猜。可以在复盘里找找安全的格子。
loss-poor = 这里只能猜，不过有更好的猜法。可以在复盘里找找看。
loss-forced = 运气不好：没有一格能确定安全，这一格有 { $risk } 的可能是雷。
verdict-won = 胜利。
verdict-unfinished = 这一局没有玩完。
verdict-first = 运气不好：第一下就点到了雷。
verdict-not-the-start = 失误：应该从标出的 { $start } 开始，那里一定安全。
verdict-forced = 运气不好：只能猜，这一格的风险是 { $risk }；猜 { $other } 稍好一些，风险 { $best }。
verdict-forced-best = 运气不好：只能猜，风险 { $risk }，没有更好的选择。
verdict-unavoidable = 运气不好：{ $cell } 是死猜（二选一）。
verdict-needless = 本可不猜：这一格有 { $risk } 的风险，而 { $other } 可以推出是安全的。
verdict-needless-untold = 本可不猜：这一格有 { $risk } 的风险，而另有一格可以推出是安全的。
verdict-poor-untold = 失误：猜得不好，风险 { $risk }，白白丢掉了 { $lost } 的胜算。
verdict-blunder = 失误：从数字可以推出 { $cell } 是雷。
verdict-wrong-flag = 失误：{ $flag } 的旗插错了，快速翻开时翻开了 { $cell } 的雷。
verdict-unknown = 局面太复杂，无法判断这一步是否非猜不可。

## Keys

key-new = 新局
key-new-game = 新局
key-daily = 每日挑战
today-title = 今日
today-play = 开始
key-retry = 重玩
key-hint = 提示
key-more = 继续
key-odds = 概率
key-pause = 暂停
key-continue = 继续
key-flags = 插旗
key-dig = 翻开
key-settings = 设置
key-stats = 统计
key-history = 历史对局
key-help = 帮助
key-back = 返回
key-cancel = 取消
key-review = 复盘
key-undo = 撤销
key-redo = 重做
key-export = 导出
share = 分享
key-save = 保存
key-play = 播放
key-step = 单步
key-faster = 加快
key-slower = 减慢
key-next-risk = 下个猜测
key-take-over = 从这里接着玩

## Settings

setting-level = 难度
setting-width = 宽度
setting-height = 高度
setting-mines = 雷数
setting-first-click = 首击
setting-before-evil = 选择地狱级之前的模式
setting-question-marks = 问号标记
setting-cursor = 光标跟随鼠标
setting-theme = 主题
setting-language = 语言 Language
setting-motion = 动画
setting-figures = 每局结束后显示竞速数据
motion = { $motion ->
        [animated] 有动画
       *[instant] 即时
    }
theme-dark = 深色
theme-classic = 经典
explain-standard = 雷随机分布，有时不得不猜。
explain-no-guess = 每一局都能纯靠推理通关，首击必定开空。
explain-fair = 不得不猜时（包括早晚要猜的二选一），你猜的那格一定安全；不必猜而猜，风险照旧。
explain-opening = 第一下总会翻开一片空白。
explain-safe = 第一下不会是雷。
explain-any = 第一下也可能是雷。
explain-question-marks = 开启后，再次标记会把旗变成问号。
explain-cursor = 开启后光标跟着鼠标走，空格键和 f 作用于鼠标所指的格子。
explain-motion = 每一步总是立即生效。选“即时”则不播放随后的动画。
too-many-mines = 雷太多：{ $size } 的雷区最多放 { $most } 颗。
start-off-board = 起始格不在雷区内：行号是 1 到 { $rows }，列号是 1 到 { $columns }。
analyze-estimates = 局面太复杂，无法精确计算：百分比是估计值，标出的安全格和雷是确定的。
analyze-wrong-flags = 插错的旗：{ $cells }
nothing-to-open = 所有安全的格子都已翻开
bad-side = 宽度和高度都必须在 1 到 { $most } 之间。
file-problem = { $file }：{ $problem }
study-size = 大小和雷数
study-brush = 画笔
study-apply = 应用
study-clear = 清空
study-pasted = 粘贴的内容
study-solved = 安全的格子都已经翻开了。

## Help. A line with a bar in it is a row of a table.

help-rules-title = 玩法
help-rules =
    翻开所有不是雷的格子就赢，翻到雷就输。
    数字表示周围八格里有几颗雷。
    确定是雷就插上旗。数字周围的旗数够了，点这个数字就能翻开周围其余的格子，这叫快速翻开。
help-mouse-title = 鼠标
help-keys-title = 键盘
help-learn-title = 学习
help-viewer-title = 复盘
help-terms-title = 术语
help-terms =
    (3,5) | 第 3 行第 5 列
    3BV | 不插旗通关所需的最少点击数
    IOE | 平均每次点击解决的 3BV，即效率
    ZiNi | 用上插旗和快速翻开时，最少点击数的估计
    练习 | 已知雷图、撤销过或靠帮助获胜的对局，不计入统计

## Records

history-empty = 还没有已结束的对局。玩完一局就会列在这里。
column-date = 日期
column-board = 雷区
column-mode = 模式
column-result = 结果
outcome-won = 胜利
outcome-lost = 失败
outcome-abandoned = 放弃
progress-best-time = 最快成绩
progress-win-rate = 胜率
progress-mean = 最近 { $count } 局平均
stats-title = 统计
stats-empty = 玩完一局，这里就会显示你的成绩和胜率。
stats-practice-note = 练习局只记入历史。用过帮助的对局，赢了不计，输了照样计入。暂停过的对局不计纪录。
stats-played = 局数
stats-played-value = 共 { $games } 局，胜 { $wins } 局（{ $rate }）
stats-streak = 连胜
stats-streak-value = 当前 { $now }，最长 { $best }
stats-longest-streak = 最长连胜
stats-best-times = 最快成绩
stats-speed-value = 平均 { $mean }，最高 { $best }
stats-efficiency = 效率 (IOE)
stats-losses = 未胜
stats-losses-value = 运气不好 { $luck }，失误 { $mistakes }，放弃 { $abandoned }

## Review

review-duration = 用时
review-bbbv-value = { $bbbv }，已解决 { $solved }
review-openings = 空
review-islands = 岛
review-clicks = 点击
review-clicks-value = 左键 { $left }，右键 { $right }，快速翻开 { $chords }
review-risks = 猜测与失误
review-no-risks = 没有。
review-time = 时间花在哪里
review-pause = 在 { $at }处，点 { $cell } 之前想了 { $thought }
move-first = { $cell }：第一步。
move-safe = { $cell }：可以推出是安全的。
move-mark = { $cell }：标记或取消标记。
move-unknown = { $cell }：猜测，风险估计为 { $risk }；局面太复杂，无法评判。
move-unavoidable = { $cell }：死猜（二选一）。
move-blunder = { $cell }：可以推出是雷。
move-needless = { $cell }：不必猜却冒了 { $risk } 的风险，{ $other } 是安全的。
move-forced = { $cell }：只能猜，风险 { $risk }。
move-forced-best = { $cell }：只能猜，风险 { $risk }，没有更好的选择。
move-forced-other = { $cell }：{ $quality ->
        [poor] 猜得不好
       *[good] 猜得还行
    }，风险 { $risk }，少了 { $lost } 的胜算；最好猜 { $other }，风险 { $best }。
move-after = { $comment }用时 { $thought }。
watch-score = 目前 { $games } 局胜 { $wins } 局
export-evf = 录像，供元扫雷和 ms_toollib 使用
export-rawvf = 文本录像，供网页播放器使用
export-mbf = 雷图，供 Arbiter 和 Minesweeper X 使用
export-board = 文本格式的雷图，供 saolei --board 使用
export-position = 最后的局面，供 saolei analyze 和 JSMinesweeper 使用
export-not-ranked = 排行网站只认指定的软件，不会接受这些文件。
side-top = 上
side-right = 右
side-bottom = 下
side-left = 左
picture-too-large = 图片超过了 { $limit } 百万像素。请裁到只剩雷区，或把它缩小。
picture-damaged = 这张图片打不开。请重新截图，并存成 PNG、JPEG 或 WebP。
picture-no-board = 图片里没有找到雷区。请用清晰的截图而不是照片，格子要是方的，并且已经翻开一些数字。
picture-lost = 这一局已经输了。图里露出的雷当作未翻开的格子。
loss-seeking-opening = 运气不好。开局快速乱点找大空能省时间，这一下有 { $risk } 的概率是雷。
move-seeking-opening = { $cell }：开局快速乱点找大空，风险 { $risk }。这是高手有意采用的打法。
no-best-time-race = 比赛的棋盘开局时已经翻开，所以不计最佳成绩。
