-- Running totals, so that the status never counts a million records.
CREATE TABLE record_counts (
    kind TEXT NOT NULL,
    patch TEXT NOT NULL,
    detail INTEGER NOT NULL,
    records INTEGER NOT NULL,
    PRIMARY KEY (kind, patch, detail)
) WITHOUT ROWID;
INSERT INTO record_counts SELECT kind, patch, detail, count(*) FROM records GROUP BY 1, 2, 3;
DROP INDEX records_by_patch;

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

-- The games that members asked for tell the collector where they play.
CREATE INDEX records_requested ON records (stored_at, match_id) WHERE origin = 'requested';
