### Today's dailies, the streak, and what a game is shared as. The page gets these from its worker.

today-new = 还没玩
today-playing = 进行中
today-solved = 已答对
today-missed = 答错了
today-puzzle-detail = 找出一个安全的格子
today-won-practice = { $time }获胜（练习）
today-note = 人人都是同样的雷图，而且都不用猜。每天零点更新。
today-past-note = 过去的日子也能玩，但不能补回连续天数。
streak-days = { $days ->
        [0] 还没有连续纪录
       *[other] 已连续 { $days } 天
    }
streak-begin = 不用提示、一次赢下任意一张图或答对题目，就能开始。
streak-keep = 今天不用提示、一次赢下任意一张图或答对题目，就能保持。
streak-done = 今天完成了，明天见！
streak-best = 最长纪录是 { $days } 天。
calendar-tried = 试过
calendar-won = 赢了，但不计入连续天数
calendar-in-streak = 当天获胜
share-daily = 扫雷每日挑战 { $date }，{ $level }{ $kind ->
        [practice] （练习）
       *[attempt] { "" }
    }
share-won = { $time }获胜
share-lost = 扫完了 { $share }
share-challenge = 这张扫雷图（{ $board }）我用了 { $time }，你能更快吗？
share-answer = 这张扫雷图你用了 { $yours }，我用了 { $time }。
