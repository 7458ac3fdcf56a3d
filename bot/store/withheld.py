"""What Riot has refused to share. Asking again wastes calls, and many 403s get a key banned."""

from bot.store.database import Database
from bot.store.notes import NoteStore

MOST_REMEMBERED = 1000
REMEMBERED_SECONDS = 7 * 86_400  # not for ever, in case the refusal was Riot's mistake

_NOTE = "withheld"


class WithheldStore:
    def __init__(self, db: Database) -> None:
        self._notes = NoteStore(db)

    async def holds(self, document: str, now: float) -> bool:
        refused_at = (await self._refusals()).get(document)
        return refused_at is not None and now < refused_at + REMEMBERED_SECONDS

    async def add(self, document: str, now: float) -> None:
        others = [each for each in (await self._refusals()).items() if each[0] != document]
        await self._notes.set(_NOTE, dict([*others, (document, int(now))][-MOST_REMEMBERED:]))

    async def _refusals(self) -> dict[str, int]:
        return await self._notes.get(_NOTE, dict[str, int]) or {}
