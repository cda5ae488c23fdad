### The trainer and graded boards.

## Techniques

technique-basic = Basics
technique-1-1 = 1-1
technique-1-2 = 1-2
technique-1-2-1 = 1-2-1
technique-1-2-2-1 = 1-2-2-1
technique-reduction = Reduction
technique-hole = Hole
technique-triangle = Triangle
technique-subtraction = Subtraction
technique-1-3-1 = 1-3-1 corner
technique-2-2-2 = 2-2-2 corner
technique-split = Split (1>2<1)
technique-chain = Chain
technique-counting = Mine counting
technique-supposition = Supposition
technique-guess = Guessing

## Menus

train-title = Train
train-offer = New to Minesweeper? There is a course that starts from nothing.
train-lessons = Lessons
train-rated = Puzzles
train-techniques = By technique
train-rush = Rush
train-daily = Daily puzzle
train-mistakes = Your mistakes
train-coach = Coach

## Puzzles

train-lesson-title = Lesson { $number }/{ $all }: { $name }
train-solved-of = { $solved } of { $all } solved
train-score = Score { $score }, best { $best }
train-due = { $count } to go
train-rating = Your rating: { $rating }
rating-provisional = { $rating } (provisional)
ask-safe = Open a cell that you can prove is safe.
ask-guess = No cell is safe. Open the one that gives the best chance of winning the game.
ask-died = You lost a game here, and need not have.
ask-stalled = You were stuck here for a long time.
ask-guessed = You guessed here, and need not have.
ask-again = This is back because you missed it last time, now turned or mirrored.
ask-daily = You have one try.
ask-daily-again = You have tried this one, so it is not rated.
ask-penalised = That cost ten seconds. Here is the next.
result-about = The pattern: { $name }. Its rating: about { $rating }.
result-right = Right! { $about }
result-wrong = Not that one. { $about }
result-lesson-done = Right! That completes this lesson.
end-course = That was the last lesson. Rated puzzles mix all the techniques, and the coach shows which your games need.
end-rush = Time is up. You solved { $score }.
end-rush-best = Time is up. You solved { $score }: a new best!
end-daily = That was the daily puzzle. A new one comes at midnight.
end-no-mistakes = No mistakes yet. Play a few games: wherever you lose or guess needlessly, or get stuck, the position comes here.
end-mistakes-later = That is all for now. Those that you missed come back next time, turned or mirrored.
end-all-done = None is left. Play on, and any new ones will come here.
button-give-up = Show answer
button-try = Try it
button-next = Next puzzle
button-next-lesson = Next lesson
button-see-missed = See what you missed
button-why = Why
button-back = Previous
already-open = { $cell } is already open.

## Reviews

review-question = { $kind ->
        [flag] The flag on { $cell } lost this game.
        [blunder] { $cell } was provably a mine.
        [forced-guess] { $cell } was a poor guess.
       *[needless-guess] { $cell } was a needless guess.
    } Find a better move.
review-good = Yes, that is a good move.
review-not-good = No, try again.
move-flag-safe = { $cell }: the wrong flag that lost the game. The numbers proved this cell safe.
move-flag-unproved = { $cell }: the wrong flag that lost the game. Nothing proved a mine here; the chance was { $risk }.
verdict-poor = A mistake: a poor guess at { $risk } risk, which gave up { $lost } of your chance of winning. The best was { $other }, at { $best }.

## The coach

coach-analysing = Analysing your games: { $done } of { $all }...
coach-practise = Practise

## Graded boards

study-deeper = Think deeper
level-evil = Evil
setting-difficulty = Difficulty
difficulty-any = Any
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
difficulty-evil = Evil
mode-graded = { $mode } ({ $grade })
explain-difficulty = { $grade ->
        [easy] A no-guess board that one number at a time wins.
        [medium] A no-guess board on which you must compare two numbers, and never more.
        [hard] A no-guess board that needs three numbers together, and never more.
        [evil] A no-guess board that needs four or more numbers together.
       *[any] Choose a grade for a no-guess board of exactly that difficulty.
    }
grade-only-easier = Every { $size } board with { $mines } mines that was found is easier than that. Use more mines, a larger board or a lower difficulty.
grade-only-harder = Every { $size } board with { $mines } mines that was found is harder than that. Use fewer mines, a smaller board or a higher difficulty.
stats-best-graded = Best: { $grade }

