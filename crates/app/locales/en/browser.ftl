### What only the browser shows.

## The page

app-name = saolei
app-title = saolei: Minesweeper
app-description = Minesweeper with a solver that explains itself. It works offline.
browser-too-old = This browser is too old for saolei, or has JavaScript or WebAssembly switched off. It needs Chrome 111, Firefox 114, Safari 16.4 or later.
load-failed = saolei could not be loaded. Check the connection, and reload the page.
nav-menu = Menu
nav-play = Play
today-is-new = Today: new boards
nav-analyse = Analyse
nav-watch = Bot
nav-progress = Progress
nav-open = Open file
close = Close
previous-page = Previous step
next-page = Next step

## The board

board = Minesweeper board
board-fit = Fit the board
mines-left = Mines left
cell-closed = closed
cell-flag = flag
cell-wrong-flag = flag, wrong
cell-question = question mark
cell-mine = mine
cell-exploded = mine, exploded
cell-with-detail = { $name }, { $detail }
cell-start = start here
cell-clue = clue
cell-focus = in question
cell-guess = best guess
cell-proved-safe = safe
cell-proved-mine = proved to be a mine
cell-risk = { $risk } risk
cell-win = wins { $win } of games

## Playing

play-new-game = New game
play-face = Start again
play-choose = Change the board
play-upright = For a phone held upright
play-start = Start
size-not-whole = Use whole numbers only.
play-flag-mode = Flag
play-begin-touch = Tap a cell to open it. Hold to flag.
play-begin-mouse = Click a cell to open it. Right-click to flag.
play-start-here = Start at the marked cell, with the tick. Any other may be a mine.
play-flagging = Flag mode: a tap flags, and holding opens.
play-dealing = Looking for a board that needs no guess...
play-next-hint = Ask again whenever you are stuck.
play-why-here = Why not here?
play-pick-cell = Choose any closed cell, to see why it is safe, a mine, or could be either.
play-asking = Cells do not open until you stop asking.
play-go-back = Back to the last one
play-try-it = Try it
play-daily-done = That daily is done. Today has the rest, and your streak.
install-offer = Keep saolei on your home screen? It works offline.
install = Install
play-figures-later = The figures appear here when the game ends.
play-kept = The game that you were playing is kept, under Progress.
play-taken = That game has gone on in another tab, so this is a new one.
play-in-use = That game is open in another tab, or has ended.

## Sharing and files

share-board = This board
share-challenge-title = Challenge a friend
share-result = Your result
share-send-back = Send back
share-name = Your name, if you want it shown
share-copy-message = Copy
share-qr = QR code
share-picture = Picture
share-save-picture = Save the picture
share-message = Message
share-as = Share as
share-scan = Scan to race this time
share-position = This position
share-is-help = Taking the position out of a game counts as help.
share-copy = Copy link
share-copied = Copied.
share-select = Select the link and copy it.
share-send = Send
link-error = This link cannot be followed. { $problem }
link-unknown = "{ $key }" is not an option that saolei knows.
link-repeated = It gives { $key } twice.
link-bad-value = "{ $value }" will not do for { $key }, which takes a value such as: { $allowed }.
link-conflict = { $key } cannot be used with { $other }.
link-missing = It also needs { $key }.
link-start-is-mine = Its start, { $cell }, is a mine.
file-unreadable = it cannot be read. Check that it is a file, not a folder.
file-drop = Drop a screenshot, a replay, a position or a board to open it, or a folder or a backup to import it

## Review

review-first = To the start
review-back = One move back
review-forward = One move on
review-next-risk = Next guess or mistake
review-speed = Speed: { $speed }×
review-time-bar = Time in the game
review-place = Move { $move } of { $moves }
review-legend = On the time bar, ? is a guess and ! a mistake.
review-why = Why?
review-details = Report
review-gone = That game is not stored in this browser.

## Analysis

study-paste = Paste
study-paste-label = Paste a screenshot here, or the rows as text: a digit for an open cell, F for a flag, and any other sign for a closed cell.
study-linked = The link's position
watch-title = Watch the bot
watch-skip = Next board
train-unknown = There is no such exercise. These are the ones that there are.
today-again = Play again, as practice
calendar = Calendar
calendar-earlier = The month before
calendar-later = The next month

## Progress

progress-board = Board and rules
progress-unfinished = Unfinished games
progress-more = Show more

## Settings

setting-scheme = Light or dark
scheme-system = Automatic
scheme-light = Light
setting-look = Theme
look = { $look ->
        [modern] Modern
        [garden] Garden
        [classic] Classic
        [paper] Paper
        [neon] Neon
       *[contrast] High contrast
    }
