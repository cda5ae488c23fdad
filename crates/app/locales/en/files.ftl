
## What is wrong with a file. These follow the file's name and a colon.

file-at-line = line { $line }: { $problem }
file-at-column = line { $line }, column { $column }: { $problem }
file-wanted-board = a board (rows of * and ., an MBF or ABF file, or a replay)
file-wanted-position = a position (a PNG, JPEG or WebP screenshot, or rows of cells as text)
file-wanted-replay = a replay (AVF, EVF, EVFS, MVF, RAWVF or RMV)
file-too-large = the file is over { $limit } MiB, the limit for a board, position or replay. Check that it is the right one.
file-empty = the file is empty. Check that it was saved, and is the right one.
file-unrecognised = this is not { $wanted }. Check that it is the right file, and complete.
file-is-board = this is a board, not { $wanted }.
file-is-position = this is a position, not { $wanted }.
file-is-replay = this is a replay, not { $wanted }.
file-truncated = the { $format } file stops too early: it is cut short, or is not { $format } at all. Copy or download it again.
file-damaged = the { $format } file makes no sense at byte { $offset }: it is damaged, or is not { $format } at all. Copy or download it again.
file-version = this would be { $format } version { $version }, which saolei cannot read. Check that it is the right file, or save it in an older version.
file-other-rules = this game was played with rules that saolei does not have ({ $rule }).
file-side = a board cannot be { $size }. Each side must be from 1 to { $side }.
file-too-many-mines = a board of { $size } has no room for { $mines } mines. One cell must be safe, so use at most { $most }.
file-grid-too-large = the board has more than { $side } rows or columns. Use a smaller one.
file-mine-off-board = a mine lies outside the { $size } board, so the file is damaged. Copy or download it again.
file-repeated-mine = the mine at { $cell } is listed twice, so the file is damaged. Copy or download it again.
file-mine-count = the header gives the mines as { $stated }, but the board has { $found }. Correct one of them, or get the file again.
file-board-character = "{ $found }" is not a cell of a board. Write * for a mine, . for a safe cell and S for the start.
file-position-character = "{ $found }" is not a cell of a position. Write 0 to 8 for an open cell, H for a closed one and F for a flag.
file-replay-character = "{ $found }" is not a cell of a RAWVF board. Write * for a mine and 0 for a safe cell.
file-row-length = this row has { $found ->
        [1] 1 cell
       *[other] { $found } cells
    }, but the board is { $expected } wide. Make every row that long.
file-row-count = the board has { $found ->
        [1] 1 row
       *[other] { $found } rows
    }, but the header gives its height as { $expected }. Correct the rows or the header.
file-header = the total of mines is missing. Put a line with the width, height and mines above the rows, such as 30x16x99.
file-value = the value of { $key } is not a number that fits. Write a whole number, or remove the line.
file-second-start = this is a second S, and a board has only one start. Change one of them to a dot.
file-several-boards = a second board starts here, and only one can be used. Put each in a file of its own.
file-board-too-large = { $format } holds boards of up to { $side }x{ $side }. Export this one as .rawvf or .txt instead.
file-game-too-long = the game is too long for { $format }. Its board can still be exported as .txt.
file-several-games = this file holds several games ({ $games }), and only one can be used here. Import it to add each of them to your history.
file-too-many-games = the file holds more than { $limit } games, the limit for one file. Save them in several.
file-no-board = the events start here, but there is no "Board:" above them, so the mines are unknown. Use the replay itself, not a program's statistics of it.
file-mistyped-event = this mouse event cannot be read. Write it like "1.250 lc 3 2 (40 24)", with lc, lr, rc, rr, mc, mr, sc or mv.
file-starts-open = this game starts with cells already open, as practice rounds do, and saolei can replay only whole games.
file-missing-key = the line "{ $key }:" is missing. Put it above the grid, with its number.
file-real-character = "{ $found }" is not a cell under [real]. Write * for a mine and 0 to 8 for a safe cell.
file-view-character = "{ $found }" is not a cell under [view]. Write 0 to 8 for an open cell, U for a closed one and F for a flag.

## Above each game of a file that has several

file-game-of = Game { $number } of { $games }
position-gap = an empty place
position-sign = "{ $sign }"
position-read-closed = Read as closed: { $signs }.
position-read-zero = Read as 0: { $sign }.
position-read-total = Read as the total of mines: { $total }.
position-read-labels = The labels of rows and columns were left out.
file-swapped = the width and the height look swapped. The width comes first, so write { $height }x{ $width }.
file-either-zero = either { $first } or { $second } could stand for 0. Write 0 for an open cell with no number.
position-read-no-total = The number of mines on line { $line } was not used, since it may not be the total of these cells.
