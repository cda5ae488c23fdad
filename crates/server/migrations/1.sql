-- Both SQLite and PostgreSQL run this. Times are milliseconds since 1970, days are YYYY-MM-DD, and
-- a yes or no is 1 or 0. No token, code or invitation is stored, but only its SHA-256.

CREATE TABLE accounts (
    id            BIGINT PRIMARY KEY,
    head          BIGINT NOT NULL DEFAULT 0,  -- the number of its latest item
    bytes         BIGINT NOT NULL DEFAULT 0,
    devices_added BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE devices (
    token   TEXT PRIMARY KEY,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    number  BIGINT NOT NULL,
    name    TEXT NOT NULL,
    added   BIGINT NOT NULL,
    told    BIGINT NOT NULL DEFAULT 0,        -- the highest head that it has been told
    revoked BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX devices_by_account ON devices (account);

CREATE TABLE codes (
    hash     TEXT PRIMARY KEY,
    account  BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    device   BIGINT NOT NULL,                 -- the number of the device that asked for it
    recovery BIGINT NOT NULL,
    expires  BIGINT NOT NULL
);
CREATE INDEX codes_by_account ON codes (account);

-- Each device's latest version of each game, deletion, attempt and seen layout.
CREATE TABLE items (
    account  BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    number   BIGINT NOT NULL,
    name     TEXT NOT NULL,
    device   BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    hash     TEXT NOT NULL,
    bytes    BIGINT NOT NULL,
    line     TEXT NOT NULL,
    PRIMARY KEY (account, number)
);
CREATE INDEX items_by_name ON items (account, name);

CREATE TABLE clubs (
    id            BIGINT PRIMARY KEY,
    name          TEXT NOT NULL,
    level         TEXT NOT NULL,
    zone          TEXT NOT NULL,
    approves      BIGINT NOT NULL,
    invitation    TEXT UNIQUE,
    invitations   BIGINT NOT NULL DEFAULT 0,
    members_added BIGINT NOT NULL DEFAULT 0
);

-- The owner is the member with the lowest number.
CREATE TABLE members (
    club    BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    number  BIGINT NOT NULL,
    name    TEXT NOT NULL,
    state   TEXT NOT NULL,                    -- member, waiting or removed
    PRIMARY KEY (club, account)
);
CREATE INDEX members_by_account ON members (account);

CREATE TABLE boards (
    club  BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    day   TEXT NOT NULL,
    board TEXT NOT NULL,
    PRIMARY KEY (club, day)
);

CREATE TABLE attempts (
    club     BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    day      TEXT NOT NULL,
    account  BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    room     TEXT NOT NULL UNIQUE,
    ends     BIGINT NOT NULL,                 -- when its time runs out
    listed   BIGINT NOT NULL,                 -- 0 for a bot's, and once the owner has removed it
    progress BIGINT NOT NULL DEFAULT 0,
    win_ms   BIGINT,                          -- null unless it was won
    finish   TEXT,                            -- null until it ends
    moves    TEXT,                            -- null until it ends, and once it is old
    PRIMARY KEY (club, day, account)
);
CREATE INDEX attempts_by_account ON attempts (account);

CREATE TABLE rooms (
    id      TEXT PRIMARY KEY,
    account BIGINT REFERENCES accounts ON DELETE CASCADE  -- null unless it is a club's attempt
);

-- All that has happened in a room since its last snapshot.
CREATE TABLE room_log (
    room    TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number  BIGINT NOT NULL,
    written BIGINT NOT NULL,
    batch   TEXT NOT NULL,
    PRIMARY KEY (room, number)
);