setting-clock = Show the clock
setting-tap-chords = A tap on a number opens around it
setting-long-press = Long press
setting-milliseconds = { $ms } ms
setting-vibration = Vibration
setting-sounds = Sound
setting-volume = Volume
setting-cell-size = Cell size
cell-size-fit = Fit the window
setting-turn = Turn wide boards on an upright screen
settings-look = Appearance
settings-feel = Motion and sound
settings-controls = Controls
settings-speed = Playing for time
settings-privacy = Games and settings stay in this browser. Nothing is sent anywhere.

## When something fails

storage-waiting = Moves are not being saved: the browser's storage is full or unavailable. You can play on.
storage-newer = Games are not being saved: a newer saolei has stored games here. Reload to update.
storage-unreadable = The stored games cannot be read, since the browser's storage is unavailable.
storage-damaged = A stored game is damaged, and was left as it is.
keep-safari-alert = Safari deletes your games after a week without a visit. Progress shows how to keep them.
keep-app-alert = Played in Safari before? Those games are not here yet. Progress shows how to bring them.
keep-title = Keep your records
keep-safari = Safari deletes your games and your rating after a week without a visit. The installed app keeps them, but it starts empty, so take them along:
keep-step-back-up = Save your records as a file.
keep-save-backup = Save my records
keep-step-install-phone = Tap Safari's Share button, and then Add to Home Screen.
keep-step-install-mac = In Safari's File menu, choose Add to Dock.
keep-step-import = Open the new app, go to Progress, and choose that file.
keep-app = Games that you played in Safari are not in this app. Back them up there, in Progress, and choose the file here.
keep-choose-backup = Choose the file
keep-firefox = Firefox may delete your records when the disk runs low. To prevent that, it will ask you to allow persistent storage.
worker-failed = The solver could not run. Check the connection, and reload the page.

## Help. A line with a bar in it is a row of a table.

guide-touch-title = Touch
guide-touch =
    Tap | open a cell; on a number with enough flags, open around it
    Hold | flag
    Flag button | swap tapping and holding
    Drag, pinch | move and zoom the board
guide-mouse-title = Mouse
guide-mouse =
    Left | open a cell, or chord a number; let go off the board to cancel
    Right | flag; also Ctrl or Alt with left
    Middle, both, Shift with left | chord
    Wheel | scroll; with Ctrl, zoom
guide-keys-title = Keys
guide-keys =
    Arrows, h j k l | move; with Shift, five cells
    Home End g G | to the left, right, top, bottom edge
    { "." } , | to the next, previous closed cell beside a number
    Space, Enter | open, or chord
    f, x | flag; flag mode
    n or F2, r, p | new game; retry this board; pause
    t, T, o | a hint; a step back; the odds
    w, d | why not here?; train
    c | share the position
    v, u, e | after a game: review; undo; export
    D, s, i, ? | today; settings; progress; help
    + - = | zoom in, out; fit
guide-review =
    Space, + - | play or pause; faster, slower
    Left, Right | a move back or on; with Shift, ten
    Down, Up | to the next, previous guess or mistake
    t, o | the proof; the odds
    c | wasted clicks; the keys for guesses then go to those
    r | race the ghost of this win, as practice
    Enter | play from here, as practice
guide-study =
    Tap, drag | paint cells with the chosen brush
    0 to 8, f, Delete | a number, a flag or a closed cell at the cursor
    u, U, t | undo; redo; the reasons, step by step
    Ctrl+V | paste a screenshot or a position

## Imports and backups

transfer-about = Bring in your replays from Arbiter, Metasweeper and others, or move your records between devices with a backup.
transfer-title = Import and back up
transfer-import-files = Import files
transfer-import-folder = Import a folder
transfer-back-up = Back up
transfer-undo = Undo the last import
transfer-reading = Reading the files…
undo-confirm = Undo it
import-whose-title = Whose replays?
import-all-names = All names
import-chosen = Import these
transfer-importing = Importing…
transfer-backing-up = Writing the backup…
transfer-stop = Stop
transfer-stopped = Stopped before the end. Any games that came in are whole, and importing again adds the rest.
transfer-failed = That could not be finished: the browser's storage is full or unavailable.
transfer-busy = Wait until the import or backup under way has finished.
mistakes-start-now = Start with the games analysed so far
study-no-total = { $width }x{ $height }, total not known
study-part = { $width }x{ $height }, part of a board
study-safe-cells = { $count ->
        [one] One cell is safe. It has a green tick.
       *[other] { $count } cells are safe. They have a green tick.
    }
