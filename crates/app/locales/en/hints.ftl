
## Hints: names and lists. A cell is written (row,column).

hint-clue = the { $number } at { $cell }
hint-list = { $first }, { $second }
hint-and = { $first } and { $second }
hint-or = { $first } or { $second }
hint-more-cells = { $first } and { $count } more
hint-more-clues = { $first } and { $count } other numbers

## Hints: the first two pages.

hint-safe-exists = There is a safe cell.
hint-answer = { $cell } is safe.
hint-answer-mine = { $cell } is a mine.
hint-look = Look at { $clues }{ $count ->
        [1] . How many mines does it still need?
       *[other] . Where can their mines be?
    }
hint-look-total = Count the mines that are left. Where can they be?
hint-look-total-and = Count the mines that are left, and look at { $clues }.
hint-flags-right = { $count ->
        [1] Your flag on { $cells } is right.
       *[other] Your flags on { $cells } are right.
    }

## Hints: parts of sentences. $more is "yes" if a number has some of its mines already, and
## $supposed if the step only follows from a supposition.

hint-are-safe = { $supposed ->
        [yes] would be safe
       *[no] { $count ->
            [1] is safe
           *[other] are safe
        }
    }
hint-are-mines = { $supposed ->
        [yes] { $count ->
            [1] would be a mine
           *[other] would be mines
        }
       *[no] { $count ->
            [1] is a mine
           *[other] are mines
        }
    }
hint-so = so { $cells } { $verdict }
hint-rest = other closed { $count ->
        [1] cell
       *[other] cells
    } { $verdict }: { $cells }
hint-mines = { $count }{ $more ->
        [yes] { " more" }
       *[no] { "" }
    } { $count ->
        [1] mine
       *[other] mines
    }

## Hints: one number.

hint-zero = { $clue } has no mine around it, { $so }.
hint-full = { $clue } touches only { $count ->
        [1] one closed cell
       *[other] { $count } closed cells
    }, { $so }.
hint-full-now = { $clue } needs { $mines } and has only { $count ->
        [1] one cell left for it
       *[other] { $count } cells left for them
    }, { $so }.
hint-met = { $clue } already has { $count ->
        [1] its mine
        [2] both its mines
       *[other] all { $count } of its mines
    }, at { $mines }. So its { $rest }.

## Hints: numbers compared.

hint-reduction = Reduction: minus known mines, this is a { $name }.
hint-technique = Pattern: { $name }.
hint-at-most = { $clues } { $count ->
        [1] needs
       *[other] together need
    } only { $mines }, so { $cells } can hold at most { $most }.
hint-surplus = { $clue } needs { $mines } and has just { $count ->
        [1] one cell
       *[other] { $count } cells
    } besides those, { $so }.
hint-surplus-sum = { $clues } cannot share a mine. They need { $mines } and have just { $count ->
        [1] one cell
       *[other] { $count } cells
    } besides those, { $so }.
hint-lie-in = { $clue } has its { $more ->
        [yes] { "last " }
       *[no] { "" }
    }{ $count ->
        [1] mine in
       *[other] { $count } mines among
    } { $cells }.
hint-sum = { $clues } cannot share a mine, so they need { $mines } in all.
hint-fills = { $count ->
        [1] Wherever it is, it also counts
       *[other] Wherever those mines are, they also count
    } as the { $more ->
        [yes] { "last " }
       *[no] { "" }
    }{ $count ->
        [1] mine
       *[other] { $count } mines
    } of { $clue }. So that { $number }'s { $rest }.
hint-fills-all = Each also counts for { $clues }, which together need just { $count }{ $more ->
        [yes] { " more" }
       *[no] { "" }
    }. So their { $rest }.

## Hints: suppositions.

hint-suppose = { $again ->
        [yes] On top of that, suppose
       *[no] Suppose
    } { $cell } were { $mine ->
        [yes] a mine
       *[no] safe
    }, and see what would follow.
hint-then = { $turn ->
        [1] Then
        [2] Next,
       *[other] After that,
    } { $sentence }
hint-too-many = But then { $clue } would touch { $count ->
        [1] a mine
       *[other] { $count } mines
    }: { $cells }.
hint-too-few = But then { $clue } would have { $count ->
        [0] no cell left for a mine
        [1] room for only 1 mine
       *[other] room for only { $count } mines
    }.
