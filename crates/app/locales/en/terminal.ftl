### What only a terminal shows. The browser leaves this file and commands.ftl out.

## Names

title = s a o l e i

## During a game

how-to-begin = Click any cell, or use the arrows and { $open }. Right click or { $flag } flags.
train-how = Click it, or use the arrows and Space. Right click or f flags.
offer-press-d = { $offer } Press { $key }.
notice-press-n = { $notice } Press { $key } for a new game.
example-how = This is only an example. Press Esc to play on.
go-back-how = { $notice } Press { $key } to go back to the last one.
paused-how = Press { $key } or click the board to go on.
cursor-at = row { $row }, column { $column }
flag-mode-on = Flag mode: a left click flags. Press { $key } to open cells again.
dealing = Looking for a board that needs no guess... Esc cancels.
saved-as = Saved as { $file } in the current folder.

## The end

new-record = *** A new best time! ***
figures-always = Show after each game
figures-hide = Only show on request
challenge-send-back = To send your time back: saolei share last --name NAME
share-how = Your friend plays it with saolei --challenge 'LINK', quotes included. For a link and a QR code that open in a browser, use saolei share with --site. --name adds your name.
calendar-weekdays = Mo Tu We Th Fr Sa Su
calendar-legend = { "*" } won on the day   + won on another day or with help   . tried
today-earlier = Day before
today-later = Day after

## Keys

key-space = Space
key-choose = Choose
key-open = Open
key-up = Earlier
key-quit = Quit
key-report = Report

## Settings

theme-default = Default
theme-mono = Mono
explain-number = Type a number, or change it with the left and right arrows.
settings-clash = { $file }, line { $line }: { $problem } Until that is fixed, the default keys apply and settings are not saved.
keys-change = Change
explain-keys = Give any action of the game another key.
settings-unreadable = { $file }: { $cause }. Settings are neither loaded nor saved.
settings-syntax = { $file }, line { $line }: not valid TOML. Fix or delete it; until then settings are not saved.
settings-value = { $file }, line { $line }: { $key } takes one of: { $allowed }. Until that is fixed, settings are not saved.
settings-not-utf8 = { $file }, line { $line }: not UTF-8, so saving a setting would destroy it. Save the file as UTF-8; until then settings are not saved.
settings-unknown = { $file }, line { $line }: there is no setting "{ $key }". The nearest is { $nearest }.

## Help. A line with a bar in it is a row of a table.

help-mouse =
    Left | open a cell, or chord a number; let go off the board to cancel
    Right | flag (also Ctrl or Alt with left, or left in flag mode)
    Middle, both | chord
    Wheel | scroll a large board; with Shift or Ctrl, sideways
    The face | new game
help-keys =
    Arrows, h j k l | move; with Shift, five cells
    Home End g G | to the left, right, top, bottom edge; PgUp PgDn by a page
    Tab, Shift+Tab | to the next, previous closed cell beside a number
    Space, Enter | open, or chord
    f, x | flag; flag mode, for terminals that keep the right button
    n or F2, r, p | new game; retry this board; pause
    s, D | settings: level, size, mode, theme, language; today's boards
    q, Ctrl+C | quit; the game is kept for next time
help-learn =
    d | train: lessons, puzzles, your mistakes and the coach
    t, T | a hint, one step more with each press; a step back
    w | why not here? The proof of this cell, or two layouts that differ
    o | show or hide each cell's chance of a mine
    a, c | study and edit the position; copy it to a file
    v, u, e | after a game: review; undo the last click; export
    f, c | after a game: its figures; share a win
    i, b | statistics; history
help-viewer =
    Space, + - | play or pause; faster, slower
    Left, Right | a move back or on; with Shift, ten; Home and End to the ends
    Tab, Shift+Tab | to the next, previous guess (?) or mistake (!)
    Click, Space | at a mistake, try a better move; t shows the answer
    t, o | the proof, step by step; show or hide the odds
    c | wasted clicks; the keys for guesses then go to those
    r | race the ghost of this win, as practice
    Enter | play from here, as practice
    i, e | figures and where the time went; export

## Line mode

