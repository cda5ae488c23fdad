## 提示：名稱和列舉。格子的座標先從上往下數，再從左往右數。

hint-clue = { $cell } 的 { $number }
hint-list = { $first }、{ $second }
hint-and = { $first } 和 { $second }
hint-or = { $first } 或 { $second }
hint-more-cells = { $first } 和另外 { $count } 格
hint-more-clues = { $first } 和另外 { $count } 個數字

## 提示：前兩頁。

hint-safe-exists = 有安全的格子。
hint-answer = { $cell } 是安全的。
hint-answer-mine = { $cell } 是地雷。
hint-look = 看看 { $clues }：{ $count ->
        [1] 它還缺幾顆地雷？
       *[other] 它們的地雷可能在哪裡？
    }
hint-look-total = 數一數還剩幾顆地雷：它們可能在哪裡？
hint-look-total-and = 數一數還剩幾顆地雷，再看看 { $clues }。
hint-flags-right = 你在 { $cells } 插的旗子{ $count ->
        [1] 是對的
       *[other] 都是對的
    }。

## 提示：句子的片段。數字周圍已有找到的地雷時 $more 為 yes，結論只在假設下成立時 $supposed 為 yes。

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
        [1] 是地雷
       *[other] 都是地雷
    }
hint-so = 所以 { $cells } { $verdict }
hint-rest = { $count ->
        [1] 剩下那格
       *[other] 剩下 { $count } 格
    }{ $verdict }：{ $cells }
hint-mines = { $more ->
        [yes] 缺
       *[no] 需要
    } { $count } 顆地雷

## 提示：一個數字。

hint-zero = { $clue } 表示周圍沒有地雷，{ $so }。
hint-full = { $clue } 周圍只有 { $count } 格沒翻開，{ $so }。
hint-full-now = { $clue } { $mines }，而周圍只剩 { $count } 格能放，{ $so }。
hint-met = { $clue } 周圍已經有 { $count } 顆地雷了，就是 { $mines }。所以{ $rest }。

## 提示：比較數字。

hint-reduction = 化歸：減去已知的地雷，這就是 { $name } 定式。
hint-technique = 這裡用{ $name }。
hint-at-most = { $clues } { $count ->
        [1] 只
       *[other] 一共只
    }{ $mines }，所以 { $cells } 裡最多有 { $most } 顆。
hint-surplus = 而 { $clue } { $mines }，除了這幾格只剩 { $count } 格能放，{ $so }。
hint-surplus-sum = 而 { $clues } 周圍的未開格互不重疊，一共{ $mines }，除了這幾格只剩 { $count } 格能放，{ $so }。
hint-lie-in = { $clue } { $more ->
        [yes] 還缺的
       *[no] 周圍的
    } { $count } 顆地雷只能在 { $cells } 裡。
hint-sum = { $clues } 周圍的未開格互不重疊，所以一共{ $mines }。
hint-fills = { $count ->
        [1] 這顆地雷
       *[other] 這些地雷
    }也挨著 { $clue }，所以 { $number } { $more ->
        [yes] 也
       *[no] 已經
    }滿了，{ $rest }。
hint-fills-all = 這些地雷都緊鄰 { $clues }，而它們一共正好只{ $more ->
        [yes] 缺
       *[no] 需要
    } { $count } 顆。所以它們{ $rest }。

## 提示：假設。

hint-suppose = { $again ->
        [yes] 在這個前提下，再假設
       *[no] 假設
    } { $cell } { $mine ->
        [yes] 是地雷
       *[no] 不是地雷
    }，看看會怎樣。
hint-then = { $turn ->
        [1] 那麼，
        [2] 於是，
       *[other] 接著，
    }{ $sentence }
hint-too-many = 但這樣一來，{ $clue } 周圍就有 { $count } 顆地雷了：{ $cells }。
hint-too-few = 但這樣一來，{ $clue } 周圍{ $count ->
        [0] 就沒有地方放地雷了
       *[other] 最多只能有 { $count } 顆地雷
    }。
hint-clash = 但這樣一來，{ $needy } 要湊夠地雷，{ $limit } 周圍的地雷就太多了。
hint-impossible = 這不可能，所以 { $cell } { $verdict }。
hint-cases = 情況太多，無法一一列出；但不管地雷怎麼擺，只要符合條件，{ $cell } 總{ $verdict }。

## 提示：數地雷。

