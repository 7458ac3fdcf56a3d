"""The one SQLite file, as the running bot reads and writes it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite
import msgspec

from bot.store.connection import NO_ROOM, DiskFullError, connect, error_code, explained_failures
from bot.store.formats import prepare
from models.errors import StorageError

T = TypeVar("T")
Row = tuple[Any, ...]

_ROWS_A_STATEMENT = 2000  # SQLite takes 32,766 values
_SET_NOTE = "REPLACE INTO notes (name, value) VALUES (?, ?)"


class Database:
    """Reads have their own connection, so they never queue behind a write that awaits a lock.

    A write waits until it is on the disk. Frequent ones that a power cut may undo at no cost, such
    as what can be fetched again, pass `durable=False`.
    """

    def __init__(
        self, path: Path, reader: aiosqlite.Connection, writer: aiosqlite.Connection
    ) -> None:
        self.path = path
        self.notes = NoteStore(self)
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

    async def column(self, sql: str, parameters: Sequence[Any] = ()) -> list[Any]:
        return [value for (value,) in await self.all(sql, parameters)]

    async def value(self, sql: str, parameters: Sequence[Any] = ()) -> Any:
        """Read the first row's one value, or None if there is no row."""
        return next(iter(await self.column(sql, parameters)), None)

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


class NoteStore(Store):
    """Small facts about the whole deployment, kept as JSON under a name."""

    async def get(self, name: str, shape: type[T]) -> T | None:
        text = await self.db.value("SELECT value FROM notes WHERE name = ?", (name,))
        return None if text is None else msgspec.json.decode(text, type=shape)

    async def set(self, name: str, value: object) -> None:
        await self.db.write(_SET_NOTE, (name, as_json(value)))

    async def change(self, name: str, shape: type[T], change: Callable[[T], T]) -> None:
        """Change a note, which starts empty, with no other write in between."""
        async with self.db.transaction() as transaction:
            changed = change(await self.get(name, shape) or shape())
            await transaction.execute(_SET_NOTE, (name, as_json(changed)))


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    await asyncio.to_thread(prepare, path)
    async with (
        aiosqlite.Connection(lambda: connect(path), iter_chunk_size=64) as reader,
        aiosqlite.Connection(lambda: connect(path), iter_chunk_size=64) as writer,
    ):
        yield Database(path, reader, writer)


async def read_if_stored(path: Path, read: Callable[[Database], Awaitable[T]], otherwise: T) -> T:
    """Read from the database, for a terminal command that must not create one."""
    if not await asyncio.to_thread(path.exists):
        return otherwise
    async with open_database(path) as db:
        return await read(db)


def set_note(connection: sqlite3.Connection, name: str, value: object) -> None:
    """Set a note through a blocking connection."""
    connection.execute(_SET_NOTE, (name, as_json(value)))


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


async def insert_rows(transaction: aiosqlite.Connection, sql: str, rows: Sequence[Row]) -> None:
    """Run an insert that has `VALUES {}`, with many rows to a statement.

    `executemany` waits for the interpreter lock at every row, so it crawls beside a busy thread.
    """
    for start in range(0, len(rows), _ROWS_A_STATEMENT):
        some = rows[start : start + _ROWS_A_STATEMENT]
        marks = ",".join([f"({','.join('?' * len(some[0]))})"] * len(some))
        await transaction.execute(sql.format(marks), [*chain.from_iterable(some)])
