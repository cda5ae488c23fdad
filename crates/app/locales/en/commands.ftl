## Descriptions for --help: `about-` and a command, or `about-arg-` and an option

about-saolei = Minesweeper for the terminal, with an exact solver that explains itself
about-play = Play full screen, with the mouse or the keys (the default)
about-text = Play by typing coordinates
about-generate = Print boards
about-analyze = Show the chance of a mine in each closed cell of a position
about-hint = Give the next move in a position, and the reason
about-study = Edit a position full screen, with its odds and best move, and play on from it
about-puzzles = Print puzzles
about-train = Take lessons, solve rated puzzles, or go through your own mistakes
about-coach = Show what to practise next, and which techniques you miss
about-autoplay = Let the solver play, and measure its win rate
about-today = Show today's boards and puzzle, and your streak
about-share = Make a link that challenges a friend to beat one of your wins
about-stats = Show your statistics
about-history = List your finished games
about-replay = Watch a game again
about-review = Tell luck from mistakes in a game
about-export = Save a game as a file (ranking sites will not accept it)
about-completions = Print a completion script for a shell
about-help = Print the help
about-arg-help = Print this help
about-arg-version = Print the version
about-arg-lang = Language: en, zh-CN or zh-TW
about-arg-level = beginner (default), beginner-8x8, casual, intermediate, expert or evil
about-arg-size = Width and height of a custom board, up to 1000x1000
about-arg-mines = Mines on a custom board
about-arg-first_click = What the first click is: opening (default), safe or any
about-arg-mode = standard (default), no-guess (logic always wins) or fair (forced guesses are safe)
about-arg-text = Type coordinates, in place of the full screen
about-arg-daily_puzzle = That day's puzzle, the same for everyone (default: today)
about-arg-rush = As many as you can in three minutes
about-arg-mistakes = Positions from your own games
about-arg-lesson = The course, from this technique's lesson (default: the first not yet done)
about-arg-puzzle_seed = A number that fixes the puzzles
about-arg-puzzle_count = How many puzzles (default 1)
about-arg-technique = basic, 1-1, 1-2, 1-2-1, 1-2-2-1, reduction, hole, triangle, subtraction, 1-3-1, 2-2-2, split, chain, counting, supposition or guess
about-arg-depth = How many numbers the hardest step takes: 1, 2, 3, or 4 for more
about-arg-cell = Explain this cell: its proof, or two layouts that differ there
about-arg-difficulty = A no-guess board of this grade: easy, medium, hard or evil
about-arg-seed = A number that fixes the board
about-arg-start = Row and column of the protected first cell of a fixed board
about-arg-daily = That day's no-guess board, the same for everyone (default: today)
about-arg-board = Use the mines of a board or replay file
about-arg-resume = Continue the newest unfinished game
about-arg-challenge = Race a friend's win, from the link that they sent
about-arg-name = The name that your friend sees (default: none, or a replay's own)
about-arg-site = The address of a saolei site, for a link that opens in a browser
about-arg-theme = default, dark, classic, ascii or mono
about-arg-json = Print one JSON object a line, for programs
about-arg-count = How many boards (default 1)
about-arg-threads = How many threads (default: one for each core)
about-arg-output = Write to this file
about-arg-force = Replace the file if it exists
about-arg-positions = Screenshots, or positions as text; - is standard input
about-arg-position = A screenshot, or a position as text; - is standard input (default: a closed board)
about-arg-effort = How hard to think about a guess: strong (default), fast or deep (seconds a guess)
about-arg-games = How many games (default 1000)
about-arg-boards = Play the boards that generate --json wrote to this file
about-arg-log = Write each game's moves to this file; - is standard output
about-arg-watch = Show it playing, with the reason for each move
about-arg-record = An id from history, "last", or a replay file
about-arg-records = Ids from history, "last", or replay files
about-arg-file = The file to write: .evf, .rawvf, .mbf, .txt (board) or .mine (position)
about-arg-shell = bash, elvish, fish, powershell or zsh

## Wrong usage

usage-heading = Usage:
usage-commands = Commands
usage-arguments = Arguments
usage-options = Options
usage-see-help = For the options, add --help.
usage-unknown = '{ $word }' is not a known command or option here.
usage-suggestion = { $complaint } Did you mean { $word }?
usage-bad-value = '{ $value }' will not do for { $option }: give { $expected }.
usage-no-value = { $option } needs a value.
usage-twice = { $option } was given twice; give it once.
usage-conflict = { $option } cannot be used with { $other }; leave one out.
usage-missing = This also needs { $option }.
usage-command-first = Put the options after the command.
usage-not-text = An argument is not valid UTF-8.
usage-unreadable = The command line could not be understood.
expected-number = a whole number from 0 to 18446744073709551615
expected-positive = a whole number of at least 1
expected-threads = a whole number from 1 to { $most }
expected-size = a width and a height, such as 30x16
expected-cell = a row and a column, such as 3,5
expected-date = a date such as 2026-12-25
expected-one-of = one of { $list }

## Requests that cannot be served

start-is-mine = the start { $cell } is a mine; give --start a safe cell
today-commands = To play: saolei --daily --level LEVEL, or saolei train --daily
share-window-too-small = For a QR code, make the window at least { $columns } columns by { $rows } rows.
puzzle-answers = Answers: { $cells }
no-puzzle-found = no such puzzle was found; try another depth or technique
no-such-puzzle = { $technique } puzzles have no depth { $depth }; they come at: { $depths }.
needs-terminal = This needs a terminal. For plain text, use saolei review or analyze, or autoplay without --watch.
nothing-to-resume = There is no unfinished game to continue. Start a new one.
no-such-game = No finished game has the id { $id }. saolei history lists them.
export-unknown-format = { $file }: the extension picks the format; use .evf, .rawvf, .mbf, .txt or .mine.
export-not-stdout = export cannot write to standard output, because the file's extension picks the format. Name a file, such as game.evf.
generate-only-text = --output writes boards as text, not the format of that extension; use .txt.
export-done = Wrote { $file }. Ranking sites will not accept it: they take only the programs they know.
io-not-found = no such file or folder; check the path
io-denied = permission denied
io-is-folder = this is a folder; name a file
io-not-folder = part of the path is not a folder
io-not-file = this is not an ordinary file; choose another name
io-full = the disk is full
io-busy = another program is using it
io-exists = the file exists; add --force to replace it
io-pipe-closed = the program that was reading it stopped before the end
io-own-file = saolei keeps its records or settings here; choose another name
io-stream = Input or output failed: { $cause }

## analyze

analyze-legend = 25% chance of a mine   ok safe   { "*" } mine   F! wrong flag   1-8 . open
analyze-safe = Safe: { $cells }
analyze-mines = Mines: { $cells }
analyze-none-safe = No cell is provably safe.
analyze-none-found = No safe cell found.
move-legend = >@ the cell in question   >2 a clue that proves it   # closed

## autoplay

autoplay-score = Won { $wins } of { $games }: { $rate } (95% interval { $low } to { $high }), in { $time }.
autoplay-seeds = The first seed was { $first }. To add more games, go on with --seed { $next }.
autoplay-interrupted = Interrupted. So far:
autoplay-not-fair = The solver never guesses needlessly, so it cannot lose in fair mode. Use --mode standard or no-guess.
autoplay-log-is-input = --log would overwrite the file of --boards; name another.
boards-at-line = line { $line }: { $cause }
boards-line-too-long = the line is longer than 32 MiB
boards-not-json = expected a JSON object with "rows" and "start", as saolei generate --json writes
boards-bad-rows = "rows" must be of one length, and hold only * and .
boards-empty = there are no boards; saolei generate --json writes some


## The records: lists, imports and backups

about-best = List your ten best games on each board
about-import = Add other programs' replays, or a backup, to your records
about-backup = Write all your games and training to one file, for import elsewhere
about-arg-backup_file = The file to write; - is standard output
about-arg-paths = Replays, folders of them, or backups
about-arg-player = Take only the replays with this name; give it once for each of your names
about-arg-undo = Take back the last import
about-arg-yes = Ask nothing: take every player's replays, or undo at once
about-arg-only_level = Only beginner, beginner-8x8, casual, intermediate, expert or evil
about-arg-result = Only games that were won, lost or abandoned
about-arg-flags = Only games with flags
about-arg-no_flags = Only games without flags
about-arg-imported = Only imported replays
about-arg-played = Only games played in saolei
about-arg-since = Only from this day on, in local time
about-arg-until = Only up to and including this day
about-arg-sort = The best first, by time, speed (3BV/s) or efficiency
about-arg-limit = Only the latest N games, or with --sort the best N
about-arg-all = Give each quick restart a line of its own
about-arg-delete = Delete the game with this id
about-arg-deleted = List the deleted games that can still be restored
about-arg-restore = Restore the deleted game with this id
about-arg-only_first_click = Only games whose first click is opening, safe or any
about-arg-any_3bv = Also list boards with less 3BV than the rankings take
history-deleted = Game { $id } is deleted. To restore it within { $days } days: saolei history --restore { $id }
history-restored = Game { $id } is restored.
history-not-deleted = No deleted game has the id { $id }. saolei history --deleted lists them.
import-type-players = Type their numbers, or "all". Enter alone imports nothing:
import-called-off = Nothing was changed.
undo-question = Undo it? [y/N]
import-how-to-undo = To take this back: saolei import --undo
import-choose-player = To keep only yours: saolei import --undo, then import again with --player NAME.
position-unsure = Taken as closed, since they may have been misread: { $cells }
position-give-total = Give the total with --mines, or the sides that are cut off with --cut.
position-counter = The counter and the flags give a total of { $total } mines.
position-total-unused = The total is not used, since only a part of the board is shown. If it is whole, add --cut none.
position-bad-line = a line needs an object such as { "{" }"rows":["1H","HH"],"mines":1{ "}" }: { $cause }
position-long-line = the line is longer than { $limit } MiB
analyze-safe-if-whole = Safe if this is the whole board: { $cells }
analyze-mines-if-whole = Mines if this is the whole board: { $cells }
layouts-legend = # closed   F flag   { "*" } mine
about-read = Print the position that a screenshot or a text shows
about-arg-read_file = A screenshot, or a position as text; - is standard input
about-arg-total = The board's total of mines, with those that are flagged
about-arg-density = With no total, the share of cells that the odds take to be mines (default: 0.2)
about-arg-cut = The sides beyond which the board goes on: top, right, bottom, left, all or none
about-arg-stream = Answer each line of this file, a JSON object with rows and perhaps mines; - is standard input
expected-density = a share above 0 and below 1, such as 0.2
expected-sides = all, none, or sides such as top,left
position-taken-as-whole = Nothing says that the board ends where the position does. What depends on that is marked.

## Insights and drills

about-insights = Show where your seconds go, and the change that would save most
about-arg-target = A time to aim at (default: a tenth quicker than now)
about-arg-at = Stop at this time on the game's clock
about-arg-flash = Patterns against the clock; half of them of this technique, if one is named
about-arg-fewest_clicks = Clear regions in as few clicks as you can
about-arg-long = Puzzles of several moves, from parts of Intermediate and Expert games
about-arg-bots = Only the games that programs played
about-arg-csv = Print the games for a spreadsheet
expected-seconds = seconds, such as 50 or 12.5
insights-too-few = This needs { $wins } wins on one level. Play or import some more.
