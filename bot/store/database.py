"""The one SQLite file: reading and writing it, and applying the numbered files in migrations/."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from bot.store.backups import BackupFolder, Occasion
from bot.store.connection import (
    LOCK_WAIT_SECONDS,
    NO_ROOM,
    DiskFullError,
    connect,
    connected,
    error_code,
    explained_failures,
)
from models.durable import make_folder
from models.errors import ExplainedError, StorageError

T = TypeVar("T")
Row = tuple[Any, ...]

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))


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


class Database:
    """Reads have their own connection, so they never queue behind a write that awaits a lock.

    A write waits until it is on the disk. Frequent ones that a power cut may undo at no cost, such
    as what can be fetched again, pass `durable=False`.
    """

    def __init__(self, reader: aiosqlite.Connection, writer: aiosqlite.Connection) -> None:
        self._reader = reader
        self._writer = writer
        self._writing = asyncio.Lock()
        self._lockouts = 0
        self._durable: bool | None = True
        self._found_full = False

    async def all(self, sql: str, parameters: Sequence[Any] = ()) -> list[Row]:
        with explained_failures():
            return [tuple(row) for row in await self._reader.execute_fetchall(sql, parameters)]

    async def one(self, sql: str, parameters: Sequence[Any] = ()) -> Row | None:
        return next(iter(await self.all(sql, parameters)), None)

    async def write(self, sql: str, parameters: Sequence[Any] = (), *, durable: bool = True) -> int:
        """Run one statement as its own transaction, and count the rows it changed."""
        async with self._turn_to_write(durable):
            return (await self._writer.execute(sql, parameters)).rowcount

    @asynccontextmanager
    async def transaction(self, *, durable: bool = True) -> AsyncIterator[aiosqlite.Connection]:
        async with self._turn_to_write(durable):
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise

    async def has_room(self) -> bool:
        """False from when a write finds no room until a trial write succeeds."""
        if self._found_full:
            with suppress(DiskFullError):
                async with self.transaction() as trial:
                    await trial.execute("INSERT INTO notes VALUES ('trial', randomblob(50000))")
                    await trial.execute("DELETE FROM notes WHERE name = 'trial'")
                self._found_full = False
        return not self._found_full

    def writes_held(self) -> AbstractAsyncContextManager[None]:
        """Queue this process's writes, which would time out behind another connection's work."""
        return self._writing

    @asynccontextmanager
    async def _turn_to_write(self, durable: bool) -> AsyncIterator[None]:
        """Writes that queued behind one that found the file locked fail with it, not in turn."""
        lockouts = self._lockouts
        async with self._writing:
            if self._lockouts != lockouts:
                raise StorageError("database_locked")
            with explained_failures():
                try:
                    await self._set_durable(durable)
                    yield
                except sqlite3.Error as error:
                    self._lockouts += error_code(error) == sqlite3.SQLITE_BUSY
                    self._found_full |= error_code(error) in NO_ROOM
                    raise

    async def _set_durable(self, durable: bool) -> None:
        if durable != self._durable:
            self._durable = None  # unknown, if the caller is cancelled meanwhile
            await self._writer.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            self._durable = durable


@dataclass(frozen=True)
class Store:
    """A subclass holds the SQL for one topic."""

    db: Database


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    await asyncio.to_thread(prepare, path)
    async with (
        aiosqlite.Connection(lambda: connect(path), iter_chunk_size=64) as reader,
        aiosqlite.Connection(lambda: connect(path), iter_chunk_size=64) as writer,
    ):
        yield Database(reader, writer)


async def read_if_stored(path: Path, read: Callable[[Database], Awaitable[T]], otherwise: T) -> T:
    """Read from the database, for a terminal command that must not create one."""
    if not await asyncio.to_thread(path.exists):
        return otherwise
    async with open_database(path) as db:
        return await read(db)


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