hint-clash = But then { $needy } could not get its mines without giving { $limit } too many.
hint-impossible = That is impossible, so { $cell } { $verdict }.
hint-cases = There are too many cases to list, but in every way of placing mines that fits, { $cell } { $verdict }.

## Hints: counting the mines left.

hint-tally = Count the mines that the numbers prove. Of { $total } in all, that makes { $found } found, { $left } left.
hint-none-left = With every mine found, the { $rest }.
hint-uses-up = { $clue } needs { $mines }, which is all that is left. So the cells that it does not touch get none, and { $cells } { $verdict }.
hint-use-up = That is all that is left. So the cells that they do not touch get none, and { $cells } { $verdict }.
hint-if = If { $cell } were { $mine ->
        [yes] a mine
       *[no] safe
    }
hint-groups = { $supposed }, count the mines in groups.
hint-group-of = By { $clue }, at { $over ->
        [yes] least
       *[no] most
    } { $mines } would be in { $cells }.
hint-group = At { $over ->
        [yes] least
       *[no] most
    } { $mines } can be in { $cells }.
hint-groups-sum = That makes at { $over ->
        [yes] least
       *[no] most
    } { $sum }, but the count is { $left }.
hint-count-too-many = { $supposed }, every way to satisfy the numbers would take at least { $least ->
        [1] 1 mine
       *[other] { $least } mines
    }, with only { $left } left.
hint-count-too-few = { $supposed }, then however you tried, the numbers would let you place at most { $most } of the { $left } left.
hint-count-gap = { $supposed }, the numbers could be satisfied with more mines or with fewer, but never with just the { $left } left.
hint-flag-wrong = The flag on { $cell } is wrong.

## Hints: guesses.

hint-must-guess = You have to guess: no cell can be proved safe.
hint-must-start = You have to guess: nothing is open yet, so there is nothing to reason from.
hint-none-found = No safe cell found. This position is too tangled to work out in full, so there may still be one.
hint-look-beside = Look at the cells next to { $clues }.
hint-look-away = Look away from the numbers: the best cell to try touches none of them.
hint-look-anywhere = Before the first click, every cell is as risky as any other.
hint-start = Start at { $cell }. Unless the game protects your first click, its risk is { $risk }.
hint-guess = The best guess is { $cell }: its chance of being a mine is { $risk }.
hint-guess-estimate = Try { $cell }: its chance of being a mine is estimated at { $risk }.
hint-why-safest = No cell is safer.
hint-why-unavoidable = It is a 50/50 whatever you do, so you may as well take it now.
hint-why-endgame = With every ending worked out, no other cell wins more often.
hint-why-lookahead = It is not the safest cell, but what it shows is worth the extra risk.
hint-wins = Best play wins { $wins } of games from here.

## Impossible positions. These follow the file's name and a colon.

hint-conflict-clue = this position is impossible: { $clue } touches { $count ->
        [0] no closed cell
        [1] only one closed cell
       *[other] only { $count } closed cells
    }. Check that number and the cells around it.
hint-conflict-clues = this position is impossible: no way of placing mines satisfies { $count ->
        [2] both
       *[other] all of
    } { $clues }. Check those numbers and the cells around them.
hint-conflict-too-few = this position is impossible: the total of mines is { $total }, but the numbers need at least { $least }. The total includes flagged mines; check it and the numbers.
hint-conflict-too-many = this position is impossible: the total of mines is { $total }, but the numbers leave room for at most { $most }. Check the total and the numbers.
hint-conflict-gap = this position is impossible: the numbers can be satisfied with more mines or with fewer, but not with the total of { $total }. Check the total and the numbers.

## Layouts and chances, shown on the board

layout-not-proved = { $cell } could be a mine, as in this layout, which fits every number. Its risk is { $risk }, and only proof counts.
layout-always-mine = { $cell } is a mine in this layout, and in every other that fits the numbers.
layout-with = { $cell } could be either; its risk is { $risk }. Here is a layout that fits, with a mine there.
layout-without = And this layout fits too, with no mine at { $cell }.
layout-either = { $cell } could be either: some layouts that fit have a mine there and some do not. Its risk is { $risk }.
layout-too-wide = Nothing was proved about { $cell }. The position is too wide to count, and its risk is estimated at { $risk }.
wins-shown = Each figure is a cell's chance of winning the game with perfect play. The best is { $best }.
wins-yours = Your cell, { $cell }, wins { $win } of games.
wins-not-safest = { $cell } is best, though its risk is { $risk } and the safest cell's only { $least }. What it shows leaves less to guess afterwards.
wins-safest = { $cell } is best. Its risk, { $risk }, is the lowest, and no cell leads to a better ending.

