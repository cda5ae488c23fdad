### Races, clubs and sync.


## Problems

online-old-client = This server needs a newer saolei. Update the program, or reload the page.
online-old-server = This server is older than your saolei. Ask whoever runs it to update it.
online-malformed = The server could not make sense of that request.
online-too-large = That is too large for the server.
online-too-fast = The server has had too many requests. Try again in a minute.
online-server-full = The server is full. Tell whoever runs it.
online-unavailable = The server cannot do that just now. Try again in a moment.
online-unreachable = The server cannot be reached. Check its address and your connection.
online-not-a-server = There is no saolei server at that address.
online-bad-link = That link is not whole. Ask for it again, and copy all of it.
online-no-room = There is no such room. It may have closed, or the link may be wrong.
online-room-full = The room is full: it holds { $most } racers.
online-removed = The host has removed you from this room.
online-replaced = You have joined from another window, and go on there.
online-only-host = Only the host can do that.
online-not-now = That cannot be done just now.
online-no-replay = There is no such replay.
online-unknown-device = The server no longer knows this device. Your records here are safe. To go on, turn sync on again.
online-revoked = This device was removed from the account. Your records here are safe.
online-wrong-code = That code is wrong or has run out. A pairing code works once, for { $minutes } minutes.
online-too-many-devices = An account can have { $most } devices. Remove one first.
online-account-full = Your account has used its { $gib } GiB on the server. New games stay on this device.
online-wrong-invitation = That invitation no longer works. Ask the club's owner for a new one.
online-not-member = You are not a member of that club.
online-only-owner = Only the club's owner can do that.
online-club-full = The club is full: it holds { $most } members.
online-too-many-clubs = You can be in { $most } clubs. Leave one first.
online-play-first = Replays open once you have played that board, or its day is over.

## Races

together-title = Together
room-title = Race
room-joining = Joining...
room-reconnecting = The connection is lost. Keep playing: your moves are sent when it is back.
room-invite = Share the link, and start when everyone is here.
room-wait = Waiting for { $host } to start.
room-countdown = Everyone gets the same board, and it needs no guess. The first to clear it wins.
room-under-way = The race is on.
room-next-time = A round is under way. You race in the next one.
room-playing-on = You are playing on for fun. Your place stays as it was.
room-cleared = Cleared in { $time }: place { $place } of { $all }.
room-cleared-alone = Cleared in { $time }.
room-stopped = { $result }: place { $place } of { $all }.
room-stopped-alone = { $result }.
room-result-mine = Mine at { $share }
room-result-time-up = Stopped at { $share }
room-result-left = Left at { $share }
room-luck = Guessed, with a chance of { $chance } to survive
room-round = Round { $number } of { $all }
room-rounds = { $count ->
        [1] 1 round
       *[other] { $count } rounds
    }
room-you = you
room-host = host
room-bot = bot
room-watching = watching
room-away = away
room-left = left
room-pace = { $pace ->
        [slow] Snail
        [steady] Tortoise
        [quick] Hare
       *[expert] Cheetah
    }
room-start = Start
room-next-round = Next round
room-rematch = Rematch
room-end-round = End round
room-results = Results
room-players = Players: { $count }
room-score = Score
room-points = { $count ->
        [1] 1 point
       *[other] { $count } points
    }
room-time-left = Time left
room-add-bot = Add a bot
room-only-watch = I only watch
room-leave = Leave
room-remove = Remove
room-default-name = Player

## Clubs

club-board = Club board
club-play = Play today's board
club-unused = You have one attempt at today's board, of up to { $minutes } minutes. The clock starts as soon as it opens.
club-under-way = Your attempt is under way, and its clock is running.
club-spent = You have played today's board. A new one comes at the club's midnight.
club-week = Week
club-all-time = All time
club-wins = { $wins } of { $played } won
club-mean = { $time } on average
club-no-results = No results yet.
club-members = Members
club-owner = owner
club-waiting = waiting for approval
club-asked = You have asked to join { $club }. Its owner has yet to approve.

## Sync

sync-new-device = A new device has joined your account: { $name }. If it is not yours, remove it.
sync-left-out = { $count ->
        [1] One record is
       *[other] { $count } records are
    } damaged or too large to sync.
sync-this-device = this device
sync-recovery-how = Keep this code somewhere safe. It brings your records back if you lose every device, and anyone who has it can join your account. It replaces any earlier one.
sync-delete-ask = This deletes all that the server holds of you, your club memberships too. Nothing is deleted on your devices.
room-you-watch = You only watch. Start when everyone is ready.
