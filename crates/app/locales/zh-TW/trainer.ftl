### 訓練、難度分級，以及標在盤面上的提示。

## 技巧

technique-basic = 數數
technique-1-1 = 11定式
technique-1-2 = 12定式
technique-1-2-1 = 121定式
technique-1-2-2-1 = 1221定式
technique-reduction = 化歸（減雷）
technique-hole = 挖坑
technique-triangle = 三角定式
technique-subtraction = 減法
technique-1-3-1 = 角131定式
technique-2-2-2 = 角222定式
technique-split = 隔行121定式
technique-chain = 連續減法
technique-counting = 數雷
technique-supposition = 假設
technique-guess = 猜雷

## 課程。每一行是一頁。

lesson-basic =
    有些格子下面藏著地雷。把沒有地雷的格子全部翻開就贏了，踩到地雷就輸。
    數字表示它周圍八格（含斜角）裡有幾顆地雷。周圍沒有地雷的格子會自動把旁邊翻開。計數器顯示還有幾顆地雷沒插旗。
    大部分時候只用兩條規則。第一條：數字是幾，周圍又正好只有幾格沒翻開，這幾格就全是地雷。可以插上旗，免得忘記。
    第二條：數字周圍的地雷找齊了，剩下的格子就都安全。下面看看怎麼用。
lesson-1-1 =
    單看一個數字判不出來，就拿兩個來比。先從邊上找兩個挨著的 1。
    第一個 1 的地雷不管在哪，都挨著第二個 1。第二個 1 已經滿了，它其餘的格子都安全。
lesson-1-2 =
    挨著的 1 和 2 有幾格是共用的。因為有 1 管著，這幾格裡最多一顆地雷。
    如果 2 自己只剩一格，另一顆地雷就在那裡。共用的那顆地雷又讓 1 滿了，1 獨有的格子就安全。
lesson-1-2-1 =
    貼著一排未開格的 121，就是從兩頭各用一次 12。
    記住形狀就行：兩個 1 對著的是地雷，2 對著的安全。
lesson-1-2-2-1 =
    貼著一排未開格的 1221，也是從兩頭各用一次 12。
    這回兩個 2 對著的是地雷，兩個 1 對著的安全。
lesson-reduction =
    定式常常不是一眼就能看出來的。先把每個數字減去它周圍已知的地雷。
    挨著一面旗的 2 就相當於 1。所以 232 可能就是 121，12 可能就是 11。
lesson-hole =
    在一排未開格中間翻開一格，就挖出了一個坑。假如坑裡是 1，它後面的數字也只缺一顆地雷。
    這顆地雷不在坑的這一側，就在那一側，坑裡的 1 已經滿了。前方幾格都安全。
lesson-triangle =
    在拐角處，兩個挨著的數字可以共用三格。
    比法和前面一樣：兩個數字缺的地雷一樣多，其中一個又沒有別的格子，另一個獨有的格子就安全；哪個缺得多，多出的地雷就在它獨有的格子裡。
lesson-subtraction =
    前面的定式其實都是同一條規則。只要兩個數字有共用的格子就能用，中間隔著一格也行。
    大數減小數，差是幾，大數又正好獨有幾格，這幾格就全是地雷，小數獨有的格子則都安全。
lesson-1-3-1 =
    現在要同時看三個數字：角上一個 3，兩邊各一個 1。
    每個 1 最多分給 3 一顆地雷，第三顆只能在兩個 1 都挨不著的角上。
lesson-2-2-2 =
    三個 2 圍成一個角。外側的 2 各自只有一格是獨有的，所以各有至少一顆地雷挨著中間的 2。
    中間的 2 這就滿了：角上那格安全，外側兩個 2 獨有的格子是地雷。
lesson-split =
    有時 2 周圍的格子正好分屬兩個 1，這兩個 1 不一定緊挨著它。
    每個 1 只容得下一顆地雷，2 只能兩邊各拿一顆。兩個 1 都滿了，它們其餘的格子都安全。
lesson-chain =
    把格子分組來想：「這幾格裡有一顆地雷」。從一個數字得到的組，可以從下一個數字裡減掉。
    從兩頭往中間推，直到某個數字把幾組連起來。這幾組要是湊滿了它，它其餘的格子就安全。
lesson-counting =
    到了殘局，數字可能不夠用，但剩餘地雷數也是一個數字，它管著所有未開格。
    找幾個未開格互不重疊的數字，把它們缺的地雷加起來。要是正好等於剩餘地雷數，別的格子就都安全。
lesson-supposition =
    別的辦法都不行，就試一試：假設某一格是地雷（或不是地雷），順著數字往下推。
    推到某個數字的地雷多了或少了，就說明假設錯了。最好從同時挨著幾個數字的格子入手。
