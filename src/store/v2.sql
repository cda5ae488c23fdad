-- Help spoils only a win, so it is kept apart from `practice` until the game ends.
ALTER TABLE games ADD helped INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD player TEXT NOT NULL DEFAULT 'person'; -- person, bot

-- From this version on, `blame` may also be `unknown`, and null means not yet judged.

-- The layouts that the player has seen and that could be a daily board's.
CREATE TABLE seen (
    width INTEGER NOT NULL,
    mines BLOB    NOT NULL,        -- as in `layouts`
    PRIMARY KEY (width, mines)
) STRICT, WITHOUT ROWID;

-- Kinds 2 and 9 are the inputs that open a cell. No level has more than 480 cells.
INSERT OR IGNORE INTO seen
    SELECT width, layouts.mines FROM games JOIN layouts ON game = id
    WHERE width * height <= 480
      AND (result IS NOT NULL OR EXISTS (SELECT 1 FROM events WHERE events.game = id AND kind IN (2, 9)));

DROP INDEX dailies;
