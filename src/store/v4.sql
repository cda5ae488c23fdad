-- The id by which backups match a game. One that was played here takes it from what never changes,
-- so that copies of an older database agree on it.
ALTER TABLE games ADD given_uid TEXT;
ALTER TABLE games ADD uid TEXT GENERATED ALWAYS AS
    (coalesce(given_uid, printf('%012x%04x%016x', began_at, id & 65535, coalesce(seed, 0))));

-- A finished game's `Summary`. It is null until the records are next read, so that no move waits for it.
ALTER TABLE games ADD fingerprint INTEGER;
ALTER TABLE games ADD no_flags INTEGER;

ALTER TABLE games ADD imported_name TEXT; -- the player's, perhaps empty; null unless from a replay file

-- These name a run of `saolei import` by its time, so that it can be undone.
ALTER TABLE games ADD added_by INTEGER;
ALTER TABLE games ADD made_practice_by INTEGER; -- of a daily that turned out not to be the first
ALTER TABLE attempts ADD added_by INTEGER;

-- The events that a game had when it was imported. Any in `events` follow them.
CREATE TABLE inputs (
    game   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    events BLOB NOT NULL           -- see packed.rs
) STRICT;

CREATE INDEX uids ON games (uid);
CREATE INDEX fingerprints ON games (fingerprint) WHERE result IS NOT NULL;
CREATE INDEX dailies ON games (daily) WHERE daily IS NOT NULL;
