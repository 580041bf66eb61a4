-- Format version 2. Bodies marked "zlib" are JSON, compressed as packing.py does.

CREATE TABLE conditions (
    number INTEGER PRIMARY KEY,
    hash TEXT NOT NULL UNIQUE,
    labels TEXT NOT NULL,  -- JSON: the export columns that its episodes share
    body BLOB NOT NULL     -- zlib
);

CREATE TABLE tasks (
    number INTEGER PRIMARY KEY,
    hash TEXT NOT NULL,
    labels TEXT NOT NULL,
    body BLOB NOT NULL     -- zlib
);

-- Two things under one name, such as an agent before and after an edit, get distinct labels.
CREATE TABLE names (
    game TEXT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    label TEXT NOT NULL,
    PRIMARY KEY (game, kind, name, fingerprint)
);

-- `id` has no index: hashes land on random pages, so bytes written would outgrow the episodes.
CREATE TABLE episodes (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL,
    repeat INTEGER NOT NULL,
    condition INTEGER NOT NULL REFERENCES conditions,
    task INTEGER NOT NULL REFERENCES tasks,
    error TEXT,
    attempts INTEGER NOT NULL,
    result BLOB NOT NULL,  -- zlib: scores and spend
    UNIQUE (repeat, condition, task)
);

CREATE TABLE logs (
    episode INTEGER PRIMARY KEY,
    events BLOB NOT NULL,  -- zlib
    origin BLOB,           -- zlib: what an importer keeps
    calls BLOB,            -- zlib: every seat's tool calls, which replay the episode
    findings BLOB          -- zlib: the checks, leaks, breaches and misses behind the scores
);

-- The attempts that a later one replaced.
CREATE TABLE failures (
    episode TEXT NOT NULL,
    attempt INTEGER NOT NULL,
    error TEXT NOT NULL,
    events BLOB NOT NULL,  -- zlib
    PRIMARY KEY (episode, attempt)
);

CREATE TABLE calls (
    episode TEXT NOT NULL,
    seat TEXT NOT NULL,
    number INTEGER NOT NULL,
    request TEXT NOT NULL,
    discarded INTEGER NOT NULL DEFAULT 0,
    input_tokens INTEGER NOT NULL,
    output_tokens INTEGER NOT NULL,
    cost_usd REAL,
    fault TEXT,
    body BLOB NOT NULL     -- zlib
);
CREATE INDEX calls_by_episode ON calls (episode);

CREATE TABLE annotations (
    number INTEGER PRIMARY KEY,
    episode TEXT NOT NULL,
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    created TEXT NOT NULL,
    body TEXT NOT NULL     -- JSON
);
CREATE INDEX annotations_by_episode ON annotations (episode);
