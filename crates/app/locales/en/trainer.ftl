### The trainer, graded boards, and hints on a drawn board.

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

## Lessons. Each line is a page.

lesson-basic =
    Mines hide under some of the closed cells. You win by opening all the others, and lose if you open a mine.
    A number says how many of the eight cells around it, corners included, are mines. A zero has none, so its neighbours open by themselves. The counter shows the mines with no flag yet.
    Two rules do most of the work. If a number touches only that many closed cells, they are all mines. You can flag them, so as not to forget.
    And once a number has all its mines, its other cells are safe. Here are both at work.
lesson-1-1 =
    When no single number helps, compare two. Look for two 1s side by side, starting from an edge.
    The first 1's mine is in cells that the second also touches. So the second is satisfied, and its other cells are safe.
lesson-1-2 =
    A 1 beside a 2 shares some cells with it. Those hold at most one mine, since the 1 allows no more.
    If the 2 has just one cell of its own, its second mine is there. The shared cells then satisfy the 1, whose own cells are safe.
lesson-1-2-1 =
    1-2-1 along a wall of closed cells is a 1-2 from each end.
    Learn it by sight: the mines are next to the 1s, and the cell next to the 2 is safe.
lesson-1-2-2-1 =
    1-2-2-1 along a wall is also a 1-2 from each end.
    This time the mines are next to the 2s, and the cells next to the 1s are safe.
lesson-reduction =
    Patterns often come in disguise. Take from each number the mines that it is known to touch.
    A 2 beside a flag acts as a 1. So 2-3-2 may really be 1-2-1, and 1-2 may be 1-1.
lesson-hole =
    A cell opened in a wall makes a hole. Suppose it shows a 1, and the number behind it needs one mine too.
    That mine is on one side of the hole or the other, and satisfies the hole's 1. The cells ahead are all safe.
lesson-triangle =
    Around a corner, two numbers side by side can share three cells.
    Compare them as before. If they need as many mines, and one has no other cell, the other's own cells are safe. If one needs more, the extra mines go in its own cells.
lesson-subtraction =
    All the patterns so far are one rule, which works for any two numbers that share cells, even with a gap between them.
    Subtract the smaller from the larger. If the larger has just that many cells of its own, they are mines, and the smaller's own cells are safe.
lesson-1-3-1 =
    Now three numbers at once. A 3 stands on a corner, with a 1 on each side.
    Each 1 allows the 3 one mine. The third must be in the corner cell, which neither touches.
lesson-2-2-2 =
    Three 2s stand around a corner. Each outer 2 has one cell of its own, so it puts at least one mine beside the middle 2.
    That satisfies the middle 2. The corner cell is safe, and the outer 2s' own cells are mines.
lesson-split =
    Sometimes a 2's cells divide between two 1s, which need not be next to it.
    Each 1 allows only one mine, so the 2 must take one from each. Both 1s are satisfied, and their other cells are safe.
lesson-chain =
    Think in groups: "these cells hold one mine". A group from one number can be taken off the next.
    Work in from both ends until a number joins the groups. If they give it all its mines, its other cells are safe.
lesson-counting =
    Near the end the numbers may run out, but the mine counter is one more number. It touches every closed cell.
    Find numbers that share no cells, and add up what they need. If that is all the mines left, every other cell is safe.
lesson-supposition =
    When nothing else works, try it out. Suppose that a cell is a mine, or safe, and follow the numbers from there.
    If some number ends up with too many mines or too few, the supposition was wrong. Start with a cell that several numbers touch.
lesson-guess =
    Sometimes nothing can be proved. If two cells share one mine and no number could ever tell them apart, guess at once: waiting will not help.
    Otherwise prefer a low risk, but ask what the cell would show. One that can show only one number teaches nothing, and leaves you guessing again.
    So the best guess is the one that wins the game most often, which is not always the safest.
lesson-summary = And this is all that can be proved here. Now try some yourself.
lesson-summary-cells = In all, these are safe: { $safe }. Now try some yourself.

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
menu-lessons = From the rules to good guessing: { $done } of { $all } done
menu-rated = They follow your rating, which is { $rating }
menu-techniques = Drill one pattern
menu-rush = Three minutes; a wrong answer costs ten seconds
menu-rush-best = Three minutes; your best is { $best }
menu-daily = The same for everyone
menu-mistakes = Positions from your own games
menu-coach = What you miss, and what to practise next
menu-lesson-done = done

## Puzzles

