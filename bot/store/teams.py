"""Named teams, a captain's own or their opponents. Each belongs to the member who saved it."""

import msgspec

from bot.store.database import Store, as_json


class Place(msgspec.Struct, frozen=True):
    """One role of a team."""

    member_id: int | None = None
    picks: dict[int, float] = {}  # champion → the chance that it is picked, likeliest first


Places = dict[int, Place]  # by role


class TeamStore(Store):
    async def names(self, owner_id: int) -> list[str]:
        sql = "SELECT DISTINCT team FROM team_places WHERE owner_id = ? ORDER BY team"
        return await self.db.column(sql, (owner_id,))

    async def get(self, owner_id: int, name: str) -> Places:
        rows = await self.db.all(
            "SELECT role, member_id, picks FROM team_places WHERE owner_id = ? AND team = ?"
            " ORDER BY role",
            (owner_id, name),
        )
        return {
            role: Place(member_id, msgspec.json.decode(picks, type=dict[int, float]))
            for role, member_id, picks in rows
        }

    async def set(self, owner_id: int, name: str, places: Places) -> None:
        """Replaces the team. With no places, there is no team."""
        rows = [
            (owner_id, name, role, place.member_id, as_json(place.picks))
            for role, place in places.items()
            if place != Place()
        ]
        async with self.db.transaction() as transaction:
            await transaction.execute(
                "DELETE FROM team_places WHERE owner_id = ? AND team = ?", (owner_id, name)
            )
            await transaction.executemany("INSERT INTO team_places VALUES (?, ?, ?, ?, ?)", rows)
