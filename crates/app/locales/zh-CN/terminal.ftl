### What only a terminal shows. The browser leaves this file and commands.ftl out.

## Names

title = 扫雷

## During a game

how-to-begin = 点任意一格开始，或用方向键和 { $open }。右键或 { $flag } 插旗。
train-how = 用鼠标点，或用方向键和空格；右键或 f 插旗。
offer-press-d = { $offer }按 { $key } 进入。
notice-press-n = { $notice }按 { $key } 开新局。
example-how = 这只是一个示例，按 Esc 继续游戏。
go-back-how = { $notice }按 { $key } 回到上一局。
paused-how = 按 { $key } 或点一下雷区继续。
cursor-at = 第 { $row } 行，第 { $column } 列
flag-mode-on = 插旗模式：左键插旗。按 { $key } 恢复翻开。
dealing = 正在生成无猜图，按 Esc 取消。
saved-as = 已保存为当前目录下的 { $file }。

## The end

new-record = *** 新纪录！***
figures-always = 每局都显示
figures-hide = 需要时才显示
challenge-send-back = 要回应挑战：saolei share last --name 名字
share-how = 朋友可以用 saolei --challenge '链接' 来玩（引号不能省）。saolei share 加上 --site 可生成供浏览器用的链接和二维码，加上 --name 可署名。
calendar-weekdays = 一 二 三 四 五 六 日
calendar-legend = { "*" } 当天获胜   + 补玩或靠帮助获胜   . 试过
today-earlier = 前一天
today-later = 后一天

## Keys

key-space = 空格
key-choose = 选择
key-open = 翻开
key-up = 上翻
key-quit = 退出
key-report = 报告

## Settings

theme-default = 默认
theme-mono = 黑白
explain-number = 直接输入数字，或用左右方向键调整。
settings-clash = { $file } 第 { $line } 行：{ $problem }改正之前使用默认按键，设置也不会保存。
keys-change = 修改
explain-keys = 对局中的每个操作都可以换成别的按键。
settings-unreadable = { $file }：{ $cause }。设置无法读取，也不会保存。
settings-syntax = { $file } 第 { $line } 行：不是有效的 TOML。请改正或删除，在此之前设置不会保存。
settings-value = { $file } 第 { $line } 行：{ $key } 只能是 { $allowed }。改正之前设置不会保存。
settings-not-utf8 = { $file } 第 { $line } 行：不是 UTF-8 编码，保存设置会把它弄坏。请把文件另存为 UTF-8，在那之前不会保存设置。
settings-unknown = { $file } 第 { $line } 行：没有“{ $key }”这项设置，最接近的是 { $nearest }。

## Help. A line with a bar in it is a row of a table.

help-mouse =
    左键 | 翻开格子，点数字可快速翻开；拖到雷区外松开可取消
    右键 | 插旗（也可按住 Ctrl 或 Alt 点左键，或用插旗模式）
    中键、左右同按 | 快速翻开
    滚轮 | 滚动大雷区；按住 Shift 或 Ctrl 横向滚动
    笑脸 | 开新局
help-keys =
    方向键、h j k l | 移动；按住 Shift 一次五格
    Home End g G | 到最左、最右、最上、最下；PgUp PgDn 翻页
    Tab、Shift+Tab | 跳到下一个、上一个挨着数字的未翻开格
    空格、回车 | 翻开或快速翻开
    f、x | 插旗；插旗模式（终端占用右键时使用）
    n 或 F2、r、p | 新局；重玩本局；暂停
    s、D | 设置：难度、大小、模式、主题、语言；今日雷图
    q、Ctrl+C | 退出；对局会保留到下次
help-learn =
    d | 训练：课程、判雷题、错题本和教练
    t、T | 提示，每按一次多讲一步；退回一步
    w | 这一格能开吗？给出推理，或两种不同的摆法
    o | 显示或隐藏每格有雷的概率
    a、c | 研究、编辑当前局面；把它存成文件
    v、u、e | 对局结束后：复盘；撤销；导出
    f、c | 一局结束后：查看数据；分享胜局
    i、b | 统计；历史对局
help-viewer =
    空格、+ - | 播放或暂停；加快、减慢
    左、右方向键 | 后退或前进一步；按住 Shift 十步；Home、End 到两端
    Tab、Shift+Tab | 跳到下一次、上一次猜测 (?) 或失误 (!)
    点击、空格 | 在失误处试一步更好的；t 看答案
    t、o | 逐步看推理；显示或隐藏概率
    c | 多余的点击；此时跳转键改为跳到这些点击
    r | 与这局录像赛跑（算练习）
    回车 | 从这里接着玩（算练习）
    i、e | 数据和用时分析；导出

## Line mode

