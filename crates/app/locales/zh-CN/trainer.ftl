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
ask-penalised = 答错了，扣十秒。请看下一题。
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
