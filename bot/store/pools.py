"""The champions that each member plays, by role. A pool follows its member to every server."""

from dataclasses import dataclass

import msgspec

from bot.store.database import Database
from models.draft.board import Pool


@dataclass
class PoolStore:
    db: Database

    async def get(self, member_id: int) -> Pool:
        rows = await self.db.all(
            "SELECT role, champions FROM pools WHERE member_id = ? ORDER BY role", (member_id,)
        )
        return {role: msgspec.json.decode(champions) for role, champions in rows}

    async def set(self, member_id: int, pool: Pool) -> None:
        async with self.db.transaction() as transaction:
            await transaction.execute("DELETE FROM pools WHERE member_id = ?", (member_id,))
            await transaction.executemany(
                "INSERT INTO pools (member_id, role, champions) VALUES (?, ?, ?)",
                [
                    (member_id, r, msgspec.json.encode(ids).decode())
                    for r, ids in pool.items()
                    if ids
                ],
            )

    async def forget(self, member_id: int) -> None:
        await self.set(member_id, {})
