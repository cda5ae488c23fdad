## Names

level-beginner = Beginner
level-casual = Casual
level-intermediate = Intermediate
level-expert = Expert
level-custom = Custom
level-upright = { $size ->
        [small] Small
        [medium] Medium
       *[large] Large
    }
board-size = { $width }x{ $height }, { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    }
mode-standard = Standard
mode-no-guess = No-guess
mode-fair = Fair
first-click-opening = Opens an area
first-click-safe = Never a mine
first-click-any = Can be a mine
rules = { $board }, { $mode }, { $first }
rules-any-safe-start = { $board }, { $mode }
practice = practice
daily-of = daily { $date }
rules-first-click = { $rule ->
        [opening] first click opens an area
        [safe] first click is never a mine
       *[any] first click can be a mine
    }
rules-this-board = this board only
seconds = { $seconds } s
hint-sentence-gap = { " " }
cells-and-more = { $cells } and { $more } more
on = On
off = Off

## During a game

start-here = Start at the marked cell, { $cell }.
first-click-is-safe = Open { $cell }: the first click there is always safe.
resumed = Your unfinished game goes on.
replaced = A new game has begun.
replaced-daily = This is only practice. A move here gives up your attempt at the daily.
set-aside = The game that you were playing is kept, and goes on at a later launch.
example-on-show = This is only an example. Close it to play on.
paused = Paused
thinking = Thinking...
reviewing = Reviewing the game...
odds-shown = Each figure is the chance of a mine, in per cent.
odds-elsewhere = Cells without a figure: { $risk }.
odds-at = Chance of a mine at { $cell }: { $risk }
odds-estimate-at = Estimated chance of a mine at { $cell }: { $risk } (too wide to count exactly)
fair-guess-is-safe = You have to guess. In fair mode, any cell that is not provably a mine is safe now.
fair-cannot-protect = This position is too wide to count exactly, so fair mode cannot protect a guess here.
rules-from-next-game = The new board and rules apply from the next game.
no-guess-cancelled = Cancelled. With fewer mines a no-guess board is quicker to find.
no-guess-impossible = No { $size } board with { $mines } mines can be won from that start without guessing. Use fewer mines, a larger board or another mode.
no-guess-hopeless = No no-guess board of { $size } with { $mines } mines could be found. Use fewer mines, a larger board or another mode.
no-best-time-practice = Cannot set a record: practice on a known board
no-best-time-bot = Cannot set a record: a program began this game
no-best-time-continued = Cannot set a record: practice that began part-way through
no-best-time-later-daily = Cannot set a record: you began this daily earlier on another device
no-best-time-marked = Cannot set a record: its replay is marked as practice
no-best-time-instant = Cannot set a record: it was won in no time
no-best-time-too-easy = Cannot set a record: this level needs a 3BV of { $least }
no-best-time-helped = Cannot set a record: you had help
no-best-time-paused = Cannot set a record: the clock was stopped during the game

## The end

you-win = You win!
you-lose = You lose.
result-best = New best time
result-figures = Figures
result-next-board = You make this look easy. Ready for { $board }?
result-your-best = Your best is { $best }.
result-placed = Number { $place } among your times. Your best is { $best }.
result-faster = That is { $gap } faster than your old best.
result-first-time = Your first record for this board and mode.
result-efficiency = Efficiency
loss-wrong-flag = The crossed-out flag was on a safe cell, so opening around the number hit a mine.
loss-away-from-start = On this board, the cell with the tick is the safe place to begin.
loss-first = Bad luck. The very first click was a mine.
loss-unavoidable = Bad luck. That was a 50/50, and nobody could have known.
loss-blunder = Easily done: the numbers showed that this was a mine. You can try again in Review.
loss-needless = There was no need to guess yet. You can look for the safe cell in Review.
loss-poor = You had to guess, but there was a better guess. You can look for it in Review.
loss-forced = Bad luck. No cell was sure to be safe, and this one had a { $risk } chance of a mine.
verdict-won = Won.
verdict-unfinished = The game was not finished.
verdict-first = Bad luck: the very first click was a mine.
verdict-not-the-start = A mistake: the marked start, { $start }, was the safe place to begin.
verdict-forced = Bad luck: a forced guess at { $risk } risk. { $other }, at { $best }, was a little better.
verdict-forced-best = Bad luck: a forced guess at { $risk } risk, and none was better.
verdict-unavoidable = Bad luck: { $cell } was a 50/50 that nothing could have settled.
verdict-needless = A needless guess at { $risk } risk: { $other } was provably safe.
verdict-needless-untold = A needless guess at { $risk } risk: another cell was provably safe.
verdict-poor-untold = A mistake: a poor guess at { $risk } risk, which gave up { $lost } of your chance of winning.
verdict-blunder = A mistake: the numbers proved that { $cell } was a mine.
verdict-wrong-flag = A mistake: the flag on { $flag } was wrong, so a chord opened the mine at { $cell }.
verdict-unknown = The position was too wide to tell whether that guess was forced.

## Keys

key-new = New
key-new-game = New game
key-daily = Today's board
today-title = Today
today-play = Play
key-retry = Retry
key-hint = Hint
key-more = More
key-odds = Odds
key-pause = Pause
key-continue = Continue
key-flags = Flags
key-dig = Dig
key-settings = Settings
key-stats = Stats
key-history = History
key-help = Help
key-back = Back
key-cancel = Cancel
key-review = Review
key-undo = Undo
key-redo = Redo
key-export = Export
share = Share
key-save = Save
key-play = Play
key-step = Step
key-faster = Faster
key-slower = Slower
key-next-risk = Guesses
key-take-over = Play on

## Settings

