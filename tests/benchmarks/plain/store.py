"""JSON in one SQLite table."""

import json
import os
import sqlite3
from functools import cache
from pathlib import Path


@cache
def database():
    folder = Path(os.environ["RIFTSTORY_DATA_DIR"])
    folder.mkdir(parents=True, exist_ok=True)
    db = sqlite3.connect(folder / "plain.db")
    db.execute("PRAGMA journal_mode = wal")
    db.execute("CREATE TABLE IF NOT EXISTS records (id TEXT PRIMARY KEY, patch, data)")
    return db


def save(records):
    rows = ((each["match_id"], each.get("patch"), json.dumps(each)) for each in records)
    with database() as db:
        return db.executemany("INSERT OR IGNORE INTO records VALUES (?, ?, ?)", rows).rowcount


def get(match_id):
    row = database().execute("SELECT data FROM records WHERE id = ?", (match_id,)).fetchone()
    return row and json.loads(row[0])
