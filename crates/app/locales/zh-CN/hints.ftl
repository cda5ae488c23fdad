## 提示：名称和列举。格子的坐标先从上往下数，再从左往右数。

hint-clue = { $cell } 的 { $number }
hint-list = { $first }、{ $second }
hint-and = { $first } 和 { $second }
hint-or = { $first } 或 { $second }
hint-more-cells = { $first } 和另外 { $count } 格
hint-more-clues = { $first } 和另外 { $count } 个数字

## 提示：前两页。

hint-safe-exists = 有安全的格子。
hint-answer = { $cell } 是安全的。
hint-answer-mine = { $cell } 是雷。
hint-look = 看看 { $clues }：{ $count ->
        [1] 它还缺几颗雷？
       *[other] 它们的雷可能在哪里？
    }
hint-look-total = 数一数还剩几颗雷：它们可能在哪里？
hint-look-total-and = 数一数还剩几颗雷，再看看 { $clues }。
hint-flags-right = 你在 { $cells } 插的旗子{ $count ->
        [1] 是对的
       *[other] 都是对的
    }。

## 提示：句子的片段。数字周围已有找到的雷时 $more 为 yes，结论只在假设下成立时 $supposed 为 yes。

hint-are-safe = { $supposed ->
        [yes] 就
       *[no] { "" }
    }{ $count ->
        [1] 安全
       *[other] 都安全
    }
hint-are-mines = { $supposed ->
        [yes] 就
       *[no] { "" }
    }{ $count ->
        [1] 是雷
       *[other] 都是雷
    }
hint-so = 所以 { $cells } { $verdict }
hint-rest = { $count ->
        [1] 剩下那格
       *[other] 剩下 { $count } 格
    }{ $verdict }：{ $cells }
hint-mines = { $more ->
        [yes] 缺
       *[no] 需要
    } { $count } 颗雷

## 提示：一个数字。

hint-zero = { $clue } 表示周围没有雷，{ $so }。
hint-full = { $clue } 周围只有 { $count } 格没翻开，{ $so }。
hint-full-now = { $clue } { $mines }，而周围只剩 { $count } 格能放，{ $so }。
hint-met = { $clue } 周围已经有 { $count } 颗雷了，就是 { $mines }。所以{ $rest }。

## 提示：比较数字。

hint-reduction = 化归：减去已知的雷，这就是 { $name } 定式。
hint-technique = 这里用{ $name }。
hint-at-most = { $clues } { $count ->
        [1] 只
       *[other] 一共只
    }{ $mines }，所以 { $cells } 里最多有 { $most } 颗。
hint-surplus = 而 { $clue } { $mines }，除了这几格只剩 { $count } 格能放，{ $so }。
hint-surplus-sum = 而 { $clues } 周围的未开格互不重叠，一共{ $mines }，除了这几格只剩 { $count } 格能放，{ $so }。
hint-lie-in = { $clue } { $more ->
        [yes] 还缺的
       *[no] 周围的
    } { $count } 颗雷只能在 { $cells } 里。
hint-sum = { $clues } 周围的未开格互不重叠，所以一共{ $mines }。
hint-fills = { $count ->
        [1] 这颗雷
       *[other] 这些雷
    }也挨着 { $clue }，所以 { $number } { $more ->
        [yes] 也
       *[no] 已经
    }满了，{ $rest }。
hint-fills-all = 这些雷都挨着 { $clues }，而它们一共正好只{ $more ->
        [yes] 缺
       *[no] 需要
    } { $count } 颗。所以它们{ $rest }。

## 提示：假设。

hint-suppose = { $again ->
        [yes] 在这个前提下，再假设
       *[no] 假设
    } { $cell } { $mine ->
        [yes] 是雷
       *[no] 不是雷
    }，看看会怎样。
hint-then = { $turn ->
        [1] 那么，
        [2] 于是，
       *[other] 接着，
    }{ $sentence }
hint-too-many = 可这样一来，{ $clue } 周围就有 { $count } 颗雷了：{ $cells }。
hint-too-few = 可这样一来，{ $clue } 周围{ $count ->
        [0] 就没有地方放雷了
       *[other] 最多只能有 { $count } 颗雷
    }。
hint-clash = 可这样一来，{ $needy } 要凑够雷，{ $limit } 周围的雷就太多了。
hint-impossible = 这不可能，所以 { $cell } { $verdict }。
hint-cases = 情况太多，无法一一列出；但不管雷怎么摆，只要符合条件，{ $cell } 总{ $verdict }。

