CREATE TABLE games (
    -- Never reused, since lock files and players' notes refer to it.
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    width        INTEGER NOT NULL,
    height       INTEGER NOT NULL,
    mines        INTEGER NOT NULL,
    mode         TEXT    NOT NULL,
    first_click  TEXT    NOT NULL,
    seed         INTEGER,          -- the same 64 bits, read as signed
    start        INTEGER,          -- a cell's place in reading order, from 0
    daily        TEXT,             -- YYYY-MM-DD
    practice     INTEGER NOT NULL,
    interrupted  INTEGER NOT NULL,
    began_at     INTEGER NOT NULL, -- milliseconds since 1970
    -- The rest is null until the game ends.
    result       TEXT,             -- won, lost, abandoned
    ended_at     INTEGER,
    time_ms      INTEGER,
    bbbv         INTEGER,
    bbbv_solved  INTEGER,
    clicks       INTEGER,
    blame        TEXT              -- of a loss: luck, mistake; null if not known
) STRICT;

-- Apart from the games, so that a move never rewrites a large layout.
CREATE TABLE layouts (
    game  INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    mines BLOB NOT NULL            -- a bit a cell in reading order, high bit first
) STRICT;

CREATE TABLE events (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    time_ms INTEGER NOT NULL,
    kind    INTEGER NOT NULL,      -- see codec.rs
    x       INTEGER NOT NULL,      -- in sixteenths of a cell
    y       INTEGER NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- These keep starting and ending a game as quick with many games stored as with none.
CREATE INDEX unfinished ON games (id) WHERE result IS NULL;
CREATE INDEX finished ON games (ended_at, id) WHERE result IS NOT NULL;
CREATE INDEX dailies ON games (daily) WHERE daily IS NOT NULL;
CREATE INDEX best_times ON games (width, height, mines, mode, first_click, time_ms)
    WHERE result = 'won' AND NOT practice AND NOT interrupted;
