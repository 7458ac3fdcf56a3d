-- ==== Erasing ====

-- Whether the name was stored through a link to the account, and so goes with its last link.
ALTER TABLE participants ADD by_link INTEGER NOT NULL DEFAULT 0;
UPDATE participants SET by_link = 1
WHERE puuid IN (SELECT puuid FROM accounts) OR (name, tag) IN (SELECT name, tag FROM accounts);

-- Hashes of the PUUIDs and Riot IDs that were erased in the last day.
CREATE TABLE tombstones (
    digest BLOB PRIMARY KEY,
    erased_at REAL NOT NULL
) WITHOUT ROWID;

-- ==== Background work ====

-- A feed's trouble and a night's errors are reasons. Format 1 stored their sentences.
UPDATE feeds SET trouble = json_object('code', 'verbatim', 'facts', json_object('text', trouble))
WHERE trouble NOT NULL;
UPDATE notes SET value = json_set(value, '$.errors', (
    SELECT json_group_array(json_object('code', 'verbatim', 'facts', json_object('text', error.value)))
    FROM json_each(notes.value, '$.errors') AS error
)) WHERE name = 'nightly';

-- ==== Refits ====

-- An outcome holds reasons. Format 1 stored their sentences.
UPDATE notes SET value = json_set(value, '$.why', json_object(
    'code', 'verbatim', 'facts', json_object('text', json_extract(value, '$.why'))
)) WHERE name GLOB 'refit.*';
UPDATE notes SET value = json_set(value, '$.withheld', json_object(
    'code', 'verbatim', 'facts', json_object('text', json_extract(value, '$.withheld'))
)) WHERE name GLOB 'refit.*' AND json_extract(value, '$.withheld') NOT NULL;

-- ==== Undoing imports ====

-- Hashes of each imported file's bytes and of its path.
CREATE TABLE imported_files (
    id INTEGER PRIMARY KEY,
    contents BLOB NOT NULL,
    place BLOB NOT NULL,
    UNIQUE (contents, place)
);
CREATE INDEX imported_files_by_place ON imported_files (place);

-- Who gave each imported record: a file, or below zero the origin that it had before.
-- `data` is that holder's version, where the stored record differs from it.
CREATE TABLE holders (
    kind TEXT NOT NULL,
    match_id TEXT NOT NULL,
    holder INTEGER NOT NULL,
    detail INTEGER NOT NULL,
    data BLOB,
    PRIMARY KEY (kind, match_id, holder)
) WITHOUT ROWID;

CREATE TRIGGER holders_dropped AFTER DELETE ON records WHEN old.origin = 'imported' BEGIN
    DELETE FROM holders WHERE (kind, match_id) = (old.kind, old.match_id);
END;

-- ==== Teams ====

-- One role of a member's named team. `picks` is JSON: champion → the chance that it is picked.
CREATE TABLE team_places (
    owner_id INTEGER NOT NULL,
    team TEXT NOT NULL,
    role INTEGER NOT NULL,
    member_id INTEGER,
    picks TEXT NOT NULL,
    PRIMARY KEY (owner_id, team, role)
) WITHOUT ROWID;

-- ==== Collecting ====

-- The collected games that are not yet thinned to their drafts, with a timeline or without.
CREATE INDEX records_whole ON records (detail > 1, stored_at)
WHERE origin = 'collected' AND kind = 'game';

-- What the collector fetched on each day since 1970, UTC. Thinning and dropping change nothing.
CREATE TABLE collected_days (
    kind TEXT NOT NULL,
    day INTEGER NOT NULL,
    patch TEXT NOT NULL,
    records INTEGER NOT NULL,
    PRIMARY KEY (kind, day, patch)
) WITHOUT ROWID;

CREATE TRIGGER count_collected AFTER INSERT ON records
WHEN new.origin = 'collected' AND new.kind != 'draft' BEGIN
    INSERT INTO collected_days VALUES (new.kind, new.stored_at / 86400, new.patch, 1)
    ON CONFLICT DO UPDATE SET records = records + 1;
END;

-- ==== Finding players ====

-- People type a Riot ID in any case.
DROP INDEX participants_by_name;
CREATE INDEX participants_by_name ON participants (name COLLATE NOCASE, tag COLLATE NOCASE);

-- ==== Ranks and the digest ====

-- Each rank that an account in a feed had, and the first and last time in a row that it was read.
CREATE TABLE ranks (
    id INTEGER PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    queue INTEGER NOT NULL,
    tier TEXT NOT NULL,
    division TEXT NOT NULL,
    lp INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    first_at REAL NOT NULL,
    last_at REAL NOT NULL
);
CREATE INDEX ranks_by_account ON ranks (account_id, queue);

-- How each game went for an account in a feed. `highlights` is JSON, once its story is told.
CREATE TABLE results (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    match_id TEXT NOT NULL,
    slot INTEGER NOT NULL,
    team INTEGER NOT NULL,
    won INTEGER NOT NULL,
    queue INTEGER,
    ended_at REAL NOT NULL,
    highlights BLOB,
    PRIMARY KEY (account_id, match_id)
) WITHOUT ROWID;

-- Day 0 is Monday, and null is off. A null zone follows the server's region.
ALTER TABLE feeds ADD digest_day INTEGER DEFAULT 0;
ALTER TABLE feeds ADD digest_hour INTEGER NOT NULL DEFAULT 18;
ALTER TABLE feeds ADD digest_zone TEXT;
ALTER TABLE feeds ADD digest_done_until REAL NOT NULL DEFAULT 0;
ALTER TABLE feeds ADD digest_sent_at REAL;
UPDATE feeds SET digest_done_until = strftime('%s', 'now');

-- Until when a ranked game's post waits for its players' ranks.
ALTER TABLE feed_posts ADD held_until REAL NOT NULL DEFAULT 0;

-- `queues` also names the modes off the Rift. A feed that had all seven queues gets them all.
UPDATE feeds SET queues = '[400,420,430,440,490,700,710,"aram","arena","other","swiftplay"]'
WHERE json_array_length(queues) = 7;

-- Tells a file that version 0.1.0 used from a new one, which is still at version 0 here.
INSERT INTO notes SELECT 'from_format_1', 'true' FROM pragma_user_version WHERE user_version = 1;
