"""A disk with no room at all."""

import sqlite3


def fill_disk(db, monkeypatch):
    """Fail every write to this database as SQLite would."""

    async def fail(_):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorcode = sqlite3.SQLITE_FULL
        raise error

    monkeypatch.setattr(db, "_set_durable", fail)
