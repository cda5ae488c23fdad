-- Every game so far gets its `Trail` when it is next verified, which also checks its figures.
ALTER TABLE games ADD event_count INTEGER;
ALTER TABLE games ADD digest INTEGER;      -- null until the game has been verified
ALTER TABLE games ADD has_opened INTEGER;

-- A bit for each `Reason`. If `practice` is set and this is 0, the reason is inferred.
ALTER TABLE games ADD reasons INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD played_at INTEGER;   -- of the last move made here
ALTER TABLE games ADD deleted_at INTEGER;  -- set while the game waits to be restored
ALTER TABLE games ADD began_on TEXT;       -- for a daily, the player's own date at its start
ALTER TABLE attempts ADD daily TEXT;
ALTER TABLE attempts ADD began_on TEXT;

UPDATE games SET played_at = ended_at WHERE given_uid IS NULL;
UPDATE games SET reasons = 16 WHERE made_practice_by IS NOT NULL; -- a later daily

-- The other columns are for finding it. `deletion` is its JSON, as in a backup.
CREATE TABLE deletions (
    uid         TEXT PRIMARY KEY,
    fingerprint INTEGER NOT NULL,
    imported    INTEGER NOT NULL,
    time_ms     INTEGER NOT NULL,
    daily       TEXT,
    deletion    TEXT    NOT NULL
) STRICT;

ALTER TABLE seen ADD seen_by TEXT NOT NULL DEFAULT 'player'; -- player, import

CREATE TABLE imports (
    id     INTEGER PRIMARY KEY,    -- when it began
    name   TEXT    NOT NULL,
    others INTEGER NOT NULL
) STRICT;

CREATE TABLE undo (
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    number INTEGER NOT NULL,
    batch  TEXT    NOT NULL,       -- see undo.rs in saolei-records
    PRIMARY KEY (import, number)
) STRICT;

-- Nothing says whether an earlier import was of replays, so undoing it touches no other device.
INSERT INTO imports
    SELECT added_by, '', 0 FROM games WHERE added_by IS NOT NULL
    UNION SELECT added_by, '', 0 FROM attempts WHERE added_by IS NOT NULL;
INSERT INTO undo SELECT imports.id, 0, json_object(
    'source', 'backup',
    'games', json((
        SELECT json_group_array(json_object(
            'id', uid, 'after', json('{"is_live":true,"revision":0}')))
        FROM games WHERE added_by = imports.id AND result IS NOT NULL
            AND NOT EXISTS (SELECT 1 FROM events WHERE game = games.id))),
    'attempts', json((
        SELECT json_group_array(json_array(made_at, puzzle)) FROM attempts WHERE added_by = imports.id)),
    'seen', json('[]'))
    FROM imports;
ALTER TABLE games DROP added_by;
ALTER TABLE games DROP made_practice_by;
ALTER TABLE attempts DROP added_by;

-- The change log. Games enter it as they are verified.
CREATE TABLE log (
    number INTEGER PRIMARY KEY,
    key    TEXT NOT NULL UNIQUE    -- a `LogKey`
) STRICT;
INSERT INTO log (key) SELECT printf('attempt:%d:%d', made_at, puzzle) FROM attempts;
INSERT INTO log (key) SELECT printf('seen:%d.%s', width, lower(hex(mines))) FROM seen;

-- These keep each read that an operation asks for as quick with many games stored as with none.
DROP INDEX best_times;
DROP INDEX fingerprints;
CREATE INDEX wins ON games (width, height, mines, mode, first_click, time_ms)
    WHERE result = 'won' AND NOT practice AND deleted_at IS NULL;
CREATE INDEX alike ON games (fingerprint, imported_name IS NOT NULL, time_ms, uid)
    WHERE result IS NOT NULL AND deleted_at IS NULL;
CREATE INDEX ended_here ON games (played_at) WHERE result IS NOT NULL AND deleted_at IS NULL;
CREATE INDEX kept ON games (deleted_at) WHERE deleted_at IS NOT NULL;
CREATE INDEX unverified ON games (id) WHERE digest IS NULL;
CREATE INDEX deletions_alike ON deletions (fingerprint, imported, time_ms, uid);
CREATE INDEX deletions_dailies ON deletions (daily) WHERE daily IS NOT NULL;