## Steps on a drawn board. Numbers and cells are named by the signs that stand on them, as (1) and [✓].

brief-named = { $name }: { $text }
brief-look = Look at { $numbers }.
brief-look-marked = Look at the marked numbers.
brief-look-beside = Look next to the marked numbers.
brief-full = { $number } touches only { $count ->
        [1] one closed cell
       *[other] { $count } closed cells
    }, so { $found }
brief-met = { $number } { $count ->
        [0] touches no mine
        [1] already has its mine
       *[other] already has all its mines
    }, so { $found }
brief-suppose = { $again ->
        [yes] Suppose too
       *[no] Suppose
    } that this cell were { $mine ->
        [yes] a mine
       *[no] safe
    }: { $cell }
brief-broken = But then { $number } would have too { $over ->
        [yes] many
       *[no] few
    } mines.
brief-clash = But then { $needy } could not get its mines without giving { $limit } too many.
brief-cases = However the mines are placed, { $found }
brief-tally = Besides the marked mines, { $left ->
        [0] none is
        [1] 1 is
       *[other] { $left } are
    } left.
brief-none-left = Every mine is found, so { $found }
brief-used-up = { $numbers } { $many ->
        [1] needs
       *[other] share no cell, and need
    } { $mines ->
        [1] the last mine
       *[other] all { $mines } mines that are left
    }, in the { $cells } cells. So { $found }
brief-groups = If { $cell } were { $mine ->
        [yes] a mine
       *[no] safe
    }, there would be at { $over ->
        [yes] least
       *[no] most
    } { $groups }. That makes { $sum }, but the counter leaves { $left }. So it is { $mine ->
        [yes] safe
       *[no] a mine
    }.
brief-flag-wrong = Your flag there is wrong.
brief-number = this { $number }
brief-and = { $first } and { $second }
brief-answer = { $answer } The next pages show why.
brief-subject = { $subject ->
        [it] { $count ->
        [1] it
       *[other] they
    }
        [other] its other { $count ->
        [1] cell
       *[other] cells
    }
        [their] their other { $count ->
        [1] cell
       *[other] cells
    }
       *[cell] { $count ->
        [1] this cell
       *[other] these cells
    }
    }
brief-found = { $cells } { $verdict }: { $sign }
brief-full-now = { $number } needs { $count ->
        [1] one more mine and has only one cell left
       *[other] { $count } more mines and has only { $count } cells left
    }, so { $found }
brief-allows = { $numbers } { $many ->
        [1] allows
       *[other] together allow
    } only { $mines } in the { $cells } cells.
brief-needs = { $numbers } { $many ->
        [1] needs
       *[other] together need
    } { $mines }, so { $found }
brief-lies-in = { $numbers } { $many ->
        [1] has
       *[other] together have
    } { $mines } in the { $cells } { $count ->
        [1] cell
       *[other] cells
    }.
brief-enough = That is all that { $numbers } { $many ->
        [1] needs
       *[other] need
    }, so { $found }
brief-impossible = So what we supposed was wrong, and { $found }
brief-group = { $mines } in { $cells }

## Positions that have no total, or are part of a board

position-only-if-whole = This holds only if the board ends where the position does.
position-cells-beyond = Some of these cells lie just beyond the edge of what is shown.
position-layouts-in-part = The layouts show only the mines beside the numbers.
position-no-total = The total of mines would tell more. Without it, the odds assume that { $density } of all cells are mines.
position-density = The odds assume that { $density } of all cells are mines.
position-taken-as-cut = These numbers cannot be a whole board, so the board is taken to go on beyond every side.
position-cut = The board goes on beyond these sides: { $sides }.
brief-mines = { $count }{ $more ->
        [yes] { "" } more{ "" }
       *[no] { "" }
    } { $count ->
        [1] mine
       *[other] mines
    }
