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
