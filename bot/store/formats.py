"""Creates the database, and upgrades it by applying the numbered files in migrations/."""

import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path

from bot.store.backups import BackupFolder, Occasion
from bot.store.connection import LOCK_WAIT_SECONDS, connected, error_code
from models.durable import make_folder
from models.errors import ExplainedError

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
FROM_FORMAT_1 = "from_format_1"  # a note that the migration sets


def prepare(path: Path) -> None:
    """Create the database, or back it up and bring it up to the current format."""
    make_folder(path.parent)
    with connected(path) as connection:
        _use_write_ahead_log(connection)
        if 0 < _version(connection) < len(MIGRATIONS):
            BackupFolder(path, time.time()).add(connection, Occasion.UPGRADE)
        migrate(connection)


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """For a new file or a restored backup. SQLite does not wait for this lock by itself."""
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            if connection.execute("PRAGMA journal_mode").fetchone() != ("wal",):
                connection.execute("PRAGMA auto_vacuum = INCREMENTAL")
                connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
        time.sleep(0.01)


def migrate(connection: sqlite3.Connection) -> None:
    """Apply the missing steps. They commit with the new version, so a crash changes nothing."""
    if _version(connection) == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock: another process may have got here first.
        for migration in MIGRATIONS[_version(connection) :]:
            for statement in _statements(migration.read_text(encoding="utf-8")):
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _version(connection: sqlite3.Connection) -> int:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise ExplainedError("database_too_new")
    return version


def _statements(script: str) -> Iterator[str]:
    # executescript() would commit the surrounding transaction.
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
