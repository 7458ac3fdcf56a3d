"""Clears the copies that SQLite keeps of deleted rows."""

import asyncio
import logging
import sqlite3
import time
from pathlib import Path

from bot.store.backups import BackupFolder, Occasion
from bot.store.connection import connected
from bot.store.database import Database, set_note
from bot.store.formats import FROM_FORMAT_1
from models.errors import StorageError

log = logging.getLogger(__name__)

# Every table that holds a name, a PUUID, a hash of either, a member's id, or an account's record.
_PERSONAL_TABLES = (
    "participants",
    "accounts",
    "links",
    "ranks",
    "results",
    "pools",
    "rosters",
    "team_places",
    "draft_boards",
    "tombstones",
)
_REBUILT = "rebuilt"


async def scrub(db: Database) -> bool:
    """Wipe deleted rows about people from the file and its log, and say whether all are gone."""
    try:
        async with db.writes_held():
            # Format 1 left deleted rows anywhere in the file, so each file is rebuilt once.
            if await db.notes.get(_REBUILT, bool):
                await asyncio.to_thread(_rewrite_tables, db.path)
            else:
                is_old = await db.notes.get(FROM_FORMAT_1, bool)
                await asyncio.to_thread(_rebuild_file, db.path, is_old)
        return await asyncio.to_thread(_empty_log, db.path)
    except StorageError as error:
        log.warning("Copies of erased rows stay in the database for now: %s", error)
        return False


def _rebuild_file(path: Path, is_old: bool | None) -> None:
    backups = BackupFolder(path, time.time())
    with connected(path) as connection:
        if is_old and backups.is_due():
            backups.add(connection, Occasion.UPGRADE)
        connection.execute("VACUUM")
        set_note(connection, _REBUILT, True)


def _rewrite_tables(path: Path) -> None:
    """Move the rows to blank pages: secure_delete misses the copies left by a page's split."""
    with connected(path) as connection, connection:
        connection.executescript("PRAGMA foreign_keys = OFF; PRAGMA temp_store = MEMORY;")
        connection.execute("BEGIN IMMEDIATE")
        for table in _PERSONAL_TABLES:
            _rewrite(connection, table)


def _rewrite(connection: sqlite3.Connection, table: str) -> None:
    # Building an index afresh is several times faster than filling it row by row.
    sql = "SELECT name, sql FROM sqlite_schema WHERE type = 'index' AND tbl_name = ? AND sql != ''"
    indexes = dict(connection.execute(sql, (table,)))
    for name in indexes:
        connection.execute(f"DROP INDEX {name}")
    connection.execute(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
    connection.execute(f"DELETE FROM {table}")
    connection.execute(f"INSERT INTO {table} SELECT * FROM kept")
    connection.execute("DROP TABLE kept")
    for definition in indexes.values():
        connection.execute(definition)


def _empty_log(path: Path) -> bool:
    """Drop the log's copies of old pages. False while a refit or a backup reads from it."""
    with connected(path) as connection:
        # A checkpoint keeps writers out while it waits, so it waits briefly and often.
        connection.execute("PRAGMA busy_timeout = 20")
        for _ in range(5):
            busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if not busy:
                return True
            time.sleep(0.05)
    return False
