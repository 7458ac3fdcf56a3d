"""Each member's champions, which follow them to every server."""

import msgspec

from bot.store.database import Store, as_json
from models.draft.board.board import Pool


class PoolStore(Store):
    async def get(self, member_id: int) -> Pool:
        rows = await self.db.all(
            "SELECT role, champions FROM pools WHERE member_id = ? ORDER BY role", (member_id,)
        )
        return {role: msgspec.json.decode(champions) for role, champions in rows}

    async def set(self, member_id: int, pool: Pool) -> None:
        """Replaces the roles given, and keeps the others. One without champions is deleted."""
        rows = [(member_id, r, as_json(ids)) for r, ids in pool.items()]
        async with self.db.transaction() as transaction:
            await transaction.executemany("REPLACE INTO pools VALUES (?, ?, ?)", rows)
            await transaction.execute(
                "DELETE FROM pools WHERE member_id = ? AND champions = '[]'", (member_id,)
            )
