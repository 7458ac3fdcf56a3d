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