## The first game

how-to-open = { $device ->
        [touch] tap it
        [terminal] click it, or go there with the arrows and press Space
        [typed] type { $row } { $column }
       *[mouse] click it
    }
how-to-flag = { $device ->
        [touch] press and hold it
        [terminal] right-click it, or go there and press f
        [typed] type f { $row } { $column }
       *[mouse] right-click it
    }
first-number = this { $number }
first-number-at = the { $number } at { $cell }
first-open = To open the cell { $cell }, { $how }.
first-read = A number counts the mines around it: to see what { $number } touches, { $how }.
first-flag = Around { $number } only { $cell } is closed, so that is its mine: to flag it, { $how }.
first-flag-again = Around { $number } only its mines are still closed: to flag { $cell }, { $how }.
first-safe = Since { $number } has { $count ->
        [1] its mine
       *[other] all its mines
    } flagged, { $cell } is safe: { $how }.
first-chord = A number with its mines flagged can open the rest at once, which is called a chord: try it on { $number }, and { $how }.
first-finish = Now open every cell that is not a mine, and you win.
first-won = You win! Those are all the rules. Next, find a safe cell on a larger board.
first-other-cell = Not like that, but no harm is done.
first-opened-mine = That was a mine, and would end a real game. Here it gets a flag.
first-flagged-safe = Nothing shows a mine there.

## Examples, hints and puzzles of several moves

train-lesson-number = Lesson { $number }/{ $all }
train-example = Example
example-wrong = That one could be a mine. Try again.
example-not-best = Another cell wins more often. Try again.
example-named = Players call this: { $name }.
ask-several = { $moves } moves in a row: open a cell that you can prove is safe.
ask-next-move = Good. Move { $number } of { $moves }: what do the new numbers prove?
puzzle-hint = Look at the marked numbers. A win after a hint gains half the rating.
puzzle-hint-cells = Look at the numbers at { $cells }.
puzzle-hint-counter = Count the mines that are left. Where can they be?
countdown-rush = Solve as many as you can in three minutes. A miss or a skip costs ten seconds.
button-hint = Hint
button-skip = Skip
button-again = Again
button-next-example = Next example

## Drills for speed

train-flash = Flash
train-clicks = Fewest clicks
train-progress = Training progress
train-strengths = Strengths by technique
countdown-flash = Find the pattern and open a safe cell, as quickly as you can.
flash-seen = { $name } in { $time }. Next!
flash-missed = missed
end-flash = { $right } of { $all } right. A right answer took you { $time }. The slow ones will come more often.
end-flash-against = { $right } of { $all } right. A right answer took you { $time }. Your last round took { $last }.
end-flash-none = None was right this time. The lessons show each of these patterns.
clicks-status = Clicks: { $clicks }
clicks-task = Open all the ticked cells in { $best } clicks. A flag is one click, and so is a chord.
clicks-task-cells = Open these cells in { $best } clicks: { $cells }. A flag is one click, and so is a chord.
clicks-not-marked = That would open a cell outside the task.
clicks-flag-first = A chord needs as many flags as its number.
clicks-beaten = { $clicks } clicks: fewer than the best known line's { $best }!
clicks-equal = { $clicks } clicks: { $proved ->
        [yes] it cannot be done in fewer
       *[no] as good as the best known line
    }!
clicks-more = You took { $clicks } clicks. The { $proved ->
        [yes] best
       *[no] best known
    } line takes { $best }.
clicks-best = The { $proved ->
        [yes] best
       *[no] best known
    } line takes { $best } clicks.
clicks-line-move = Click { $number }: { $kind ->
        [flag] flag
        [chord] chord on
       *[open] open
    } { $cell }
clicks-line-end = That is the { $proved ->
        [yes] best
       *[no] best known
    } line: { $best } clicks.
button-best-line = Show best line
button-next-region = Next
button-watch-again = Watch again
button-try-again = Try again

## The coach's headings

insight-title = Where your seconds go
insight-moments = See it in your games
insight-patterns = Your slowest patterns
insight-target-label = Target time, in seconds
coach-techniques = By technique
train-no-progress = Solve a few puzzles, and your progress will show here.
