### 训练、难度分级，以及标在雷区上的提示。

## 技巧

technique-basic = 数数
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

## 课程。每一行是一页。

lesson-basic =
    有些格子下面藏着雷。把没有雷的格子全部翻开就赢了，踩到雷就输。
    数字表示它周围八格（含斜角）里有几颗雷。周围没有雷的格子会自动把旁边翻开。计数器显示还有几颗雷没插旗。
    大部分时候只用两条规则。第一条：数字是几，周围又正好只有几格没翻开，这几格就全是雷。可以插上旗，免得忘记。
    第二条：数字周围的雷找齐了，剩下的格子就都安全。下面看看怎么用。
lesson-1-1 =
    单看一个数字判不出来，就拿两个来比。先从边上找两个挨着的 1。
    第一个 1 的雷不管在哪，都挨着第二个 1。第二个 1 已经满了，它其余的格子都安全。
lesson-1-2 =
    挨着的 1 和 2 有几格是共用的。因为有 1 管着，这几格里最多一颗雷。
    如果 2 自己只剩一格，另一颗雷就在那里。共用的那颗雷又让 1 满了，1 独有的格子就安全。
lesson-1-2-1 =
    贴着一排未开格的 121，就是从两头各用一次 12。
    记住形状就行：两个 1 对着的是雷，2 对着的安全。
lesson-1-2-2-1 =
    贴着一排未开格的 1221，也是从两头各用一次 12。
    这回两个 2 对着的是雷，两个 1 对着的安全。
lesson-reduction =
    定式常常不是一眼就能看出来的。先把每个数字减去它周围已知的雷。
    挨着一面旗的 2 就相当于 1。所以 232 可能就是 121，12 可能就是 11。
lesson-hole =
    在一排未开格中间翻开一格，就挖出了一个坑。假如坑里是 1，它后面的数字也只缺一颗雷。
    这颗雷不在坑的这一侧，就在那一侧，坑里的 1 已经满了。前方几格都安全。
lesson-triangle =
    在拐角处，两个挨着的数字可以共用三格。
    比法和前面一样：两个数字缺的雷一样多，其中一个又没有别的格子，另一个独有的格子就安全；哪个缺得多，多出的雷就在它独有的格子里。
lesson-subtraction =
    前面的定式其实都是同一条规则。只要两个数字有共用的格子就能用，中间隔着一格也行。
    大数减小数，差是几，大数又正好独有几格，这几格就全是雷，小数独有的格子则都安全。
lesson-1-3-1 =
    现在要同时看三个数字：角上一个 3，两边各一个 1。
    每个 1 最多分给 3 一颗雷，第三颗只能在两个 1 都挨不着的角上。
lesson-2-2-2 =
    三个 2 围成一个角。外侧的 2 各自只有一格是独有的，所以各有至少一颗雷挨着中间的 2。
    中间的 2 这就满了：角上那格安全，外侧两个 2 独有的格子是雷。
lesson-split =
    有时 2 周围的格子正好分属两个 1，这两个 1 不一定紧挨着它。
    每个 1 只容得下一颗雷，2 只能两边各拿一颗。两个 1 都满了，它们其余的格子都安全。
lesson-chain =
    把格子分组来想：“这几格里有一颗雷”。从一个数字得到的组，可以从下一个数字里减掉。
    从两头往中间推，直到某个数字把几组连起来。这几组要是凑满了它，它其余的格子就安全。
lesson-counting =
    到了残局，数字可能不够用，但剩余雷数也是一个数字，它管着所有未开格。
    找几个未开格互不重叠的数字，把它们缺的雷加起来。要是正好等于剩余雷数，别的格子就都安全。
lesson-supposition =
    别的办法都不行，就试一试：假设某一格是雷（或不是雷），顺着数字往下推。
    推到某个数字的雷多了或少了，就说明假设错了。最好从同时挨着几个数字的格子入手。
lesson-guess =
    有时确实判不出来。两格里有一颗雷，而且以后也不会有数字能区分，这叫死猜（二选一），不如马上就猜。
    其他时候优先选风险低的，但也要想想翻开后能看到什么。只可能开出一种数字的格子给不了新线索，之后还得再猜。
    所以最好的猜法是让整局胜率最高，不一定是选最安全的那格。
lesson-summary = 图中是这里能判出的全部结果。下面自己试试吧。
lesson-summary-cells = 这里能判出的安全格：{ $safe }。下面自己试试吧。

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
menu-lessons = 从规则学到猜雷：共 { $all } 课，已完成 { $done } 课
menu-rated = 按你的等级分出题，目前 { $rating }
menu-techniques = 专练一种定式
menu-rush = 限时三分钟，答错扣十秒
menu-rush-best = 限时三分钟，最好成绩 { $best } 题
menu-daily = 所有人做同一道题
menu-mistakes = 你自己对局里的局面
menu-coach = 哪里常漏判，接下来练什么
menu-lesson-done = 已完成

## 做题

