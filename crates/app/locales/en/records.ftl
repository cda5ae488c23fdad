### Importing, backups, best lists, trends and the history's filters.

trend-times = Winning times, in seconds
trend-speeds = Speed of wins, in 3BV/s
trend-other = Other chart
trend-win = Win
trend-few-wins = The charts appear after two wins on this board.
level-beginner-8x8 = Beginner 8x8
stats-best-no-flags = Best without flags
stats-imported-value = { $games ->
    [one] 1 game
    *[other] { $games } games
    }

## The history

history-imported = Imported
history-none-match = No game fits these filters.
history-restarts = { $games } quick restarts
history-unfold = Show them
history-count = { $shown } of { $all } games
history-delete = Delete
history-delete-question = Delete this game? You can restore it for { $days } days.
deleted-title = Recently deleted
deleted-empty = No game was deleted in the last { $days } days.
deleted-days-left = { $days ->
    [one] 1 day left
    *[other] { $days } days left
    }
deleted-restore = Restore
mark-no-flags = no flags
mark-imported = imported
filter-any-board = All boards
filter-any-result = Any result
filter-flags = Flags
filter-any-flags = Flags: any
filter-with-flags = With flags
filter-no-flags = No flags
filter-first-click = First click
filter-both-first-clicks = Any safe first click
filter-first-click-safe = First click never a mine
filter-first-click-opening = First click opens an area
filter-origin = Source
filter-any-origin = Any source
filter-played = Played here
filter-any-date = Any date
filter-today = Today
filter-last-days = Last { $days } days
filter-since = From
filter-until = To
order = Order
order-newest = Newest first
order-time = By time
order-speed = By 3BV/s
order-efficiency = By efficiency

## The best games

best-title = Ten best
best-empty = No win is on this list yet. Win without hints or a pause to get on it.
best-least-bbbv = 3BV { $least }+
best-any-bbbv = Any 3BV
best-sum = Sum of the three levels
best-note = The rankings take a time only from a 3BV of 2 on 8x8, 30 on Intermediate and 100 on Expert.

## Importing

import-added = { $games ->
    [0] No game was imported.
    [one] Imported 1 game.
    *[other] Imported { $games } games.
    }
import-practice = Practice, since the file marks help, a pause or a known board: { $games }.
import-updated = Brought up to date from the backup: { $games }.
import-restored = Back after you had deleted them: { $games }.
import-stay-deleted = Left out, since you have deleted them: { $games }.
import-deleted = Deleted here, as on the other device: { $games }. You can restore them for { $days } days.
import-duplicates = Already here: { $games }.
import-in-use = Left as they are, since another window is playing them: { $games }. Close it, and import again.
import-skipped = Other players' games passed over: { $games }.
import-attempts = New answers to puzzles: { $attempts }.
import-refused = Files that could not be read: { $files }.
import-nothing-found = No replay was found. They end in { $extensions }.
import-empty-backup = The backup holds no games.
import-backup-in-folder = this is a backup. To merge it, import the file itself and not its folder.
import-whose = These replays have several names. Which are yours?
import-players = Players found:
import-player-games = { $name } ({ $games })
import-no-name = (no name)
import-no-game = the replay has no game to import: no cell is opened, or its times are impossible.
undo-import = The last import was { $name }, on { $date }.
undo-import-unnamed = The last import was on { $date }.
undo-names = { $name } and { $others } more
undo-will-remove = { $games ->
    [one] Undoing it removes 1 game.
    *[other] Undoing it removes { $games } games.
    }
undo-reverted = Games put back as they were before: { $games }.
undo-returned = Games that it had deleted, and that come back: { $games }.
undo-attempts = It takes back { $attempts } of your answers to puzzles, and their effect on your rating.
undo-seen = Boards that no longer count as seen: { $boards }.
undo-played-on = Games that stay, since you have played on in them: { $games }.
undo-changes-nothing = It left nothing to take back, so undoing it changes nothing.
undo-changed-nothing = The last import left nothing to take back, so nothing has changed.
import-undone = { $games ->
    [one] Removed 1 imported game.
    *[other] Removed { $games } imported games.
    }
import-nothing-to-undo = There is no import to undo.

## Backups. A problem follows the file's name.

backup-written = Backed up. Games: { $games }. Answers to puzzles: { $attempts }.
backup-left-out = Games left out, since they are damaged: { $games }.
backup-newer = a newer saolei wrote this backup (format { $version }). Update saolei to import it. Nothing was changed.
backup-damaged = the backup is damaged in line { $line }. Nothing was changed.
backup-line-too-long = the backup is damaged: line { $line } is over the limit of { $mebibytes } MiB. Nothing was changed.
backup-cut-short = the backup is cut short, perhaps by an unfinished copy or download. Nothing was changed.
backup-altered = the backup is damaged or was edited: it does not match its checksum. Nothing was changed.
backup-bare-cr = the backup was saved with CR line ends. Save it with LF or CRLF. Nothing was changed.
filter-bots = Bots' games
mark-bot = bot
