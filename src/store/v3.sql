ALTER TABLE games ADD difficulty TEXT; -- easy, medium, hard, evil; null unless one was asked for

-- Ratings, lesson progress and the best rush are worked out from these, in the order of `made_at`.
CREATE TABLE attempts (
    made_at   INTEGER NOT NULL,    -- milliseconds since 1970
    began_at  INTEGER NOT NULL,    -- of the activity; the attempts of one rush share it
    kind      TEXT    NOT NULL,    -- lesson, rated, drill, rush, daily, mistake
    puzzle    INTEGER NOT NULL,    -- a hash of the position
    technique TEXT    NOT NULL,
    rating    INTEGER NOT NULL,    -- the puzzle's
    correct   INTEGER NOT NULL,
    time_ms   INTEGER NOT NULL,
    PRIMARY KEY (made_at, puzzle)
) STRICT, WITHOUT ROWID;

-- What the coach found in each game. It is only a cache: a missing row is worked out again.
CREATE TABLE analyses (
    game     INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    version  INTEGER NOT NULL,
    analysis BLOB    NOT NULL      -- a `GameAnalysis` of that version, in postcard's encoding
) STRICT;
