"""What Riot has refused to share. Asking again wastes calls, and many 403s get a key banned."""

from bot.runtime.clock import DAY
from bot.store.database import Store
from bot.store.notes import NoteStore, note_statement

MOST_REMEMBERED = 1000
REMEMBERED_SECONDS = 7 * DAY  # not for ever, in case the refusal was Riot's mistake

_NOTE = "withheld"


class WithheldStore(Store):
    async def holds(self, document: str, now: float) -> bool:
        refused_at = (await self._refusals()).get(document)
        return refused_at is not None and now < refused_at + REMEMBERED_SECONDS

    async def add(self, document: str, now: float) -> None:
        # Read while holding the turn to write, as a match and its timeline are refused together.
        async with self.db.transaction() as transaction:
            others = [each for each in (await self._refusals()).items() if each[0] != document]
            latest = dict([*others, (document, int(now))][-MOST_REMEMBERED:])
            await transaction.execute(*note_statement(_NOTE, latest))

    async def _refusals(self) -> dict[str, int]:
        return await NoteStore(self.db).get(_NOTE, dict[str, int]) or {}