hint-tally = 來數剩下的地雷。全盤共有 { $total } 顆，根據數字已能確定 { $found } 顆，還剩 { $left } 顆。
hint-none-left = 地雷已經全部找到，所以{ $rest }。
hint-uses-up = { $clue } { $mines }，正好把剩下的地雷用完。不在它旁邊的格子就分不到地雷了，所以 { $cells } { $verdict }。
hint-use-up = 這正好把剩下的地雷用完。不在它們旁邊的格子就分不到地雷了，所以 { $cells } { $verdict }。
hint-if = 假如 { $cell } { $mine ->
        [yes] 是地雷
       *[no] 不是地雷
    }
hint-groups = { $supposed }，把地雷分組來數。
hint-group-of = 由 { $clue } 可知，{ $cells } 裡{ $over ->
        [yes] 至少
       *[no] 最多
    }有 { $mines } 顆。
hint-group = { $cells } 裡{ $over ->
        [yes] 至少
       *[no] 最多
    }有 { $mines } 顆。
hint-groups-sum = 合計{ $over ->
        [yes] 至少
       *[no] 最多
    } { $sum } 顆，可是剩餘地雷數是 { $left }。
hint-count-too-many = { $supposed }，不管怎麼擺，要滿足所有數字都至少得用 { $least } 顆地雷，可是只剩 { $left } 顆。
hint-count-too-few = { $supposed }，不管怎麼擺，最多都只放得下 { $most } 顆地雷，可是還剩 { $left } 顆。
hint-count-gap = { $supposed }，滿足所有數字的擺法用的地雷不是多了就是少了，沒有一種正好是剩下的 { $left } 顆。
hint-flag-wrong = { $cell } 的旗子插錯了。

## 提示：猜。

hint-must-guess = 只能猜了：沒有哪一格能確定是安全的。
hint-must-start = 只能猜了：還沒有翻開任何格子，無從推理。
hint-none-found = 沒有找到安全的格子。這個盤面太複雜，無法算完，也許其實是有的。
hint-look-beside = 看看 { $clues } 旁邊的格子。
hint-look-away = 往遠處看：最值得試的格子不在任何數字旁邊。
hint-look-anywhere = 第一步之前，每一格的風險都一樣。
hint-start = 從 { $cell } 開始吧。如果第一步不受保護，踩到地雷的機率是 { $risk }。
hint-guess = 最好猜 { $cell }，它是地雷的機率為 { $risk }。
hint-guess-estimate = 可以試試 { $cell }，它是地雷的機率估計為 { $risk }。
hint-why-safest = 沒有比它更安全的格子了。
hint-why-unavoidable = 這裡是死猜（二選一），不如現在就猜。
hint-why-endgame = 把殘局全部算完，猜這一格的勝率最高。
hint-why-lookahead = 它不是最安全的，但翻開後得到的線索值得多冒這點險。
hint-wins = 之後每一步都走對，勝率是 { $wins }。

## 不可能的盤面。這些文字接在檔名和冒號之後。

hint-conflict-clue = 這個盤面不可能出現：{ $clue } 周圍{ $count ->
        [0] 的格子都已經翻開了
       *[other] 只有 { $count } 格沒翻開
    }。請檢查這個數字和它周圍的格子。
hint-conflict-clues = 這個盤面不可能出現：不管地雷怎麼擺，都無法同時滿足 { $clues }。請檢查這 { $count } 個數字和它們周圍的格子。
hint-conflict-too-few = 這個盤面不可能出現：地雷總數是 { $total }，但這些數字至少需要 { $least } 顆地雷。地雷總數包括插了旗子的地雷，請檢查地雷總數和各個數字。
hint-conflict-too-many = 這個盤面不可能出現：地雷總數是 { $total }，但按這些數字最多只放得下 { $most } 顆地雷。請檢查地雷總數和各個數字。
hint-conflict-gap = 這個盤面不可能出現：滿足這些數字的擺法用的地雷不是多了就是少了，沒有一種正好是 { $total } 顆。請檢查地雷總數和各個數字。

## 標在盤面上的擺法和勝率

layout-not-proved = { $cell } 可能是地雷：圖中的擺法就符合所有數字。它有 { $risk } 的風險，判出來的才算數。
layout-always-mine = { $cell } 是地雷：圖中是一種擺法，其他符合數字的擺法也都一樣。
layout-with = { $cell } 判不出來，風險是 { $risk }。圖中的擺法符合所有數字，這一格是地雷。
layout-without = 這種擺法也符合，而 { $cell } 不是地雷。
layout-either = { $cell } 判不出來：符合數字的擺法裡，它有時是地雷，有時不是。風險是 { $risk }。
layout-too-wide = 沒能判出 { $cell }。盤面太複雜，算不完，風險估計為 { $risk }。
wins-shown = 格子上的數是先開這一格、之後步步走對的整局勝率，最高 { $best }。
wins-yours = 你選的 { $cell } 勝率是 { $win }。
wins-not-safest = { $cell } 最好。它的風險是 { $risk }，最安全的格子只有 { $least }，但它開出的數字能讓後面少猜。
wins-safest = { $cell } 最好：風險最低，只有 { $risk }，整局勝率也最高。