## 提示：数雷。

hint-tally = 数一下剩余雷数：全盘共有 { $total } 颗，根据数字已能确定 { $found } 颗，还剩 { $left } 颗。
hint-none-left = 雷已经全部找到，所以{ $rest }。
hint-uses-up = { $clue } { $mines }，正好把剩下的雷用完。不挨着它的格子就分不到雷了，所以 { $cells } { $verdict }。
hint-use-up = 这正好把剩下的雷用完。不挨着它们的格子就分不到雷了，所以 { $cells } { $verdict }。
hint-if = 假如 { $cell } { $mine ->
        [yes] 是雷
       *[no] 不是雷
    }
hint-groups = { $supposed }，把雷分组来数。
hint-group-of = 由 { $clue } 可知，{ $cells } 里{ $over ->
        [yes] 至少
       *[no] 最多
    }有 { $mines } 颗。
hint-group = { $cells } 里{ $over ->
        [yes] 至少
       *[no] 最多
    }有 { $mines } 颗。
hint-groups-sum = 合计{ $over ->
        [yes] 至少
       *[no] 最多
    } { $sum } 颗，可是剩余雷数是 { $left }。
hint-count-too-many = { $supposed }，不管怎么摆，要满足所有数字都至少得用 { $least } 颗雷，可是只剩 { $left } 颗。
hint-count-too-few = { $supposed }，不管怎么摆，最多都只放得下 { $most } 颗雷，可是还剩 { $left } 颗。
hint-count-gap = { $supposed }，满足所有数字的摆法用的雷不是多了就是少了，没有一种正好是剩下的 { $left } 颗。
hint-flag-wrong = { $cell } 的旗子插错了。

## 提示：猜。

hint-must-guess = 只能猜了：没有哪一格能确定是安全的。
hint-must-start = 只能猜了：还没有翻开任何格子，无从推理。
hint-none-found = 没有找到安全的格子。这个局面太复杂，无法算完，也许其实是有的。
hint-look-beside = 看看 { $clues } 旁边的格子。
hint-look-away = 往远处看：最值得试的格子不挨着任何数字。
hint-look-anywhere = 第一步之前，每一格的风险都一样。
hint-start = 从 { $cell } 开始吧。如果第一步不受保护，踩雷的概率是 { $risk }。
hint-guess = 最好猜 { $cell }，它是雷的概率为 { $risk }。
hint-guess-estimate = 可以试试 { $cell }，它是雷的概率估计为 { $risk }。
hint-why-safest = 没有比它更安全的格子了。
hint-why-unavoidable = 这里是死猜（二选一），不如现在就猜。
hint-why-endgame = 把残局全部算完，猜这一格的胜率最高。
hint-why-lookahead = 它不是最安全的，但翻开后得到的线索值得多冒这点险。
hint-wins = 之后每一步都走对，胜率是 { $wins }。

## 不可能的局面。这些文字接在文件名和冒号之后。

hint-conflict-clue = 这个局面不可能出现：{ $clue } 周围{ $count ->
        [0] 的格子都已经翻开了
       *[other] 只有 { $count } 格没翻开
    }。请检查这个数字和它周围的格子。
hint-conflict-clues = 这个局面不可能出现：不管雷怎么摆，都无法同时满足 { $clues }。请检查这 { $count } 个数字和它们周围的格子。
hint-conflict-too-few = 这个局面不可能出现：总雷数是 { $total }，但这些数字至少需要 { $least } 颗雷。总雷数包括插了旗子的雷，请检查总雷数和各个数字。
hint-conflict-too-many = 这个局面不可能出现：总雷数是 { $total }，但按这些数字最多只放得下 { $most } 颗雷。请检查总雷数和各个数字。
hint-conflict-gap = 这个局面不可能出现：满足这些数字的摆法用的雷不是多了就是少了，没有一种正好是 { $total } 颗。请检查总雷数和各个数字。

## 标在雷区上的摆法和胜率