line-title = saolei: Minesweeper
line-menu-play = Play
line-menu-continue = Continue
line-menu-train = Train: lessons, puzzles and the coach
line-menu-exit = Exit
line-choose = Choose:
line-wrong-choice = That is not on the menu. Type one of its numbers.
line-intro = Type a row and a column to open a cell, or "help".
line-prompt = Row and column:
line-unreadable = Not understood. Type a row and a column, such as 3 5, or "help".
line-off-board = That is off the board: rows go from 1 to { $rows }, columns from 1 to { $columns }.
line-too-long = That line is too long: the limit is 64 KiB.
ignored-flagged = { $cell } has a flag. Remove it first, with f.
ignored-no-chord = { $cell } is already open. A chord needs as many flags around it as its number, and a cell to open.
ignored-cannot-mark = { $cell } is already open, so it cannot be marked.
line-mines-left = Mines left: { $mines }
line-start = Start here: { $row } { $column }
line-share = The same board: { $command }
line-hint-more = { $text } (h for more)
line-farewell = Goodbye!
line-coach-ask = Press Enter to practise it, or q to go back:
line-coach-drill = To practise it: { $command }
line-time-left = Time left: { $seconds } s
line-legend = * closed   F flag   X mine
line-train-help = Type a row and a column, such as 3 5. f 3 5 flags, h gives a hint and then the answer, and q stops.
line-press-enter = Press Enter to go on, or q to stop:
line-offer = { $offer } Type t.
line-you-lose = You lose.
line-help =
    3 5     open row 3, column 5; on an open number, open its unflagged neighbours
    f 3 5   set or remove a flag
    ? 3 5   set or remove a question mark
    h       the next step of a hint
    w 3 5   why that cell is safe or a mine, or could be either
    help    this list
    q       back to the menu; the game is kept

## Records

records-off = Games are not being saved. { $reason }
records-waiting = Moves are not being saved just now, and will be as soon as possible. { $reason }
records-waiting-sign = Moves are waiting to be saved: { $cause }
records-caught-up = The waiting moves have been saved.
records-last-try = Waiting a few seconds to save the last moves...
records-kept = The last moves wait in a file, and will be stored at the next start. { $reason }
records-lost = The last moves could not be stored. { $reason }
records-newer = { $file } was written by a newer saolei and is left untouched. Upgrade to use it.
records-damaged = { $file } is damaged and is left untouched. Move it away to start afresh.
records-io = { $file }: { $cause }. SAOLEI_HOME can name another folder.
column-time = Secs

## Review

review-time-chart = Time spent on each stretch of moves, from first to last
viewer-keys = + and - change the speed. On the bar, ? is a guess and ! a mistake.
viewer-why = { $text } (t: why)
viewer-try = { $text } (Click it, or arrows and Space.)
viewer-more = { $text } (t: more)

## Studying a position

study-title = Study
study-blank = Type a digit or click to put a number on the board, or paste a position.
study-safe = { $cell } is safe. Press t for the reasons.
study-too-wide = This position is too wide to count, so no mines can be laid to play on.
study-size-how = Type a number. Tab goes to the next one. Leave the mines empty if you do not know them.
key-why = Why
key-size = Size
help-study =
    0 to 8, f, Delete | a number, a flag or a closed cell; it becomes the brush
    Left, Space | paint with the brush; drag for more. Right flags
    + -, s | one mine more, fewer; type the size and the mines
    e | switch between a whole board and a part of one
    u, U, x | undo; redo; close every cell
    t, T | the reasons for the best move, a step on; a step back
    d | think for a few seconds about the best guess
    w, o | why not here?; show or hide the odds
    c, paste | save the position to a file; load a pasted one
    Enter | play on from here, as practice
study-unsure = Some cells may have been misread. They show a question mark, and count as closed. n goes to the next.
study-unsure-here = This cell may be { $guess }. Type what it is, and all that look like it change too.
study-safe-if-whole = { $cell } is safe if this is the whole board. Press t for the reasons.
study-if-whole = Only if this is the whole board: { $cells }
study-needs-total = To play on, the whole board and its total are needed. Press s to give the total.
study-a-flag = a flag
study-closed = closed

## The coach and the trainer

line-coach-insights = To see where your seconds go: saolei insights
line-part = This is part of a larger board. Only rows { $top } to { $bottom } and columns { $left } to { $right } count.
line-seconds = Seconds
coach-press = press { $key } to watch
key-next-board = Next level
key-next-chart = Next
key-target = Target
