"""Teams, each known by its owner and name.

A named team belongs to the member who saved it, and may be their own or their opponents. The team
with no name is a server's roster: its owner is the server, and it holds members but no picks.
"""

import msgspec

from bot.store.database import Store, as_json


class Place(msgspec.Struct):
    """One role of a team."""

    member_id: int | None = None
    picks: dict[int, float] = {}  # champion → the chance that it is picked, likeliest first


Team = dict[int, Place]  # by role


class TeamStore(Store):
    async def names(self, owner_id: int) -> list[str]:
        sql = "SELECT DISTINCT team FROM team_places WHERE owner_id = ? ORDER BY team"
        return await self.db.column(sql, (owner_id,))

    async def get(self, owner_id: int | None, name: str | None) -> Team:
        rows = await self.db.all(
            "SELECT role, member_id, picks FROM team_places WHERE owner_id = ?1 AND team = ?2"
            " UNION ALL SELECT role, member_id, '{}' FROM rosters"
            " WHERE guild_id = ?1 AND ?2 IS NULL ORDER BY role",
            (owner_id, name),
        )
        return {
            role: Place(member_id, msgspec.json.decode(picks, type=dict[int, float]))
            for role, member_id, picks in rows
        }

    async def set(self, owner_id: int, name: str | None, team: Team) -> None:
        """Replaces the team. With no places, there is no team."""
        if name is None:
            delete = "DELETE FROM rosters WHERE guild_id = :owner"
            insert = "INSERT INTO rosters VALUES (:owner, :role, :member)"
        else:
            delete = "DELETE FROM team_places WHERE owner_id = :owner AND team = :name"
            insert = "INSERT INTO team_places VALUES (:owner, :name, :role, :member, :picks)"
        key = {"owner": owner_id, "name": name}
        async with self.db.transaction() as transaction:
            await transaction.execute(delete, key)
            for role, place in team.items():
                if place != Place():
                    row = {"role": role, "member": place.member_id, "picks": as_json(place.picks)}
                    await transaction.execute(insert, key | row)
