### Today's dailies, the streak, and what a game is shared as. The page gets these from its worker.

today-new = 還沒玩
today-playing = 進行中
today-solved = 已答對
today-missed = 答錯了
today-puzzle-detail = 找出一個安全的格子
today-won-practice = { $time }獲勝（練習）
today-note = 人人都是同樣的盤面，而且都不用猜。每天零點更新。
today-past-note = 過去的日子也能玩，但不能補回連續天數。
streak-days = { $days ->
        [0] 還沒有連續紀錄
       *[other] 已連續 { $days } 天
    }
streak-begin = 不用提示、一次贏下任一盤面或答對題目，就能開始。
streak-keep = 今天不用提示、一次贏下任一盤面或答對題目，就能保持。
streak-done = 今天完成了，明天見！
streak-best = 最長紀錄是 { $days } 天。
calendar-tried = 試過
calendar-won = 贏了，但不計入連續天數
calendar-in-streak = 當天獲勝
share-daily = 踩地雷每日挑戰 { $date }，{ $level }{ $kind ->
        [practice] （練習）
       *[attempt] { "" }
    }
share-won = { $time }獲勝
share-lost = 掃完了 { $share }
share-challenge = 這個踩地雷盤面（{ $board }）我用了 { $time }，你能更快嗎？
share-answer = 這個踩地雷盤面你用了 { $yours }，我用了 { $time }。
