### 训练和难度分级。

## 技巧

technique-basic = 基础
technique-1-1 = 11定式
technique-1-2 = 12定式
technique-1-2-1 = 121定式
technique-1-2-2-1 = 1221定式
technique-reduction = 化归（减雷）
technique-hole = 挖坑
technique-triangle = 三角定式
technique-subtraction = 减法
technique-1-3-1 = 角131定式
technique-2-2-2 = 角222定式
technique-split = 隔行121定式
technique-chain = 连续减法
technique-counting = 数雷
technique-supposition = 假设
technique-guess = 猜雷

## 菜单

train-title = 训练
train-offer = 第一次玩扫雷？这里有从零开始的课程。
train-lessons = 课程
train-rated = 判雷题
train-techniques = 专项练习
train-rush = 限时冲刺
train-daily = 每日一题
train-mistakes = 错题本
train-coach = 教练

## 做题

train-lesson-title = 第 { $number }/{ $all } 课：{ $name }
train-solved-of = 做对 { $solved }/{ $all } 题
train-score = 得分 { $score }，最好成绩 { $best }
train-due = 还剩 { $count } 题
train-rating = 等级分：{ $rating }
rating-provisional = { $rating }（暂定）
ask-safe = 请翻开一个能确定安全的格子。
ask-guess = 没有安全的格子了。请翻开整局胜率最高的那一格。
ask-died = 你在这里踩了雷，本来可以避免。
ask-stalled = 你在这里卡了很久。
ask-guessed = 你在这里猜了，其实不用猜。
ask-again = 这题上次没做对，所以旋转或翻转后再来一次。
ask-daily = 只有一次机会。
ask-daily-again = 这题你已经做过，这次不计分。
ask-penalised = 没答对，扣十秒。请看下一题。
result-about = { $name }，难度约 { $rating } 分。
result-right = 答对了！{ $about }
result-wrong = 不是这一格。{ $about }
result-lesson-done = 答对了！这一课学完了。
end-course = 这是最后一课。判雷题会把各种技巧混在一起考，教练会告诉你实战中该补哪一项。
end-rush = 时间到，做对 { $score } 题。
end-rush-best = 时间到，做对 { $score } 题，刷新了纪录！
end-daily = 每日一题做完了，零点换新题。
end-no-mistakes = 还没有错题。先去玩几局吧：本可避免的踩雷、不必要的猜雷和卡住的局面都会收到这里。
end-mistakes-later = 这次就到这里。没做对的题下次会旋转或翻转后再出现。
end-all-done = 都做完了。继续玩吧，新的错题会收到这里。
button-give-up = 看答案
button-try = 开始练习
button-next = 下一题
button-next-lesson = 下一课
button-see-missed = 看看错题
button-why = 为什么
button-back = 上一步
already-open = { $cell } 已经翻开了。

## 复盘

review-question = { $kind ->
        [flag] 这局输在 { $cell } 的旗上。
        [blunder] { $cell } 可以推出是雷。
        [forced-guess] { $cell } 猜得不好。
       *[needless-guess] { $cell } 其实不用猜。
    }请找一步更好的。
review-good = 对，这一步很好。
review-not-good = 不对，再想想。
move-flag-safe = { $cell }：这局就输在这面旗上，从数字可以推出这一格安全。
move-flag-unproved = { $cell }：这局就输在这面旗上，当时判不出这里是雷，概率是 { $risk }。
verdict-poor = 失误：猜得不好，风险 { $risk }，白白丢掉了 { $lost } 的胜算。最好猜 { $other }，风险 { $best }。

## 教练

coach-analysing = 正在分析对局：{ $done }/{ $all }……
coach-practise = 去练习

## 难度分级

study-deeper = 深入计算
level-evil = 地狱
setting-difficulty = 推理难度
difficulty-any = 不限
difficulty-easy = 简单
difficulty-medium = 中等
difficulty-hard = 困难
difficulty-evil = 地狱
mode-graded = { $mode }（{ $grade }）
explain-difficulty = { $grade ->
        [easy] 无猜，每次只看一个数字就能扫完。
        [medium] 无猜，需要比较两个数字，不会更多。
        [hard] 无猜，需要同时看三个数字，不会更多。
        [evil] 无猜，需要同时看四个或更多数字。
       *[any] 选一个难度，就会生成正好是这个难度的无猜雷区。
    }
grade-only-easier = { $size }、{ $mines } 颗雷只找得到更简单的雷区。请增加雷数、加大雷区或降低难度。
grade-only-harder = { $size }、{ $mines } 颗雷只找得到更难的雷区。请减少雷数、缩小雷区或提高难度。
stats-best-graded = 最快（{ $grade }）

