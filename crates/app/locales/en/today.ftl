### Today's dailies, the streak, and what a game is shared as. The page gets these from its worker.

today-new = Not played
today-playing = Under way
today-solved = Solved
today-missed = Wrong answer
today-puzzle-detail = Find one safe cell
today-won-practice = Won in { $time } (practice)
today-note = Everyone gets the same boards, and none needs a guess. New ones come at midnight.
today-past-note = You can play a past day, but that does not mend a streak.
streak-days = { $days ->
        [0] No streak yet
        [one] 1 day in a row
       *[other] { $days } days in a row
    }
streak-begin = To begin one, win a board or solve the puzzle, first time and without hints.
streak-keep = To keep it, win a board or solve the puzzle today, first time and without hints.
streak-done = Today is done. See you tomorrow!
streak-best = Your longest streak is { $days }.
calendar-tried = Tried
calendar-won = Won, outside the streak
calendar-in-streak = Won on the day
share-daily = saolei daily { $date }, { $level }{ $kind ->
        [practice] { " " }(practice)
       *[attempt] { "" }
    }
share-won = Won in { $time }
share-lost = Cleared { $share }
share-challenge = I won this Minesweeper board ({ $board }) in { $time }. Can you beat that?
share-answer = You won this Minesweeper board in { $yours }, and I took { $time }.
