"""Small facts about the whole deployment, kept as JSON under a name."""

import sqlite3
from typing import TypeVar

import msgspec

from bot.store.database import Store

T = TypeVar("T")
FROM_FORMAT_1 = "from_format_1"  # set by the migration
RESTORED = "restored"  # set by a restore, until the erasures since the backup are repeated
BACKUP_TROUBLE = "backup_trouble"


class NoteStore(Store):
    async def get(self, name: str, shape: type[T]) -> T | None:
        row = await self.db.one("SELECT value FROM notes WHERE name = ?", (name,))
        return msgspec.json.decode(row[0], type=shape) if row else None

    async def set(self, name: str, value: object) -> None:
        await self.db.write(*note_statement(name, value))


def set_note(connection: sqlite3.Connection, name: str, value: object) -> None:
    """`NoteStore.set`, for a blocking connection."""
    connection.execute(*note_statement(name, value))


def note_statement(name: str, value: object) -> tuple[str, tuple[str, str]]:
    """Give the SQL and parameters that set a note, for a transaction of the caller's own."""
    text = msgspec.json.encode(value).decode()
    return "REPLACE INTO notes (name, value) VALUES (?, ?)", (name, text)
