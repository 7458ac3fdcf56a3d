"""Applies the numbered SQL files in migrations/."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path

from models.errors import ExplainedError

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))


def migrate(connection: sqlite3.Connection) -> None:
    """The steps and the new version number commit together, so a crash changes nothing."""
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
        raise ExplainedError("A newer riftstory wrote this database. Upgrade riftstory to open it.")
    return version


def _statements(script: str) -> Iterator[str]:
    # executescript() would commit the surrounding transaction.
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
