"""What every process knows of calls that went wrong: those that keep failing, and refusals."""

from collections.abc import Iterable

import msgspec

from bot.runtime.clock import DAY
from bot.store.database import Store, as_json
from models.errors import Reason

REPEATED = 3
QUIET_SECONDS = 1800  # twice the wait before Data Dragon is tried again
MOST_REMEMBERED = 1000
REMEMBERED_SECONDS = 7 * DAY  # not for ever, in case the refusal was Riot's mistake

_PREFIX = "failing."
_REFUSALS = "withheld"


class Streak(msgspec.Struct, frozen=True):
    service: str
    endpoint: str
    reason: Reason
    last_at: float
    count: int = 1


class FailureStore(Store):
    async def add(self, scope: str, failure: Streak) -> None:
        """Lengthen the scope's streak, or start one after a quiet spell."""
        await self.db.write(
            "INSERT INTO notes (name, value) VALUES (?1, ?2) ON CONFLICT DO UPDATE"
            " SET value = json_set(?2, '$.count', 1 + json_extract(value, '$.count')"
            " * (abs(json_extract(value, '$.last_at') - ?3) < ?4))",
            (_PREFIX + scope, as_json(failure), failure.last_at, QUIET_SECONDS),
            durable=False,
        )

    async def end(self, scopes: Iterable[str]) -> None:
        for name in (_PREFIX + scope for scope in scopes):
            if await self.db.one("SELECT 1 FROM notes WHERE name = ?", (name,)):
                await self.db.write("DELETE FROM notes WHERE name = ?", (name,), durable=False)

    async def repeated(self, now: float) -> list[Streak]:
        """List those that are long enough to matter and still going on, the latest first."""
        notes = await self.db.column("SELECT value FROM notes WHERE name GLOB ?", (f"{_PREFIX}*",))
        streaks = (msgspec.json.decode(note, type=Streak) for note in notes)
        going = [s for s in streaks if s.count >= REPEATED and abs(now - s.last_at) < QUIET_SECONDS]
        return sorted(going, key=lambda streak: -streak.last_at)


class WithheldStore(Store):
    """What Riot refused to share. Asking again wastes calls, and many 403s get a key banned."""

    async def holds(self, document: str, now: float) -> bool:
        refused_at = (await self.db.notes.get(_REFUSALS, dict[str, int]) or {}).get(document)
        return refused_at is not None and now < refused_at + REMEMBERED_SECONDS

    async def add(self, document: str, now: float) -> None:
        def with_it_last(refusals: dict[str, int]) -> dict[str, int]:
            refusals.pop(document, None)
            return dict([*refusals.items(), (document, int(now))][-MOST_REMEMBERED:])

        await self.db.notes.change(_REFUSALS, dict[str, int], with_it_last)
