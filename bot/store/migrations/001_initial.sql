-- ==== Games ====

-- Games and the other records that models learn from. They hold no names or player ids.
CREATE TABLE records (
    kind TEXT NOT NULL,
    match_id TEXT NOT NULL,
    patch TEXT NOT NULL,
    detail INTEGER NOT NULL,
    origin TEXT NOT NULL CHECK (origin IN ('collected', 'requested', 'imported')),
    stored_at INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (kind, match_id)
);
CREATE INDEX records_collected ON records (stored_at) WHERE origin = 'collected';
CREATE INDEX records_requested ON records (stored_at, match_id) WHERE origin = 'requested';

-- Running totals, so that the status never counts a million records.
CREATE TABLE record_counts (
    kind TEXT NOT NULL,
    patch TEXT NOT NULL,
    detail INTEGER NOT NULL,
    records INTEGER NOT NULL,
    PRIMARY KEY (kind, patch, detail)
) WITHOUT ROWID;

CREATE TRIGGER count_added AFTER INSERT ON records BEGIN
    INSERT INTO record_counts VALUES (new.kind, new.patch, new.detail, 1)
    ON CONFLICT DO UPDATE SET records = records + 1;
END;

CREATE TRIGGER count_dropped AFTER DELETE ON records BEGIN
    UPDATE record_counts SET records = records - 1
    WHERE (kind, patch, detail) = (old.kind, old.patch, old.detail);
END;

CREATE TRIGGER count_changed AFTER UPDATE OF patch, detail ON records BEGIN
    UPDATE record_counts SET records = records - 1
    WHERE (kind, patch, detail) = (old.kind, old.patch, old.detail);
    INSERT INTO record_counts VALUES (new.kind, new.patch, new.detail, 1)
    ON CONFLICT DO UPDATE SET records = records + 1;
END;

-- Who played, kept apart so that a player can be erased without losing the game.
CREATE TABLE participants (
    match_id TEXT NOT NULL,
    slot INTEGER NOT NULL,
    puuid TEXT NOT NULL,
    name TEXT NOT NULL,
    tag TEXT NOT NULL,
    stored_at INTEGER NOT NULL,
    PRIMARY KEY (match_id, slot)
) WITHOUT ROWID;
CREATE INDEX participants_by_puuid ON participants (puuid);
CREATE INDEX participants_by_name ON participants (name, tag);
CREATE INDEX participants_by_age ON participants (stored_at);

-- ==== Servers ====

CREATE TABLE guilds (
    guild_id INTEGER PRIMARY KEY,
    platform TEXT
);

-- A server with no rows here gets public answers everywhere.
CREATE TABLE public_channels (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
) WITHOUT ROWID;

-- ==== Links and the feed ====

-- Riot accounts that somebody has linked. The id outlives a change of PUUID, name or region.
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    puuid TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    tag TEXT NOT NULL,
    platform TEXT NOT NULL,
    confirmed_at REAL NOT NULL,
    polled_at REAL NOT NULL DEFAULT 0,
    played_at REAL NOT NULL DEFAULT 0,
    sightings TEXT
);

-- guild_id is 0 for a link made outside any server.
CREATE TABLE links (
    member_id INTEGER NOT NULL,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    linked_at REAL NOT NULL,
    PRIMARY KEY (member_id, account_id, guild_id)
) WITHOUT ROWID;
CREATE INDEX links_by_account ON links (account_id, guild_id);

CREATE TABLE feeds (
    guild_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    queues TEXT NOT NULL,
    started_at REAL NOT NULL,
    posted_at REAL,
    trouble TEXT
);

-- One row for each game that a server is to get or has had. due_at is null once it is settled.
CREATE TABLE feed_posts (
    guild_id INTEGER NOT NULL REFERENCES feeds ON DELETE CASCADE,
    match_id TEXT NOT NULL,
    ended_at REAL NOT NULL,
    due_at REAL,
    first_sent_at REAL,
    PRIMARY KEY (guild_id, match_id)
) WITHOUT ROWID;
CREATE INDEX feed_posts_by_due ON feed_posts (due_at) WHERE due_at IS NOT NULL;

-- ==== Drafts ====

-- A board's state is JSON. The other columns are what a member's current board is found by.
CREATE TABLE draft_boards (
    id INTEGER PRIMARY KEY,
    author_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    is_open INTEGER NOT NULL,
    changed_at REAL NOT NULL,
    message_id INTEGER,
    state BLOB NOT NULL
);
CREATE INDEX draft_boards_by_channel ON draft_boards (channel_id, changed_at);
CREATE INDEX draft_boards_by_age ON draft_boards (changed_at);

-- The champions that a member plays. A role is 0 for top to 4 for support.
CREATE TABLE pools (
    member_id INTEGER NOT NULL,
    role INTEGER NOT NULL,
    champions TEXT NOT NULL,
    PRIMARY KEY (member_id, role)
) WITHOUT ROWID;

CREATE TABLE rosters (
    guild_id INTEGER NOT NULL,
    role INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, role)
) WITHOUT ROWID;

-- ==== The deployment ====

-- A row exists once a key was stored for the kind, or Riot rejected the key in use.
CREATE TABLE riot_keys (
    kind TEXT PRIMARY KEY,
    sealed BLOB,
    rejected_fingerprint TEXT,
    rejected_since REAL,
    probed_at REAL
) WITHOUT ROWID;

-- What each key has spent on each route, shared by every process that uses this database.
CREATE TABLE riot_budgets (
    fingerprint TEXT NOT NULL,
    route TEXT NOT NULL,
    revision INTEGER NOT NULL,
    budget BLOB NOT NULL,
    PRIMARY KEY (fingerprint, route)
);

-- Small facts about the whole deployment, as JSON.
CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