study-if-whole-marks = A pale, dashed mark holds only if this is the whole board.
study-ways-in = Stuck in any Minesweeper? Choose a screenshot of it.
study-other-ways = You can also paste a picture or text, or paint the numbers. Nothing leaves this device.
study-screenshot = Screenshot
study-reading = Reading the picture…
study-give-total = Give total
study-total = Mines in all
study-left = Mines left
study-total-note = Give either one. "Mines left" is what your game's counter shows. Leave them empty if you do not know.
study-shown = What is shown
study-whole = The whole board
study-a-part = A part
study-not-sure = Not sure
study-goes-on = The board goes on beyond these sides
study-show-picture = Show my picture
study-grid = Adjust the grid
study-grid-how = Drag the corners onto the board's corners, and set the counts so that the lines run between the cells.
study-grid-unread = No board could be read in that grid. Check that its lines run between the cells.
study-corner = Corner { $number } of the grid. The arrow keys move it.
study-columns = Columns
study-rows = Rows
study-check = { $count ->
        [one] One cell may be misread. Tap below what it is.
       *[other] { $count } cells may be misread. Tap below what the ringed one is.
    }
study-mend-how = A tick is safe, a cross is a mine, and a figure is the chance of one. Tap a cell to check how it was read, or to ask why.
study-mend-chosen = Below is how this cell was read. If that is wrong, tap what it is.
study-cell-is = What this cell is
study-another = Another
study-safe-cells-if-whole = A cell with a tick is safe, but only if this is the whole board.
nav-screenshot = Solve a screenshot
cell-supposed-safe = supposed to be safe
cell-supposed-mine = supposed to be a mine
cell-own-guess = your guess
cell-outside = not part of the puzzle
history-csv = Save as a spreadsheet

## Races, clubs and sync

together-race-about = Open a room and share its link. Everyone races on the same board, and nobody needs an account.
together-open-room = Open a room
together-name = Your name
together-join = Join
together-invited-race = You are invited to a race. The others will see your name.
together-invited-club = You are invited to a club. Its members will see your name and your results on its boards. Joining makes you an account on this server, with no password.
together-no-server = This copy of the game has no server, and contacts none unless you name one. Name a saolei server to sync with it, and to find its races and clubs.
together-server = Server's address
together-use-server = Use this server
together-other-server = Change server
together-elsewhere = Races and clubs are on the server's own site.
together-try-again = Try again
together-insecure = A page that came over https cannot reach an http server. Move your records with a backup, in Progress.
room-level = Level
room-rounds-label = Rounds
room-link = Send this link, or let them scan the code
room-large = Large view
room-remove-name = Remove { $name }
room-remove-ask = { $name } will have to leave.
room-leave-ask = If you leave now, this round ends for you where you stand.
room-end-ask = Those who are still playing are placed by how far they have come.
room-replay-of = Replay of { $name }
clubs-title = Clubs
clubs-about = A club has its own board each day, with tables for the day, the week and all time.
club-create = Make a club
club-name = Club's name
club-approves = Approve each new member
club-table = Table
club-earlier = The day before
club-later = The day after
club-invitation = Invitation
club-renew = Make a new link
club-renew-ask = The earlier link will stop working. Members stay.
club-admit = Approve
club-remove-result = Remove the result of { $name }
club-remove-result-ask = It leaves every table, and the attempt stays spent.
club-leave = Leave the club
club-leave-ask = To come back you will need an invitation and the owner's approval. If you own the club, its oldest member takes over.
club-back = Back to the club
sync-title = Sync
sync-about = Keep your games and training the same on all your devices. They are stored on { $server }, with no password or e-mail.
sync-turn-on = Turn on sync
sync-turn-off = Turn off sync
sync-have-code = I have a code
sync-code = Pairing or recovery code
sync-pair-ask = This device's games, training and clubs will join the account that made the code. If both are in one club, they become one member, with the earlier attempt of each day. Go on only if that account is yours.
sync-pair = Add this device
sync-add-device = Add a device
sync-add-how = On the other device, scan this, or open Together and choose "I have a code". The code works once, for { $minutes } minutes.
sync-recovery = Recovery code
sync-recovery-ask = You have a recovery code. A new one takes its place.
sync-now = Sync now
sync-busy = Syncing... Games so far: { $count }
sync-done = Up to date at { $time }.
sync-added = added { $date }
sync-revoke-ask = { $name } will no longer sync or see your clubs. It keeps the records that it has.
sync-delete = Delete the account
sync-paused = Sync has stopped. Open Together to see why.
sync-recovery-replace = Replace the code
together-back = Back to your room
club-withdraw = Withdraw the request