train-lesson-title = Lesson { $number }/{ $all }: { $name }
train-solved-of = { $solved } of { $all } solved
train-score = Score { $score }, best { $best }
train-due = { $count } to go
train-rating = Your rating: { $rating }
ask-safe = Open a cell that you can prove is safe.
ask-guess = No cell is safe. Open the one that gives the best chance of winning the game.
ask-died = You lost a game here, and need not have.
ask-stalled = You were stuck here for a long time.
ask-guessed = You guessed here, and need not have.
ask-again = This is back because you missed it last time, now turned or mirrored.
ask-daily-again = You have tried this one, so it is not rated.
ask-penalised = Wrong: ten seconds off. Here is the next.
result-about = { $name }, rated about { $rating }.
result-right = Right! { $about }
result-wrong = Not that one. { $about }
result-lesson-done = Right! That completes this lesson.
end-course = That was the last lesson. Rated puzzles mix all the techniques, and the coach shows which your games need.
end-rush = Time is up. You solved { $score }.
end-rush-best = Time is up. You solved { $score }: a new best!
end-daily = That was the daily puzzle. A new one comes at midnight UTC.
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

## Layouts and chances, shown on the board

layout-not-proved = { $cell } could be a mine, as in this layout, which fits every number. Its risk is { $risk }, and only proof counts.
layout-always-mine = { $cell } is a mine in this layout, and in every other that fits the numbers.
layout-with = { $cell } could be either; its risk is { $risk }. Here is a layout that fits, with a mine there.
layout-without = And this layout fits too, with no mine at { $cell }.
layout-either = { $cell } could be either: some layouts that fit have a mine there and some do not. Its risk is { $risk }.
layout-too-wide = Nothing was proved about { $cell }. The position is too wide to count, and its risk is estimated at { $risk }.
wins-shown = Each figure is the chance of winning the game if you open that cell and then play perfectly. The best is { $best }.
wins-yours = Yours is { $win }.
wins-not-safest = { $cell } is best, though its risk is { $risk } and the safest cell's only { $least }. What it shows leaves less to guess afterwards.
wins-safest = { $cell } is best. Its risk, { $risk }, is the lowest, and no cell leads to a better ending.

## Steps on a drawn board. A number or a group of cells is named by its letter, as [A].

brief-named = { $name }: { $text }
brief-look = Look at { $clues }.
brief-look-marked = Look at the marked numbers.
brief-look-beside = Look next to the marked numbers.
brief-cells = { $count ->
        [1] { $letter }
       *[other] the { $letter } cells
    }
brief-full = Only { $cells } can hold { $clue }'s { $more ->
        [yes] { "last " }
       *[no] { "" }
    }{ $count ->
        [1] mine
       *[other] { $count } mines
    }.
brief-met = { $clue } has { $count ->
        [0] no mines
        [1] its mine
       *[other] all its mines
    }, { $so }.
brief-surplus = { $limits } { $limiting ->
        [1] allows
       *[other] allow
    } only { $most } in { $cells }. { $needy } { $many ->
        [1] needs
       *[other] need
    } { $mines }, { $so }.
brief-subset = { $needy } { $many ->
        [1] puts
       *[other] put
    } { $mines ->
        [1] a mine
       *[other] { $mines } mines
    } in { $cells }. That satisfies { $limits }, { $so }.
brief-suppose = Suppose { $cell } were { $mine ->
        [yes] a mine
       *[no] safe
    }.
brief-broken = Then { $clue } would have too { $over ->
        [yes] many
       *[no] few
    } mines, { $so }.
brief-clash = Then satisfying { $needy } would give { $limit } too many, { $so }.
brief-cases = Every way to place the mines agrees, { $so }.
brief-tally = Besides the marked mines, { $left ->
        [0] none is
        [1] 1 is
       *[other] { $left } are
    } left.
brief-none-left = Every mine is found, { $so }.
brief-used-up = { $clues } { $many ->
        [1] needs
       *[other] share no cell and need
    } { $mines ->
        [1] the last mine
       *[other] all { $mines } that are left
    }, { $so }.
brief-groups = { $supposed }, the groups would hold at { $over ->
        [yes] least
       *[no] most
    } { $groups } = { $sum }. The count is { $left }, { $so }.
brief-flag-wrong = Your flag there is wrong.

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

coach-no-games = The coach learns from your games. Finish a few, and come back.
coach-nothing = Your latest games show no misses and no long pauses. Try harder boards, or rated puzzles.
coach-next-fatal = Practise next: { $name }. Missing it lost you { $count ->
        [1] one
       *[other] { $count }
    } of your latest games.
coach-next-pauses = Practise next: { $name }. It held you up { $count ->
        [1] once
       *[other] { $count } times
    } in your latest games.
coach-next-missed = Practise next: { $name }. You missed { $missed } of { $seen } in your latest games.
coach-games = From { $games ->
        [1] one game
       *[other] { $games } games
    }. "Seen" is how often a technique was the easiest way on.
coach-analysing = Analysing your games: { $done } of { $all }...
coach-practise = Practise
coach-technique = Technique
coach-seen = Seen
coach-missed = Missed
coach-fatal = Fatal
coach-pauses = Long pauses
coach-median = Median
coach-trend = Trend
coach-better = better
coach-steady = steady
coach-worse = worse

## Graded boards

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
