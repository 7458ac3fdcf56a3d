"""Small facts about the whole deployment, kept as JSON under a name."""

import sqlite3
from typing import TypeVar

import msgspec

from bot.store.database import Store

T = TypeVar("T")
FROM_FORMAT_1 = "from_format_1"  # set by the migration
RESTORED = "restored"  # set by a restore, until the erasures since the backup are repeated
BACKUP_TROUBLE = "backup_trouble"
MOST_REMEMBERED = 1000
REMEMBERED_SECONDS = 7 * 86_400  # not for ever, in case the refusal was Riot's mistake


class NoteStore(Store):
    async def get(self, name: str, shape: type[T]) -> T | None:
        row = await self.db.one("SELECT value FROM notes WHERE name = ?", (name,))
        return msgspec.json.decode(row[0], type=shape) if row else None

    async def set(self, name: str, value: object) -> None:
        await self.db.write(*_setting(name, value))


def set_note(connection: sqlite3.Connection, name: str, value: object) -> None:
    """`NoteStore.set`, for a blocking connection."""
    connection.execute(*_setting(name, value))


def _setting(name: str, value: object) -> tuple[str, tuple[str, str]]:
    text = msgspec.json.encode(value).decode()
    return "REPLACE INTO notes (name, value) VALUES (?, ?)", (name, text)


class WithheldStore(Store):
    """What Riot has refused to share. Asking again wastes calls, and many 403s get a key banned."""

    async def holds(self, document: str, now: float) -> bool:
        refused_at = (await self._refusals()).get(document)
        return refused_at is not None and now < refused_at + REMEMBERED_SECONDS

    async def add(self, document: str, now: float) -> None:
        # Read while holding the turn to write, as a match and its timeline are refused together.
        async with self.db.transaction() as transaction:
            others = [each for each in (await self._refusals()).items() if each[0] != document]
            latest = dict([*others, (document, int(now))][-MOST_REMEMBERED:])
            await transaction.execute(*_setting("withheld", latest))

    async def _refusals(self) -> dict[str, int]:
        return await NoteStore(self.db).get("withheld", dict[str, int]) or {}