layout-not-proved = { $cell } 可能是雷：图中的摆法就符合所有数字。它有 { $risk } 的风险，判出来的才算数。
layout-always-mine = { $cell } 是雷：图中是一种摆法，其他符合数字的摆法也都一样。
layout-with = { $cell } 判不出来，风险是 { $risk }。图中的摆法符合所有数字，这一格是雷。
layout-without = 这种摆法也符合，而 { $cell } 不是雷。
layout-either = { $cell } 判不出来：符合数字的摆法里，它有时是雷，有时不是。风险是 { $risk }。
layout-too-wide = 没能判出 { $cell }。局面太复杂，算不完，风险估计为 { $risk }。
wins-shown = 格子上的数是先开这一格、之后步步走对的整局胜率，最高 { $best }。
wins-yours = 你选的 { $cell } 胜率是 { $win }。
wins-not-safest = { $cell } 最好。它的风险是 { $risk }，最安全的格子只有 { $least }，但它开出的数字能让后面少猜。
wins-safest = { $cell } 最好：风险最低，只有 { $risk }，整局胜率也最高。

## 标在雷区上的推理。数字和格子用标在上面的记号表示，如 (1) 和 [✓]。

brief-named = { $name }：{ $text }
brief-look = 看看{ $numbers }。
brief-look-marked = 看看标出的数字。
brief-look-beside = 看看标出的数字旁边。
brief-full = { $number } 周围只有 { $count } 格没翻开，所以{ $found }
brief-met = { $number } { $count ->
        [0] 周围没有雷
       *[other] 的雷已经找齐
    }，所以{ $found }
brief-suppose = { $again ->
        [yes] 再假设
       *[no] 假设
    }这一格{ $mine ->
        [yes] 是雷
       *[no] 不是雷
    }：{ $cell }
brief-broken = 可是这样一来，{ $number } 的雷就{ $over ->
        [yes] 多了
       *[no] 不够了
    }。
brief-clash = 可是这样一来，要凑满{ $needy }，{ $limit } 的雷就多了。
brief-cases = 不管雷怎么摆，{ $found }
brief-tally = 除去标出的雷，还剩 { $left } 颗。
brief-none-left = 雷已经找齐，所以{ $found }
brief-used-up = { $numbers } { $many ->
        [1] 要
       *[other] 互不重叠，一共要
    } { $mines } 颗雷，剩下的雷全在 { $cells } 里。所以{ $found }
brief-groups = 假如 { $cell } { $mine ->
        [yes] 是雷
       *[no] 不是雷
    }，各组{ $over ->
        [yes] 至少要
       *[no] 最多放
    }：{ $groups }，一共 { $sum } 颗，可是剩余雷数是 { $left }。所以它{ $mine ->
        [yes] 安全
       *[no] 是雷
    }。
brief-flag-wrong = 那面旗插错了。
brief-number = 这个 { $number }
brief-and = { $first } 和{ $second }
brief-answer = { $answer }后面几页是理由。
brief-subject = { $subject ->
        [other] 它{ $count ->
        [1] 剩下那格
       *[other] 其余的格子
    }
        [their] 它们{ $count ->
        [1] 剩下那格
       *[other] 其余的格子
    }
       *[cell] { $count ->
        [1] 这一格
       *[other] 这几格
    }
    }
brief-found = { $cells }{ $verdict }：{ $sign }
brief-full-now = { $number } 还缺 { $count } 颗雷，也只剩 { $count } 格，所以{ $found }
brief-allows = 有{ $numbers } { $many ->
        [1] 管着
       *[other] 一起管着
    }，{ $cells } 里最多只有{ $mines }。
brief-needs = { $numbers } { $many ->
        [1] 要
       *[other] 一共要
    }{ $mines }，所以{ $found }
brief-lies-in = { $numbers } { $many ->
        [1] 的
       *[other] 一共的
    }{ $mines }就在 { $cells } { $count ->
        [1] 这一格
       *[other] 这几格
    }里。
brief-enough = 这样{ $numbers } { $many ->
        [1] 就
       *[other] 就都
    }满了，所以{ $found }
brief-impossible = 可见假设错了，{ $found }
brief-group = { $cells } { $mines } 颗

## 没有总雷数或只是一部分的局面

position-only-if-whole = 这只在雷区到局面边缘为止时才成立。
position-cells-beyond = 其中有些格子在局面边缘之外，没有显示出来。
position-layouts-in-part = 摆法里只画出了数字旁边的雷。
position-no-total = 给出总雷数可以推出更多。没有总雷数时，概率按 { $density } 的格子有雷来算。
position-density = 概率按 { $density } 的格子有雷来算。
position-taken-as-cut = 这些数字不可能是完整的雷区，所以按四边之外都还有格子来算。
position-cut = 雷区在这几边之外还有格子：{ $sides }。
brief-mines = { $more ->
        [yes] 另外
       *[no] { "" }
    } { $count } 颗雷
