"""Each server's team: a member for each role."""

from dataclasses import dataclass

from bot.store.database import Database

Roster = dict[int, int]  # role → member id


@dataclass
class RosterStore:
    db: Database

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

    async def forget(self, member_id: int) -> None:
        await self.db.write("DELETE FROM rosters WHERE member_id = ?", (member_id,))
