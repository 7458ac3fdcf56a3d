"""A member's named teams. Any of them can be on either side of a board."""

import asyncio
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec.structs import replace

from bot.parsing.references import PlayerReference
from bot.runtime.invisible import without_invisible
from bot.services.draft.mastery import likely_picks, likely_roles, listed_picks
from bot.services.draft.pools import Pools, Team, require_one_role_each
from bot.store.pools import Roster
from bot.store.teams import Place, Places, TeamStore
from models.draft.board.board import Asker, Scouted
from models.errors import ExplainedError

MOST_TEAMS = 25  # as many as autocomplete can offer
LONGEST_NAME = 32


@dataclass
class Teams:
    store: TeamStore
    pools: Pools
    _changing: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def names(self, owner_id: int) -> list[str]:
        return await self.store.names(owner_id)

    async def named(self, owner_id: int, typed: str) -> str:
        """Returns the name as it was saved."""
        names = await self.names(owner_id)
        if (name := _as_saved(typed, names)) not in names:
            raise ExplainedError("team_unknown" if names else "no_teams", name=name, names=names)
        return name

    async def name_to_save(self, owner_id: int, typed: str) -> str:
        """Returns the name that a team would be saved under, unless it is bad or one too many."""
        names = await self.names(owner_id)
        if (name := _as_saved(typed, names)) not in names and len(names) >= MOST_TEAMS:
            raise ExplainedError("too_many_teams", limit=MOST_TEAMS)
        return name

    async def team(self, owner: Asker, name: str) -> Team:
        """Gives each role the champions saved with the team, or else those of its member."""
        return await self.pools.filled(await self.store.get(owner.member_id, name), owner)

    async def as_opponents(self, owner: Asker, name: str) -> Scouted:
        places = await self.store.get(owner.member_id, name)
        return {
            role: places[role].picks or listed_picks(champions)
            for role, (_, champions) in (await self.pools.filled(places, owner)).items()
            if champions
        }

    def typed_picks(self, lists: dict[int, str]) -> Scouted:
        return {role: listed_picks(ids) for role, ids in self.pools.read(lists).items()}

    async def set_picks(self, owner_id: int, typed: str, picks: Scouted) -> str:
        """Replaces the champions of the roles given, and returns the team's name."""

        def change(places: Places) -> Places:
            return places | {r: replace(places.get(r, Place()), picks=p) for r, p in picks.items()}

        return await self._change(owner_id, typed, change)

    async def set_mastery(
        self, owner_id: int, typed: str, player: PlayerReference, role: int | None
    ) -> str:
        """Fills one role, by default the one that the player plays most."""
        await self.name_to_save(owner_id, typed)  # before any quota is spent
        habits = [await self.pools.scout.habits(player)]
        if not (picks := likely_picks(habits, likely_roles(habits, [role]))):
            raise ExplainedError("no_mastery_in_roles")
        return await self.set_picks(owner_id, typed, picks)

    async def set_members(self, owner_id: int, typed: str, members: Roster) -> str:
        """Replaces the members of the roles given. One who had another role leaves it."""
        require_one_role_each(members)

        def change(places: Places) -> Places:
            for role, place in places.items():
                if place.member_id in members.values():
                    places[role] = replace(place, member_id=None)
            return places | {
                role: replace(places.get(role, Place()), member_id=member_id)
                for role, member_id in members.items()
            }

        return await self._change(owner_id, typed, change)

    async def clear(self, owner_id: int, typed: str, role: int | None = None) -> str:
        """Deletes one role, or with no role the team."""
        name = await self.named(owner_id, typed)
        return await self._change(
            owner_id, name, lambda places: {} if role is None else places | {role: Place()}
        )

    async def _change(self, owner_id: int, typed: str, change: Callable[[Places], Places]) -> str:
        async with self._changing:
            name = await self.name_to_save(owner_id, typed)
            await self.store.set(owner_id, name, change(await self.store.get(owner_id, name)))
        return name


def _as_saved(typed: str, names: list[str]) -> str:
    """Finds the name whatever its case and spacing, or tidies a new one."""
    visible = without_invisible(unicodedata.normalize("NFKC", typed), keep_joiners=True)
    name = " ".join(visible.split())
    if not without_invisible(name).strip() or len(name) > LONGEST_NAME:
        raise ExplainedError("bad_team_name", limit=LONGEST_NAME)
    return next((saved for saved in names if saved.casefold() == name.casefold()), name)
