-- An attempt's `kind` may also be flash, clicks or hint.
ALTER TABLE attempts ADD hinted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD clicks INTEGER;       -- null unless a region was cleared
ALTER TABLE attempts ADD best_clicks INTEGER;

-- How far sync has come. It lies here so that it always fits the change log beside it.
CREATE TABLE sync (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    cursors TEXT NOT NULL
);
