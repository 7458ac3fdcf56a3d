"""Tries the database as the bot uses it, beside whatever else has it open."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from bot.store.database import connect, explained_failures
from models.errors import StorageError

_STEPS_BETWEEN_LOOKS = 10_000


def try_database(path: Path, seconds: float) -> bool:
    """Raise if it takes no write or is damaged. False if time ran out before all of it was read."""
    with explained_failures(), closing(connect(path)) as connection:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            connection.execute("REPLACE INTO notes VALUES ('trial', '')")
            connection.execute("DELETE FROM notes WHERE name = 'trial'")
        deadline = time.monotonic() + seconds
        connection.set_progress_handler(lambda: time.monotonic() > deadline, _STEPS_BETWEEN_LOOKS)
        try:
            verdict = connection.execute("PRAGMA quick_check(1)").fetchone()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
                raise
            return False
    if verdict != ("ok",):
        raise StorageError("database_damaged")
    return True
