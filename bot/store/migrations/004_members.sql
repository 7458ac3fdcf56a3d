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

-- One row for each game that a server is owed or has had. due_at is null once it is settled.
CREATE TABLE feed_posts (
    guild_id INTEGER NOT NULL REFERENCES feeds ON DELETE CASCADE,
    match_id TEXT NOT NULL,
    ended_at REAL NOT NULL,
    due_at REAL,
    first_sent_at REAL,
    PRIMARY KEY (guild_id, match_id)
) WITHOUT ROWID;
CREATE INDEX feed_posts_by_due ON feed_posts (due_at) WHERE due_at IS NOT NULL;
