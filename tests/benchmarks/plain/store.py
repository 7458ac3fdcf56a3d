"""JSON in one SQLite table."""

import json
import os
import sqlite3
from functools import cache
from pathlib import Path

from tests.benchmarks.plain import files

MODELS = ("winchance", "draft", "pro", "boxscore", "tft")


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


def everything():
    return (json.loads(data) for (data,) in database().execute("SELECT data FROM records"))


def card(model):
    with files.shipped(model) as arrays:
        return json.loads(arrays["label"].tobytes())["card"]


def status():
    counts = database().execute("SELECT patch, count(*) FROM records GROUP BY patch").fetchall()
    return {"corpus": counts, "models": {model: card(model)["games"] for model in MODELS}}
