"""Who plays what: each member's champions, which follow them everywhere, and each server's team."""

import msgspec

from bot.store.database import Store, as_json
from models.draft.board.board import Pool

Roster = dict[int, int]  # role → member id


class PoolStore(Store):
    async def get(self, member_id: int) -> Pool:
        rows = await self.db.all(
            "SELECT role, champions FROM pools WHERE member_id = ? ORDER BY role", (member_id,)
        )
        return {role: msgspec.json.decode(champions) for role, champions in rows}

    async def set(self, member_id: int, pool: Pool) -> None:
        rows = [(member_id, r, as_json(ids)) for r, ids in pool.items() if ids]
        async with self.db.transaction() as transaction:
            await transaction.execute("DELETE FROM pools WHERE member_id = ?", (member_id,))
            await transaction.executemany(
                "INSERT INTO pools (member_id, role, champions) VALUES (?, ?, ?)", rows
            )


class RosterStore(Store):
    async def get(self, guild_id: int | None) -> Roster:
        rows = await self.db.all(
            "SELECT role, member_id FROM rosters WHERE guild_id = ? ORDER BY role", (guild_id,)
        )
        return dict(rows)

    async def set(self, guild_id: int, roster: Roster) -> None:
        async with self.db.transaction() as transaction:
            await transaction.execute("DELETE FROM rosters WHERE guild_id = ?", (guild_id,))
            await transaction.executemany(
                "INSERT INTO rosters (guild_id, role, member_id) VALUES (?, ?, ?)",
                [(guild_id, role, member_id) for role, member_id in roster.items()],
            )
