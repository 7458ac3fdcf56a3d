"""Small facts about the whole deployment, kept as JSON under a name."""

import sqlite3
from typing import TypeVar

import msgspec

from bot.store.database import Database

T = TypeVar("T")


class NoteStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def get(self, name: str, shape: type[T]) -> T | None:
        row = await self._db.one("SELECT value FROM notes WHERE name = ?", (name,))
        return msgspec.json.decode(row[0], type=shape) if row else None

    async def set(self, name: str, value: object) -> None:
        await self._db.write(*_setting(name, value))


def set_note(connection: sqlite3.Connection, name: str, value: object) -> None:
    """`NoteStore.set`, for a blocking connection."""
    connection.execute(*_setting(name, value))


def _setting(name: str, value: object) -> tuple[str, tuple[str, str]]:
    text = msgspec.json.encode(value).decode()
    return "REPLACE INTO notes (name, value) VALUES (?, ?)", (name, text)