lesson-guess =
    有時確實判不出來。兩格裡有一顆地雷，而且以後也不會有數字能區分，這叫死猜（二選一），不如馬上就猜。
    其他時候優先選風險低的，但也要想想翻開後能看到什麼。只可能開出一種數字的格子給不了新線索，之後還得再猜。
    所以最好的猜法是讓整局勝率最高，不一定是選最安全的那格。
lesson-summary = 圖中是這裡能判出的全部結果。下面自己試試吧。
lesson-summary-cells = 這裡能判出的安全格：{ $safe }。下面自己試試吧。

## 選單

train-title = 訓練
train-offer = 第一次玩踩地雷？這裡有從零開始的課程。
train-lessons = 課程
train-rated = 判雷題
train-techniques = 專項練習
train-rush = 限時衝刺
train-daily = 每日一題
train-mistakes = 錯題本
train-coach = 教練
menu-lessons = 從規則學到猜雷：共 { $all } 課，已完成 { $done } 課
menu-rated = 按你的等級分出題，目前 { $rating }
menu-techniques = 專練一種定式
menu-rush = 限時三分鐘，答錯扣十秒
menu-rush-best = 限時三分鐘，最好成績 { $best } 題
menu-daily = 所有人做同一道題
menu-mistakes = 你自己對局裡的盤面
menu-coach = 哪裡常漏判，接下來練什麼
menu-lesson-done = 已完成

## 做題

train-lesson-title = 第 { $number }/{ $all } 課：{ $name }
train-solved-of = 做對 { $solved }/{ $all } 題
train-score = 得分 { $score }，最好成績 { $best }
train-due = 還剩 { $count } 題
train-rating = 等級分：{ $rating }
ask-safe = 請翻開一個能確定安全的格子。
ask-guess = 沒有安全的格子了。請翻開整局勝率最高的那一格。
ask-died = 你在這裡踩了雷，本來可以避免。
ask-stalled = 你在這裡卡了很久。
ask-guessed = 你在這裡猜了，其實不用猜。
ask-again = 這題上次沒做對，所以旋轉或翻轉後再來一次。
ask-daily-again = 這題你已經做過，這次不計分。
ask-penalised = 答錯了，扣十秒。請看下一題。
result-about = { $name }，難度約 { $rating } 分。
result-right = 答對了！{ $about }
result-wrong = 不是這一格。{ $about }
result-lesson-done = 答對了！這一課學完了。
end-course = 這是最後一課。判雷題會把各種技巧混在一起考，教練會告訴你實戰中該補哪一項。
end-rush = 時間到，做對 { $score } 題。
end-rush-best = 時間到，做對 { $score } 題，重新整理了紀錄！
end-daily = 每日一題做完了，UTC 零點換新題。
end-no-mistakes = 還沒有錯題。先去玩幾局吧：本可避免的踩雷、不必要的猜雷和卡住的盤面都會收到這裡。
end-mistakes-later = 這次就到這裡。沒做對的題下次會旋轉或翻轉後再出現。
end-all-done = 都做完了。繼續玩吧，新的錯題會收到這裡。
button-give-up = 看答案
button-try = 開始練習
button-next = 下一題
button-next-lesson = 下一課
button-see-missed = 看看錯題
button-why = 為什麼
button-back = 上一步
already-open = { $cell } 已經翻開了。

## 標在盤面上的擺法和勝率

layout-not-proved = { $cell } 可能是地雷：圖中的擺法就符合所有數字。它有 { $risk } 的風險，判出來的才算數。
layout-always-mine = { $cell } 是地雷：圖中是一種擺法，其他符合數字的擺法也都一樣。
layout-with = { $cell } 判不出來，風險是 { $risk }。圖中的擺法符合所有數字，這一格是地雷。
layout-without = 這種擺法也符合，而 { $cell } 不是地雷。
layout-either = { $cell } 判不出來：符合數字的擺法裡，它有時是地雷，有時不是。風險是 { $risk }。
layout-too-wide = 沒能判出 { $cell }。盤面太複雜，算不完，風險估計為 { $risk }。
wins-shown = 格子上的數是先開這一格、之後步步走對的整局勝率，最高 { $best }。
wins-yours = 你選的是 { $win }。
wins-not-safest = { $cell } 最好。它的風險是 { $risk }，最安全的格子只有 { $least }，但它開出的數字能讓後面少猜。
wins-safest = { $cell } 最好：風險最低，只有 { $risk }，整局勝率也最高。

## 標在盤面上的推理。數字或一組格子用字母表示，如 [A]。

brief-named = { $name }：{ $text }
brief-look = 看看 { $clues }。
brief-look-marked = 看看標出的數字。
brief-look-beside = 看看標出的數字旁邊。
brief-cells = { $count ->
        [1] { $letter }
       *[other] { $letter }
    }
