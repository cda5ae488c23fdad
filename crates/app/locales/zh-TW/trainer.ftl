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
ask-penalised = 答錯了，扣十秒。請看下一題。
result-about = { $name }，難度約 { $rating } 分。
result-right = 答對了！{ $about }
result-wrong = 不是這一格。{ $about }
result-lesson-done = 答對了！這一課學完了。
end-course = 這是最後一課。判雷題會把各種技巧混在一起考，教練會告訴你實戰中該補哪一項。
end-rush = 時間到，做對 { $score } 題。
end-rush-best = 時間到，做對 { $score } 題，重新整理了紀錄！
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
