"""Who played in a stored game."""

from collections.abc import Iterable

from bot.store.database import Database
from models.records.riot_match import Participant

_DROPPED_AT_ONCE = 200  # each step holds the write lock


class ParticipantStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def of(self, match_id: str) -> list[Participant]:
        """Empty for an imported or collected game, whose names are never kept."""
        rows = await self._db.all(
            "SELECT slot, puuid, name, tag FROM participants WHERE match_id = ?", (match_id,)
        )
        return [Participant(*row) for row in rows]

    async def save(self, match_id: str, participants: Iterable[Participant], now: float) -> None:
        async with self._db.transaction(durable=False) as transaction:
            await transaction.executemany(
                "REPLACE INTO participants (match_id, slot, puuid, name, tag, stored_at)"
                " VALUES (?, ?, ?, ?, ?, ?)",
                [(match_id, *participant, int(now)) for participant in participants],
            )

    async def prune(self, before: float) -> None:
        """Linked accounts keep their places."""
        while await self._db.write(
            "DELETE FROM participants WHERE (match_id, slot) IN ("
            " SELECT match_id, slot FROM participants"
            " WHERE stored_at < ? AND puuid NOT IN (SELECT puuid FROM accounts) LIMIT ?)",
            (before, _DROPPED_AT_ONCE),
            durable=False,
        ):
            pass
