"""The calls that have failed since they last worked, for every process to see."""

from collections.abc import Iterable

import msgspec

from bot.store.database import Store
from models.errors import Reason

REPEATED = 3
QUIET_SECONDS = 1800  # twice the wait before Data Dragon is tried again

_PREFIX = "failing."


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
            (
                _PREFIX + scope,
                msgspec.json.encode(failure).decode(),
                failure.last_at,
                QUIET_SECONDS,
            ),
            durable=False,
        )

    async def end(self, scopes: Iterable[str]) -> None:
        for name in (_PREFIX + scope for scope in scopes):
            if await self.db.one("SELECT 1 FROM notes WHERE name = ?", (name,)):
                await self.db.write("DELETE FROM notes WHERE name = ?", (name,), durable=False)

    async def repeated(self, now: float) -> list[Streak]:
        """Those that are long enough to matter and still going on, the latest first."""
        rows = await self.db.all("SELECT value FROM notes WHERE name GLOB ?", (f"{_PREFIX}*",))
        streaks = (msgspec.json.decode(value, type=Streak) for (value,) in rows)
        going = [s for s in streaks if s.count >= REPEATED and abs(now - s.last_at) < QUIET_SECONDS]
        return sorted(going, key=lambda streak: -streak.last_at)
