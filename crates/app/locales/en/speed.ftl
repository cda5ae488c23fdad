# Playing for time: counters, wasted clicks, the ghost, and the settings that go with them.

## Counters and scores

speed-estimate = Est. time
speed-correctness = Correctness
speed-throughput = Throughput
speed-path = Path
speed-pixels = { $pixels } px
figure-meaning = { $figure ->
        [bbbv] The fewest clicks that clear this board without flags.
        [speed] How many of those clicks you got through each second.
        [efficiency] The needed clicks divided by your clicks. At 1, none was wasted.
        [estimate] How long the whole board would have taken at your pace.
        [rqp] Your time divided by your 3BV/s. Lower is better.
        [stnb] A score that compares games across the levels. Higher is better.
        [correctness] The share of your clicks that did something useful.
        [throughput] The 3BV that each useful click cleared.
       *[path] How far the pointer travelled, if cells are 16 pixels wide.
    }

## The ghost

race-start = Race
race-you = You
race-ghost = Ghost
race-level = Even
race-ahead = { $time } ahead
race-behind = { $time } behind
race-won = You beat the ghost by { $time }.
race-lost = The ghost was { $time } faster.
race-tied = A tie!
challenge-friend = A friend
challenge-invitation = { $name } won this board in { $time }. Can you beat that?
challenge-answer = { $name } answered your { $yours } with { $time }. Race again?
challenge-won = You were { $time } faster!
challenge-lost = { $name } was { $time } faster.
time-with-help = { $time } (with help)
challenge-not-a-win = Only a win makes a challenge.
challenge-missing = That is no challenge. Its link would have #challenge= in it.
challenge-too-long = This challenge is too large: a link may have { $most } characters.
challenge-damaged = This challenge link is cut short or was changed. Ask your friend to send it again.
challenge-newer = This challenge was made by a newer saolei. Update, and open it again.

## Wasted clicks

waste-title = Wasted clicks
waste-button = Clicks
waste-legend = The figures on the bar count the clicks that were wasted then.
waste-marks = Wasted clicks are marked on the time bar and the board.
waste-key-next = Next
waste-next = Next wasted click
waste-summary = Clicks: { $clicks }, of which { $wasted } wasted. ZiNi clears the board in { $zini }.
waste-kind = { $kind ->
        [empty-chord] Empty chords
        [empty-click] Clicks on nothing
        [unused-flag] Flags never used
        [removed-flag] Flags taken back
        [opening-edge] Edges of openings
       *[missed-chord] Missed chords
    }
waste-click = { $cell }: { $kind ->
        [empty-chord] this chord opened nothing.
        [empty-click] this click did nothing.
        [unused-flag] no chord ever used this flag.
        [removed-flag] a flag or a question mark was changed.
       *[opening-edge] the opening beside it would have uncovered it anyway.
    }
waste-chord = { $cell }: { $flags ->
        [0] a chord
        [1] a flag and a chord
       *[other] { $flags } flags and a chord
    } would have done the work of { $opened } clicks, saving { $saved }.
waste-off-board = This click missed the board.

## Settings

setting-counters = Live counters
explain-counters = Shows 3BV/s, efficiency (IOE) and clicks as you play. They give nothing away.
setting-left-chords = Left click chords
explain-left-chords = When off, only both buttons, the middle button or a key chord a number.
setting-flags = Flags
flagging = { $flags ->
        [manual] By hand
        [off] No flags
       *[automatic] Automatic
    }
explain-flagging = { $flags ->
        [manual] You place the flags.
        [off] Flags are locked, so that a slip cannot spoil a no-flag game.
       *[automatic] Mines that a single number proves are flagged for you. This is help, so a win sets no record.
    }
flags-are-off = Flags are switched off in the settings.

## Changing the keys

keys-action = { $action ->
        [open] Open, or chord
        [flag] Flag
        [flag-mode] Flag mode
        [new-game] New game
        [retry] Retry
        [pause] Pause
        [left] Move left
        [down] Move down
        [up] Move up
        [right] Move right
        [hint] Hint
        [hint-back] Hint: step back
        [why] Why not here?
        [odds] Odds
        [copy] Copy the position
        [study] Study the position
        [review] Review
        [undo] Undo
        [export] Export
        [train] Train
        [settings] Settings
        [statistics] Statistics
        [history] History
       *[help] Help
    }
keys-press = Press the new key for "{ $action }". Esc cancels.
keys-taken = { $key } is already the key for "{ $action }".
keys-swap = Press it again to swap the two.
keys-fixed = { $key } cannot be used: { $purpose ->
        [move] it always moves the cursor.
        [flag] it always flags.
        [zoom] it always zooms.
       *[quit] it always quits.
    }
keys-not-a-key = Use Space or a key that types one character.
keys-always = These are the keys during a game. The arrows, Enter, F1 (help) and F2 (new game) always work too.
keys-reset = Reset the keys
keys-yours = Keys that you have changed
