"""Who played in a stored game."""

from collections.abc import Iterable

from bot.store.database import Database
from models.records.riot_match import Participant


class ParticipantStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def of(self, match_id: str) -> list[Participant]:
        """Empty for an imported or collected game, whose names are never kept."""
        rows = await self._db.all(
            "SELECT slot, puuid, name, tag FROM participants WHERE match_id = ?", (match_id,)
        )
        return [Participant(*row) for row in rows]

    async def save(self, match_id: str, participants: Iterable[Participant]) -> None:
        async with self._db.transaction() as transaction:
            await transaction.executemany(
                "REPLACE INTO participants (match_id, slot, puuid, name, tag)"
                " VALUES (?, ?, ?, ?, ?)",
                [(match_id, *participant) for participant in participants],
            )
