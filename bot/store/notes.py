"""Small facts about the whole deployment, kept as JSON under a name."""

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
        text = msgspec.json.encode(value).decode()
        await self._db.write("REPLACE INTO notes (name, value) VALUES (?, ?)", (name, text))
