-- A row exists once a key was stored for the slot, or Riot rejected the key in use.
CREATE TABLE riot_keys (
    slot TEXT PRIMARY KEY,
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
