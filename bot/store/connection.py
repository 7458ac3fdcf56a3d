"""Connecting to an SQLite file, and explaining the ways in which it fails."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from models.errors import StorageError

LOCK_WAIT_SECONDS = 10.0
NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)

_STEPS_BETWEEN_LOOKS = 10_000
_REASONS = {
    sqlite3.SQLITE_BUSY: "database_locked",
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_IOERR: "disk_refused",
    sqlite3.SQLITE_READONLY: "database_read_only",
    sqlite3.SQLITE_CANTOPEN: "database_closed",
    sqlite3.SQLITE_CORRUPT: "database_damaged",
    sqlite3.SQLITE_NOTADB: "database_damaged",
}


class DiskFullError(StorageError):
    """A write found no room. SQLite reports a quota or a limit on file size as an I/O error."""


@contextmanager
def explained_failures() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if error_code(error) not in _REASONS:
            raise
        kind = DiskFullError if error_code(error) in NO_ROOM else StorageError
        raise kind(_REASONS[error_code(error)]) from error


def error_code(error: sqlite3.Error) -> int:
    """Give the primary result code, without its refinements."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def connect(path: Path) -> sqlite3.Connection:
    """Open a blocking connection, for work that has a thread or a process to itself."""
    # A cursor that is freed on the event loop resets its statement. If that were a cached one, it
    # could be under the next call on the connection's own thread, which would then fail.
    connection = sqlite3.connect(
        path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, cached_statements=0
    )
    connection.executescript(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
        "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        # The log grows during a refit's long read, and would otherwise never shrink.
        "PRAGMA journal_size_limit = 8000000;"
    )
    return connection


@contextmanager
def connected(path: Path) -> Iterator[sqlite3.Connection]:
    """Connect for the length of a block, and explain its failures."""
    with explained_failures(), closing(connect(path)) as connection:
        yield connection


def try_database(path: Path, seconds: float) -> bool:
    """Raise if the database takes no write or is damaged. False if time ran out in reading it."""
    with connected(path) as connection:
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
