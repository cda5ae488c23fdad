-- An attempt's `kind` may also be flash, clicks or hint.
ALTER TABLE attempts ADD hinted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD clicks INTEGER;       -- null unless a region was cleared
ALTER TABLE attempts ADD best_clicks INTEGER;