brief-full = { $clue } { $more ->
        [yes] 還缺的
       *[no] 周圍的
    } { $count } 顆地雷只能是 { $cells }。
brief-met = { $clue } { $count ->
        [0] 周圍沒有地雷
       *[other] 已經滿了
    }，{ $so }。
brief-surplus = { $limits } { $limiting ->
        [1] 限定
       *[other] 合起來限定
    }了 { $cells } 裡最多 { $most } 顆地雷，而 { $needy } { $many ->
        [1] 要
       *[other] 一共要
    } { $mines } 顆，{ $so }。
brief-subset = { $needy } { $many ->
        [1] 缺的
       *[other] 共缺的
    } { $mines } 顆地雷在 { $cells } 裡，{ $limits } 也就滿了，{ $so }。
brief-suppose = 假設 { $cell } { $mine ->
        [yes] 是地雷
       *[no] 不是地雷
    }。
brief-broken = 這樣 { $clue } 的地雷就{ $over ->
        [yes] 多了
       *[no] 不夠了
    }，{ $so }。
brief-clash = 這樣要湊滿 { $needy }，{ $limit } 的地雷就多了，{ $so }。
brief-cases = 不管地雷怎麼擺結果都一樣，{ $so }。
brief-tally = 除去標出的地雷，還剩 { $left } 顆。
brief-none-left = 地雷已經找齊，{ $so }。
brief-used-up = { $clues } { $many ->
        [1] 要
       *[other] 周圍的未開格互不重疊，一共要
    } { $mines } 顆地雷，正好用完，{ $so }。
brief-groups = { $supposed }，各組{ $over ->
        [yes] 至少要
       *[no] 最多放
    } { $groups } = { $sum } 顆，可是剩餘地雷數是 { $left }，{ $so }。
brief-flag-wrong = 那面旗插錯了。

## 覆盤

review-question = { $kind ->
        [flag] 這局輸在 { $cell } 的旗上。
        [blunder] { $cell } 可以推出是地雷。
        [forced-guess] { $cell } 猜得不好。
       *[needless-guess] { $cell } 其實不用猜。
    }請找一步更好的。
review-good = 對，這一步很好。
review-not-good = 不對，再想想。
move-flag-safe = { $cell }：這局就輸在這面旗上，從數字可以推出這一格安全。
move-flag-unproved = { $cell }：這局就輸在這面旗上，當時判不出這裡是地雷，機率是 { $risk }。
verdict-poor = 失誤：猜得不好，風險 { $risk }，白白丟掉了 { $lost } 的勝算。最好猜 { $other }，風險 { $best }。

## 教練

coach-no-games = 教練要看你的對局。先玩幾局再來吧。
coach-nothing = 最近的對局裡沒有漏判，也沒有卡住。試試更難的盤面或判雷題吧。
coach-next-fatal = 接下來練：{ $name }。最近有 { $count } 局因此踩雷。
coach-next-pauses = 接下來練：{ $name }。最近在這上面卡了 { $count } 次。
coach-next-missed = 接下來練：{ $name }。最近遇到 { $seen } 次，漏判 { $missed } 次。
coach-games = 根據 { $games } 局統計。「遇到」指這種技巧是當時最簡單的走法。
coach-analysing = 正在分析對局：{ $done }/{ $all }……
coach-practise = 去練習
coach-technique = 技巧
coach-seen = 遇到
coach-missed = 漏判
coach-fatal = 踩雷
coach-pauses = 卡住
coach-median = 時間中位數
coach-trend = 趨勢
coach-better = 進步
coach-steady = 持平
coach-worse = 退步

## 難度分級

level-evil = 地獄
setting-difficulty = 推理難度
difficulty-any = 不限
difficulty-easy = 簡單
difficulty-medium = 中等
difficulty-hard = 困難
difficulty-evil = 地獄
mode-graded = { $mode }（{ $grade }）
explain-difficulty = { $grade ->
        [easy] 無猜，每次只看一個數字就能掃完。
        [medium] 無猜，需要比較兩個數字，不會更多。
        [hard] 無猜，需要同時看三個數字，不會更多。
        [evil] 無猜，需要同時看四個或更多數字。
       *[any] 選一個難度，就會生成正好是這個難度的無猜盤面。
    }
grade-only-easier = { $size }、{ $mines } 顆地雷只找得到更簡單的盤面。請增加雷數、加大盤面或降低難度。
grade-only-harder = { $size }、{ $mines } 顆地雷只找得到更難的盤面。請減少雷數、縮小盤面或提高難度。
stats-best-graded = 最快（{ $grade }）
