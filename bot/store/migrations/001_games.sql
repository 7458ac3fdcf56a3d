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
CREATE INDEX records_by_patch ON records (kind, patch);
CREATE INDEX records_by_age ON records (stored_at) WHERE origin = 'collected';

-- Who played, kept apart so that a player can be erased without losing the game.
CREATE TABLE participants (
    match_id TEXT NOT NULL,
    slot INTEGER NOT NULL,
    puuid TEXT NOT NULL,
    name TEXT NOT NULL,
    tag TEXT NOT NULL,
    PRIMARY KEY (match_id, slot)
) WITHOUT ROWID;
CREATE INDEX participants_by_puuid ON participants (puuid);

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

-- Small facts about the whole deployment, as JSON.
CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
