### 訓練和難度分級。

## 技巧

technique-basic = 基礎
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

## 做題

train-lesson-title = 第 { $number }/{ $all } 課：{ $name }
train-solved-of = 做對 { $solved }/{ $all } 題
train-score = 得分 { $score }，最好成績 { $best }
train-due = 還剩 { $count } 題
train-rating = 等級分：{ $rating }
rating-provisional = { $rating }（暫定）
ask-safe = 請翻開一個能確定安全的格子。
ask-guess = 沒有安全的格子了。請翻開整局勝率最高的那一格。
ask-died = 你在這裡踩了雷，本來可以避免。
ask-stalled = 你在這裡卡了很久。
ask-guessed = 你在這裡猜了，其實不用猜。
ask-again = 這題上次沒做對，所以旋轉或翻轉後再來一次。
ask-daily = 只有一次機會。
ask-daily-again = 這題你已經做過，這次不計分。
ask-penalised = 沒答對，扣十秒。請看下一題。
result-about = { $name }，難度約 { $rating } 分。
result-right = 答對了！{ $about }
result-wrong = 不是這一格。{ $about }
result-lesson-done = 答對了！這一課學完了。
end-course = 這是最後一課。判雷題會把各種技巧混在一起考，教練會告訴你實戰中該補哪一項。
end-rush = 時間到，做對 { $score } 題。
end-rush-best = 時間到，做對 { $score } 題，刷新了紀錄！
end-daily = 每日一題做完了，零點換新題。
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

coach-analysing = 正在分析對局：{ $done }/{ $all }……
coach-practise = 去練習

## 難度分級

study-deeper = 深入計算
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

## 第一局

how-to-open = { $device ->
        [touch] 點它一下
        [terminal] 用左鍵點它，或用方向鍵移過去再按空格
        [typed] 輸入 { $row } { $column }
       *[mouse] 用左鍵點它
    }
how-to-flag = { $device ->
        [touch] 長按它
        [terminal] 用右鍵點它，或移過去再按 f
        [typed] 輸入 f { $row } { $column }
       *[mouse] 用右鍵點它
    }
first-number = 這個 { $number }
first-number-at = { $cell } 的 { $number }
first-open = 請翻開 { $cell } 這一格：{ $how }。
first-read = 數字表示它周圍有幾顆地雷。想看{ $number } 挨著哪些格子，就{ $how }。
first-flag = { $number } 周圍只有 { $cell } 沒翻開，那就是地雷。給它插旗：{ $how }。
first-flag-again = { $number } 周圍沒翻開的都是地雷。給 { $cell } 插旗：{ $how }。
first-safe = { $number } 的 { $count } 顆地雷已經插了旗，所以 { $cell } 安全：{ $how }。
first-chord = 雷都插了旗的數字，能一次翻開周圍其餘的格子，這叫快速翻開。用{ $number } 試試：{ $how }。
first-finish = 現在把不是地雷的格子全部翻開，你就贏了。
first-won = 你贏了！規則就這麼多。接下來到大一點的雷區裡找安全格。
first-other-cell = 不是這樣，不過沒關係。
first-opened-mine = 那是地雷，真正的對局裡就輸了。這裡先幫你插上旗。
first-flagged-safe = 沒有數字說明那裡是地雷。

## 例題、提示和多步題

train-lesson-number = 第 { $number }/{ $all } 課
train-example = 例題
example-wrong = 那一格可能是地雷。再試試。
example-not-best = 還有勝率更高的格子。再試試。
example-named = 這種技巧叫「{ $name }」。
ask-several = 連續 { $moves } 步：請翻開一個能確定安全的格子。
ask-next-move = 對。第 { $number }/{ $moves } 步：新翻開的數字又能判出什麼？
puzzle-hint = 看看標出的數字。看過提示再答對，等級分只加一半。
puzzle-hint-cells = 看看 { $cells } 的數字。
puzzle-hint-counter = 數一數還剩幾顆地雷：它們可能在哪裡？
countdown-rush = 三分鐘內儘量多做。答錯或跳過扣十秒。
button-hint = 提示
button-skip = 跳過
button-again = 再來一次
button-next-example = 下一個例題

## 提速練習

train-flash = 閃認
train-clicks = 最少點擊
train-progress = 訓練進展
train-strengths = 各項技巧的強弱
countdown-flash = 儘快認出定式，翻開一個安全格。
flash-seen = { $name }，用時 { $time }。下一個！
flash-missed = 沒答對
end-flash = 答對 { $right }/{ $all }，每個定式 { $time }。認得慢的會更常出現。
end-flash-against = 答對 { $right }/{ $all }，每個定式 { $time }。上一輪是 { $last }。
end-flash-none = 這一輪都沒答對。課程裡有每個定式的講解。
clicks-status = 點擊：{ $clicks }
clicks-task = 用 { $best } 次點擊翻開所有打勾的格子。插旗算一次，快速翻開也算一次。
clicks-task-cells = 用 { $best } 次點擊翻開這些格子：{ $cells }。插旗算一次，快速翻開也算一次。
clicks-not-marked = 那樣會翻開題目以外的格子。
clicks-flag-first = 周圍的旗和數字一樣多，才能快速翻開。
clicks-beaten = { $clicks } 次點擊，比已知最好的 { $best } 次還少！
clicks-equal = { $clicks } 次點擊，{ $proved ->
        [yes] 不可能更少了
       *[no] 追平了已知最好的走法
    }！
clicks-more = 你用了 { $clicks } 次點擊。{ $proved ->
        [yes] 最優
       *[no] 已知最好
    }的走法是 { $best } 次。
clicks-best = { $proved ->
        [yes] 最優
       *[no] 已知最好
    }的走法是 { $best } 次點擊。
clicks-line-move = 第 { $number } 下：{ $kind ->
        [flag] 插旗
        [chord] 快速翻開
       *[open] 翻開
    } { $cell }
clicks-line-end = 這就是{ $proved ->
        [yes] 最優
       *[no] 已知最好
    }的走法，共 { $best } 次點擊。
button-best-line = 看最優走法
button-next-region = 下一題
button-watch-again = 再看一遍
button-try-again = 再試一次

## 教練頁的標題

insight-title = 時間花在哪裡
insight-moments = 到你的對局裡看看
insight-patterns = 你最費時的定式
insight-target-label = 目標時間（秒）
coach-techniques = 各項技巧
train-no-progress = 做幾道題，這裡就會顯示你的進展。