## 標在盤面上的推理。數字和格子用標在上面的記號表示，如 (1) 和 [✓]。

brief-named = { $name }：{ $text }
brief-look = 看看{ $numbers }。
brief-look-marked = 看看標出的數字。
brief-look-beside = 看看標出的數字旁邊。
brief-full = { $number } 周圍只有 { $count } 格沒翻開，所以{ $found }
brief-met = { $number } { $count ->
        [0] 周圍沒有雷
       *[other] 的雷已經找齊
    }，所以{ $found }
brief-suppose = { $again ->
        [yes] 再假設
       *[no] 假設
    }這一格{ $mine ->
        [yes] 是地雷
       *[no] 不是地雷
    }：{ $cell }
brief-broken = 可是這樣一來，{ $number } 的雷就{ $over ->
        [yes] 多了
       *[no] 不夠了
    }。
brief-clash = 可是這樣一來，要湊滿{ $needy }，{ $limit } 的雷就多了。
brief-cases = 不管雷怎麼擺，{ $found }
brief-tally = 除去標出的地雷，還剩 { $left } 顆。
brief-none-left = 雷已經找齊，所以{ $found }
brief-used-up = { $numbers } { $many ->
        [1] 要
       *[other] 互不重疊，一共要
    } { $mines } 顆地雷，剩下的雷全在 { $cells } 裡。所以{ $found }
brief-groups = 假如 { $cell } { $mine ->
        [yes] 是地雷
       *[no] 不是地雷
    }，各組{ $over ->
        [yes] 至少要
       *[no] 最多放
    }：{ $groups }，一共 { $sum } 顆，可是剩餘雷數是 { $left }。所以它{ $mine ->
        [yes] 安全
       *[no] 是地雷
    }。
brief-flag-wrong = 那面旗插錯了。
brief-number = 這個 { $number }
brief-and = { $first } 和{ $second }
brief-answer = { $answer }後面幾頁是理由。
brief-subject = { $subject ->
        [other] 它{ $count ->
        [1] 剩下那格
       *[other] 其餘的格子
    }
        [their] 它們{ $count ->
        [1] 剩下那格
       *[other] 其餘的格子
    }
       *[cell] { $count ->
        [1] 這一格
       *[other] 這幾格
    }
    }
brief-found = { $cells }{ $verdict }：{ $sign }
brief-full-now = { $number } 還缺 { $count } 顆地雷，也只剩 { $count } 格，所以{ $found }
brief-allows = 有{ $numbers } { $many ->
        [1] 管著
       *[other] 一起管著
    }，{ $cells } 裡最多只有{ $mines }。
brief-needs = { $numbers } { $many ->
        [1] 要
       *[other] 一共要
    }{ $mines }，所以{ $found }
brief-lies-in = { $numbers } { $many ->
        [1] 的
       *[other] 一共的
    }{ $mines }就在 { $cells } { $count ->
        [1] 這一格
       *[other] 這幾格
    }裡。
brief-enough = 這樣{ $numbers } { $many ->
        [1] 就
       *[other] 就都
    }滿了，所以{ $found }
brief-impossible = 可見假設錯了，{ $found }
brief-group = { $cells } { $mines } 顆

## 沒有總雷數或只是一部分的盤面

position-only-if-whole = 這只在雷區到盤面邊緣為止時才成立。
position-cells-beyond = 其中有些格子在盤面邊緣之外，沒有顯示出來。
position-layouts-in-part = 擺法裡只畫出了數字旁邊的地雷。
position-no-total = 給出地雷總數可以推出更多。沒有總數時，機率按 { $density } 的格子有地雷來算。
position-density = 機率按 { $density } 的格子有地雷來算。
position-taken-as-cut = 這些數字不可能是完整的雷區，所以按四邊之外都還有格子來算。
position-cut = 雷區在這幾邊之外還有格子：{ $sides }。
brief-mines = { $more ->
        [yes] 另外
       *[no] { "" }
    } { $count } 顆地雷