train-lesson-title = 第 { $number }/{ $all } 课：{ $name }
train-solved-of = 做对 { $solved }/{ $all } 题
train-score = 得分 { $score }，最好成绩 { $best }
train-due = 还剩 { $count } 题
train-rating = 等级分：{ $rating }
ask-safe = 请翻开一个能确定安全的格子。
ask-guess = 没有安全的格子了。请翻开整局胜率最高的那一格。
ask-died = 你在这里踩了雷，本来可以避免。
ask-stalled = 你在这里卡了很久。
ask-guessed = 你在这里猜了，其实不用猜。
ask-again = 这题上次没做对，所以旋转或翻转后再来一次。
ask-daily-again = 这题你已经做过，这次不计分。
ask-penalised = 答错了，扣十秒。请看下一题。
result-about = { $name }，难度约 { $rating } 分。
result-right = 答对了！{ $about }
result-wrong = 不是这一格。{ $about }
result-lesson-done = 答对了！这一课学完了。
end-course = 这是最后一课。判雷题会把各种技巧混在一起考，教练会告诉你实战中该补哪一项。
end-rush = 时间到，做对 { $score } 题。
end-rush-best = 时间到，做对 { $score } 题，刷新了纪录！
end-daily = 每日一题做完了，UTC 零点换新题。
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

## 标在雷区上的摆法和胜率

layout-not-proved = { $cell } 可能是雷：图中的摆法就符合所有数字。它有 { $risk } 的风险，判出来的才算数。
layout-always-mine = { $cell } 是雷：图中是一种摆法，其他符合数字的摆法也都一样。
layout-with = { $cell } 判不出来，风险是 { $risk }。图中的摆法符合所有数字，这一格是雷。
layout-without = 这种摆法也符合，而 { $cell } 不是雷。
layout-either = { $cell } 判不出来：符合数字的摆法里，它有时是雷，有时不是。风险是 { $risk }。
layout-too-wide = 没能判出 { $cell }。局面太复杂，算不完，风险估计为 { $risk }。
wins-shown = 格子上的数是先开这一格、之后步步走对的整局胜率，最高 { $best }。
wins-yours = 你选的是 { $win }。
wins-not-safest = { $cell } 最好。它的风险是 { $risk }，最安全的格子只有 { $least }，但它开出的数字能让后面少猜。
wins-safest = { $cell } 最好：风险最低，只有 { $risk }，整局胜率也最高。

## 标在雷区上的推理。数字或一组格子用字母表示，如 [A]。

brief-named = { $name }：{ $text }
brief-look = 看看 { $clues }。
brief-look-marked = 看看标出的数字。
brief-look-beside = 看看标出的数字旁边。
brief-cells = { $count ->
        [1] { $letter }
       *[other] { $letter }
    }
brief-full = { $clue } { $more ->
        [yes] 还缺的
       *[no] 周围的
    } { $count } 颗雷只能是 { $cells }。
brief-met = { $clue } { $count ->
        [0] 周围没有雷
       *[other] 已经满了
    }，{ $so }。
brief-surplus = { $limits } { $limiting ->
        [1] 限定
       *[other] 合起来限定
    }了 { $cells } 里最多 { $most } 颗雷，而 { $needy } { $many ->
        [1] 要
       *[other] 一共要
    } { $mines } 颗，{ $so }。
brief-subset = { $needy } { $many ->
        [1] 缺的
       *[other] 共缺的
    } { $mines } 颗雷在 { $cells } 里，{ $limits } 也就满了，{ $so }。
brief-suppose = 假设 { $cell } { $mine ->
        [yes] 是雷
       *[no] 不是雷
    }。
brief-broken = 这样 { $clue } 的雷就{ $over ->
        [yes] 多了
       *[no] 不够了
    }，{ $so }。
brief-clash = 这样要凑满 { $needy }，{ $limit } 的雷就多了，{ $so }。
brief-cases = 不管雷怎么摆结果都一样，{ $so }。
brief-tally = 除去标出的雷，还剩 { $left } 颗。
brief-none-left = 雷已经找齐，{ $so }。
brief-used-up = { $clues } { $many ->
        [1] 要
       *[other] 周围的未开格互不重叠，一共要
    } { $mines } 颗雷，正好用完，{ $so }。
brief-groups = { $supposed }，各组{ $over ->
        [yes] 至少要
       *[no] 最多放
    } { $groups } = { $sum } 颗，可是剩余雷数是 { $left }，{ $so }。
brief-flag-wrong = 那面旗插错了。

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

coach-no-games = 教练要看你的对局。先玩几局再来吧。
coach-nothing = 最近的对局里没有漏判，也没有卡住。试试更难的雷区或判雷题吧。
coach-next-fatal = 接下来练：{ $name }。最近有 { $count } 局因此踩雷。
coach-next-pauses = 接下来练：{ $name }。最近在这上面卡了 { $count } 次。
coach-next-missed = 接下来练：{ $name }。最近遇到 { $seen } 次，漏判 { $missed } 次。
coach-games = 根据 { $games } 局统计。“遇到”指这种技巧是当时最简单的走法。
coach-analysing = 正在分析对局：{ $done }/{ $all }……
coach-practise = 去练习
coach-technique = 技巧
coach-seen = 遇到
coach-missed = 漏判
coach-fatal = 踩雷
coach-pauses = 卡住
coach-median = 用时中位数
coach-trend = 趋势
coach-better = 进步
coach-steady = 持平
coach-worse = 退步

## 难度分级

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
