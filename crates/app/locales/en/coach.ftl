### The coach

coach-no-games = The coach learns from your games. Finish a few, and come back.
coach-nothing = Your latest games show no mistakes. Win five on one level, and the coach will show where your seconds go.
coach-next-fatal = Practise next: { $name }. Missing it lost you { $count ->
        [1] one
       *[other] { $count }
    } of your latest games.
coach-next-pauses = Practise next: { $name }. It held you up { $count ->
        [1] once
       *[other] { $count } times
    } in your latest games.
coach-next-missed = Practise next: { $name }. You missed { $missed } of { $seen } in your latest games.
coach-games = From your latest { $games ->
        [1] game
       *[other] { $games } games
    }. "Seen" is how often a technique was the easiest way on.
coach-technique = Technique
coach-seen = Seen
coach-missed = Missed
coach-fatal = Fatal
coach-pauses = Long pauses
coach-median = Median
coach-trend = Trend
coach-better = better
coach-worse = worse
coach-next-hints = Practise next: { $name }. You took { $count ->
        [1] a hint
       *[other] { $count } hints
    } for it in your latest games.
coach-next-puzzles = Practise next: { $name }. You missed { $count ->
        [1] one of its puzzles
       *[other] { $count } of its puzzles
    } lately.
coach-helped = You had help in { $games ->
        [1] one
       *[other] { $games }
    } of your latest games. Puzzles teach you to find those moves yourself.
coach-hints = Hints
coach-puzzles = Puzzles missed

## Where the seconds go

insight-cause = { $cause ->
        [thinking] Thinking
        [travel] Travel
        [clicking] Clicking
       *[wasted-clicks] Wasted clicks
    }
insight-no-change = { $board }: no one change would save you time. Try a harder board.
insight-pattern = { $board }: you stop to think at patterns, most of all at this one: { $name }. Knowing them by sight would save about { $saves } a game.
insight-thinking = { $board }: most can be gained in thinking. Read the next number while you click this one, and save about { $saves } a game.
insight-travel = { $board }: most can be gained in travel. Finish the cells near you before you move on, and save about { $saves } a game.
insight-clicking = { $board }: even your easy clicks are slow. A quicker, even rhythm would save about { $saves } a game.
insight-waste = { $board }: { $wasted } of your { $clicks } clicks a game are wasted. The avoidable ones cost you about { $saves }. { $kind ->
        [empty-chord] First, chord only where a cell will open.
        [empty-click] First, stop clicking where nothing happens.
        [unused-flag] First, flag a mine only if a chord will use it.
        [removed-flag] First, flag only what you have proved.
       *[missed-chord] First, chord where you now open cells one by one.
    }
insight-latest = Latest { $games }
insight-best = Best { $games }
insight-earlier = { $first } to { $last } ago
insight-start = Start
insight-middle = Middle
insight-end = End
insight-whole = A win, on average
insight-thirds = By thirds of the board
insight-over-time = Over time, in wins
insight-better = Your latest { $games } wins are really quicker than those before them.
insight-steady = Your latest { $games } wins differ from those before them by no more than chance would.
insight-worse = Your latest { $games } wins are really slower than those before them.
insight-pattern-time = { $each } of thought, { $often } times a game
insight-target = For { $time } you need { $speed } 3BV/s, where you have { $speed_now }. At your pace that is { $clicks } clicks in place of { $clicks_now }; with as many clicks as now, it is { $pace } a second in place of { $pace_now }.
insight-target-reached = You beat { $time } already: your wins take { $now } on average.
moment-thinking = { $took } for one move: { $name }
moment-travel = { $took } for a jump of { $cells } cells
moment-clicking = { $took } for an easy click
moment-waste = { $kind ->
        [empty-chord] A chord that opened nothing
        [empty-click] A click on nothing
        [unused-flag] A flag that no chord used
        [removed-flag] A flag taken back
       *[missed-chord] A chord would have saved { $clicks ->
        [1] a click
       *[other] { $clicks } clicks
    }
    }
moment-when = At { $at } in your win of { $time }

## The training's charts

trend-rating = Puzzle rating
trend-rating-line = Rating
trend-puzzle = Puzzle
trend-flash = Flash: seconds a pattern
trend-round = Round
trend-clicks = Fewest clicks: clicks too many
trend-region = Region

## The history as a spreadsheet

csv-headings = Date, Level, Width, Height, Mines, Mode, Result, Seconds, 3BV, 3BV solved, 3BV/s, Clicks, IOE, No flags, Practice, Imported, Player
csv-yes = yes
csv-no = no