## 第一局

how-to-open = { $device ->
        [touch] 点它一下
        [terminal] 用左键点它，或用方向键移过去再按空格
        [typed] 输入 { $row } { $column }
       *[mouse] 用左键点它
    }
how-to-flag = { $device ->
        [touch] 长按它
        [terminal] 用右键点它，或移过去再按 f
        [typed] 输入 f { $row } { $column }
       *[mouse] 用右键点它
    }
first-number = 这个 { $number }
first-number-at = { $cell } 的 { $number }
first-open = 请翻开 { $cell } 这一格：{ $how }。
first-read = 数字表示它周围有几颗雷。想看{ $number } 挨着哪些格子，就{ $how }。
first-flag = { $number } 周围只有 { $cell } 没翻开，那就是雷。给它插旗：{ $how }。
first-flag-again = { $number } 周围没翻开的都是雷。给 { $cell } 插旗：{ $how }。
first-safe = { $number } 的 { $count } 颗雷已经插了旗，所以 { $cell } 安全：{ $how }。
first-chord = 雷都插了旗的数字，能一次翻开周围其余的格子，这叫快速翻开。用{ $number } 试试：{ $how }。
first-finish = 现在把不是雷的格子全部翻开，你就赢了。
first-won = 你赢了！规则就这么多。接下来到大一点的雷区里找安全格。
first-other-cell = 不是这样，不过没关系。
first-opened-mine = 那是雷，真正的对局里就输了。这里先帮你插上旗。
first-flagged-safe = 没有数字说明那里是雷。

## 例题、提示和多步题

train-lesson-number = 第 { $number }/{ $all } 课
train-example = 例题
example-wrong = 那一格可能是雷。再试试。
example-not-best = 还有胜率更高的格子。再试试。
example-named = 这种技巧叫“{ $name }”。
ask-several = 连续 { $moves } 步：请翻开一个能确定安全的格子。
ask-next-move = 对。第 { $number }/{ $moves } 步：新翻开的数字又能判出什么？
puzzle-hint = 看看标出的数字。看过提示再答对，等级分只加一半。
puzzle-hint-cells = 看看 { $cells } 的数字。
puzzle-hint-counter = 数一数还剩几颗雷：它们可能在哪里？
countdown-rush = 三分钟内尽量多做。答错或跳过扣十秒。
button-hint = 提示
button-skip = 跳过
button-again = 再来一次
button-next-example = 下一个例题

## 提速练习

train-flash = 闪认
train-clicks = 最少点击
train-progress = 训练进展
train-strengths = 各项技巧的强弱
countdown-flash = 尽快认出定式，翻开一个安全格。
flash-seen = { $name }，用时 { $time }。下一个！
flash-missed = 没答对
end-flash = 答对 { $right }/{ $all }，每个定式 { $time }。认得慢的会更常出现。
end-flash-against = 答对 { $right }/{ $all }，每个定式 { $time }。上一轮是 { $last }。
end-flash-none = 这一轮都没答对。课程里有每个定式的讲解。
clicks-status = 点击：{ $clicks }
clicks-task = 用 { $best } 次点击翻开所有打勾的格子。插旗算一次，快速翻开也算一次。
clicks-task-cells = 用 { $best } 次点击翻开这些格子：{ $cells }。插旗算一次，快速翻开也算一次。
clicks-not-marked = 那样会翻开题目以外的格子。
clicks-flag-first = 周围的旗和数字一样多，才能快速翻开。
clicks-beaten = { $clicks } 次点击，比已知最好的 { $best } 次还少！
clicks-equal = { $clicks } 次点击，{ $proved ->
        [yes] 不可能更少了
       *[no] 追平了已知最好的走法
    }！
clicks-more = 你用了 { $clicks } 次点击。{ $proved ->
        [yes] 最优
       *[no] 已知最好
    }的走法是 { $best } 次。
clicks-best = { $proved ->
        [yes] 最优
       *[no] 已知最好
    }的走法是 { $best } 次点击。
clicks-line-move = 第 { $number } 下：{ $kind ->
        [flag] 插旗
        [chord] 快速翻开
       *[open] 翻开
    } { $cell }
clicks-line-end = 这就是{ $proved ->
        [yes] 最优
       *[no] 已知最好
    }的走法，共 { $best } 次点击。
button-best-line = 看最优走法
button-next-region = 下一题
button-watch-again = 再看一遍
button-try-again = 再试一次

## 教练页的标题

insight-title = 时间花在哪里
insight-moments = 到你的对局里看看
insight-patterns = 你最费时的定式
insight-target-label = 目标时间（秒）
coach-techniques = 各项技巧
train-no-progress = 做几道题，这里就会显示你的进展。