line-title = 扫雷游戏
line-menu-play = 开始游戏
line-menu-continue = 继续游戏
line-menu-train = 训练：课程、判雷题和教练
line-menu-exit = 退出
line-choose = 请选择：
line-wrong-choice = 输入错误，请输入菜单中的数字。
line-intro = 输入行号和列号翻开格子，输入 help 查看帮助。
line-prompt = 请输入排雷坐标：
line-unreadable = 输入错误，请输入行号和列号（如 3 5），或输入 help。
line-off-board = 坐标错误：行号是 1 到 { $rows }，列号是 1 到 { $columns }。
line-too-long = 输入错误：这一行太长，上限是 64 KiB。
ignored-flagged = { $cell } 插着旗，请先用 f 取消。
ignored-no-chord = { $cell } 已经翻开了。周围旗数等于它的数字、且还有未翻开的格子时才能快速翻开。
ignored-cannot-mark = { $cell } 已经翻开了，不能标记。
line-mines-left = 剩余雷数：{ $mines }
line-start = 建议从这里开始：{ $row } { $column }
line-share = 同一张图：{ $command }
line-hint-more = { $text }（再输入 h 继续）
line-farewell = 退出游戏，再见！
line-coach-ask = 按回车开始练习，输入 q 返回：
line-coach-drill = 去练习：{ $command }
line-time-left = 剩余时间：{ $seconds } 秒
line-legend = * 未翻开   F 旗   X 雷
line-train-help = 输入坐标作答，如 3 5。f 3 5 插旗，h 先给提示再给答案，q 结束。
line-press-enter = 按回车继续，输入 q 结束：
line-offer = { $offer }输入 t 进入。
line-you-lose = 很遗憾，你被炸死了！
line-help =
    3 5     翻开第 3 行第 5 列；对已翻开的数字，翻开它周围没插旗的格子
    f 3 5   插旗或取消
    ? 3 5   标问号或取消
    h       提示的下一步
    w 3 5   这一格为什么安全、是雷，或者判不出来
    help    显示本帮助
    q       返回菜单，对局会保留

## Records

records-off = 对局不会被保存。{ $reason }
records-waiting = 暂时无法保存操作，恢复后会自动补存。{ $reason }
records-waiting-sign = 操作尚未保存：{ $cause }
records-caught-up = 之前的操作已补存。
records-last-try = 正在等待保存最后几步，请稍候...
records-kept = 最后几步已暂存到文件，下次启动时会补存。{ $reason }
records-lost = 最后几步没能保存。{ $reason }
records-newer = { $file } 由更新版本的 saolei 写入，未作改动。请升级后再使用。
records-damaged = { $file } 已损坏，未作改动。把它移走即可重新开始记录。
records-io = { $file }：{ $cause }。可用 SAOLEI_HOME 指定别的目录。
column-time = 用时

## Review

review-time-chart = 从开局到结束，每一段操作的用时
viewer-keys = 按 + 和 - 调整速度。进度条上 ? 是猜测，! 是失误。
viewer-why = { $text }（按 t 看推理）
viewer-try = { $text }（用鼠标点，或用方向键和空格）
viewer-more = { $text }（按 t 继续）

## 研究局面

study-title = 研究局面
study-blank = 按数字键或点击来摆数字，也可以直接粘贴一个局面。
study-safe = { $cell } 是安全的。按 t 看理由。
study-too-wide = 这个局面太大，算不清，没法布雷接着玩。
study-size-how = 输入数字，按 Tab 换下一项。不知道总雷数就留空。
key-why = 理由
key-size = 大小
help-study =
    0 到 8、f、Delete | 摆数字、插旗或盖上格子，同时换成这支画笔
    左键、空格 | 用画笔画，拖动可以连续画；右键插旗
    + -、s | 多一颗、少一颗雷；输入大小和雷数
    e | 在“整个雷区”和“只是一部分”之间切换
    u、U、x | 撤销；重做；盖上所有格子
    t、T | 逐步讲解最佳走法；退回一步
    d | 多花几秒，深入计算最佳猜法
    w、o | 这一格能开吗？显示或隐藏概率
    c、粘贴 | 把局面存成文件；载入粘贴的局面
    Enter | 从这里接着玩，算作练习
study-unsure = 有些格子可能认错了，标着问号，先当作未翻开。按 n 跳到下一个。
study-unsure-here = 这一格可能是 { $guess }。输入它是什么，样子相同的格子会一起改。
study-safe-if-whole = 如果这就是整个雷区，{ $cell } 是安全的。按 t 看理由。
study-if-whole = 只在这就是整个雷区时成立：{ $cells }
study-needs-total = 要接着玩，需要完整的雷区和总雷数。按 s 输入总雷数。
study-a-flag = 旗
study-closed = 未翻开的格子

## 教练和训练

line-coach-insights = 查看时间花在哪里：saolei insights
line-part = 这是大雷区的一部分，只看第 { $top } 到 { $bottom } 行、第 { $left } 到 { $right } 列。
line-seconds = 秒
coach-press = 按 { $key } 看录像
key-next-board = 下一个难度
key-next-chart = 下一页
key-target = 目标