setting-level = Level
setting-width = Width
setting-height = Height
setting-mines = Mines
setting-first-click = First click
setting-before-evil = Mode before Evil
setting-question-marks = Question marks
setting-cursor = Keys at pointer
setting-theme = Theme
setting-language = Language
setting-motion = Animation
setting-figures = Speed players' figures after each game
motion = { $motion ->
        [animated] Animated
       *[instant] Instant
    }
theme-dark = Dark
theme-classic = Classic
explain-standard = Mines fall anywhere, and sometimes you have to guess.
explain-no-guess = Logic alone wins every board, and the first click is always an opening.
explain-fair = A guess that cannot be avoided is always safe. A needless guess keeps its risk.
explain-opening = The first click always opens an empty area.
explain-safe = The first click is never a mine.
explain-any = Even the first click can be a mine.
explain-question-marks = When on, flagging a flag turns it into a question mark.
explain-cursor = When on, the cursor follows the mouse, so Space and f act where you point.
explain-motion = A move always takes effect at once. Instant also leaves out the animation that follows it.
too-many-mines = Too many mines: a board of { $size } holds at most { $most }.
start-off-board = The start is off the board: rows go from 1 to { $rows }, columns from 1 to { $columns }.
analyze-estimates = Too wide to count exactly: the percentages are estimates. Safe cells and mines are proved.
analyze-wrong-flags = Wrong flags: { $cells }
nothing-to-open = every safe cell is already open
bad-side = The width and the height must each be from 1 to { $most }.
file-problem = { $file }: { $problem }
study-size = Size and mines
study-brush = What to paint
study-apply = Apply
study-clear = Clear
study-pasted = The pasted text
study-solved = Every safe cell is already open.

## Help. A line with a bar in it is a row of a table.

help-rules-title = How to play
help-rules =
    Open every cell that is not a mine. Open a mine and you lose.
    A number says how many of the eight cells around it are mines.
    Flag the mines that you are sure of. When a number touches that many flags, click it to open its other neighbours: this is a chord.
help-mouse-title = Mouse
help-keys-title = Keys
help-learn-title = Learning
help-viewer-title = Replay viewer
help-terms-title = Terms
help-terms =
    (3,5) | row 3, column 5
    3BV | the fewest clicks that clear the board without flags
    IOE | 3BV solved for each click: your efficiency
    ZiNi | an estimate of the fewest clicks with flags and chords
    Practice | a known board, undo, or a win with help: left out of the statistics

## Records

history-empty = No game has been finished yet. Play one to the end, and it will be listed.
column-date = Date
column-board = Board
column-mode = Mode
column-result = Result
outcome-won = Won
outcome-lost = Lost
outcome-abandoned = Abandoned
progress-best-time = Best time
progress-win-rate = Win rate
progress-mean = Mean of the last { $count }
stats-title = Statistics
stats-empty = Finish a game, and your times and win rate will appear here.
stats-practice-note = Practice games are only in the history. A win with hints does not count, but a loss with hints does. Paused games set no records.
stats-played = Games
stats-played-value = { $games } played, { $wins } won ({ $rate })
stats-streak = Winning streak
stats-streak-value = { $now } now, { $best } at best
stats-longest-streak = Longest streak
stats-best-times = Best times
stats-speed-value = { $mean } on average, { $best } at best
stats-efficiency = Efficiency (IOE)
stats-losses = Not won
stats-losses-value = { $luck } by bad luck, { $mistakes } by mistake, { $abandoned } abandoned

## Review

review-duration = Time
review-bbbv-value = { $bbbv }, of which { $solved } solved
review-openings = Openings
review-islands = Islands
review-clicks = Clicks
review-clicks-value = left { $left }, right { $right }, chords { $chords }
review-risks = Guesses and mistakes
review-no-risks = None.
review-time = Where the time went
review-pause = { $thought } before { $cell }, at { $at }
move-first = { $cell }: the first click.
move-safe = { $cell }: provably safe.
move-mark = { $cell }: a mark is set or removed.
move-unknown = { $cell }: a guess at an estimated { $risk }, in a position too wide to judge.
move-unavoidable = { $cell }: a 50/50 that had to be taken sooner or later.
move-blunder = { $cell }: provably a mine.
move-needless = { $cell }: a needless guess at { $risk }; { $other } was safe.
move-forced = { $cell }: a forced guess at { $risk }.
move-forced-best = { $cell }: a forced guess at { $risk }, and none was better.
move-forced-other = { $cell }: a { $quality ->
        [poor] poor
       *[good] good
    } guess at { $risk }, giving up { $lost } of the chance of winning; the best was { $other }, at { $best }.
move-after = { $comment } It took { $thought }.
watch-score = { $wins } of { $games } won so far
export-evf = a replay, for Metasweeper and ms_toollib
export-rawvf = a replay as text, for web players
export-mbf = the mines, for Arbiter and Minesweeper X
export-board = the mines as text, for saolei --board
export-position = the last position, for saolei analyze and JSMinesweeper
export-not-ranked = Ranking sites will not accept these files: they take only the programs they know.
side-top = top
side-right = right
side-bottom = bottom
side-left = left
picture-too-large = The picture has more than { $limit } megapixels. Crop it to the board, or make it smaller.
picture-damaged = The picture cannot be opened. Take the screenshot again, and save it as PNG, JPEG or WebP.
picture-no-board = No board was found in the picture. Try a sharp screenshot, not a photo, of a game with square cells and some numbers open.
picture-lost = This game is already lost. The mines that it shows are taken as closed cells.
loss-seeking-opening = Bad luck. Quick clicks to find an opening save time, and this one had a { $risk } chance of a mine.
move-seeking-opening = { $cell }: a quick click to find an opening, at { $risk }. Fast players take that risk on purpose.
no-best-time-race = A race sets no best time, since its board began open.
