"""Teams: a member's named ones, for either side of a board, and with no name a server's roster."""

import asyncio
import unicodedata
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bot.parsing.references import PlayerReference
from bot.runtime.invisible import without_invisible
from bot.services.draft.mastery import likely_picks, likely_roles, listed_picks
from bot.services.draft.pools import Pools
from bot.services.draft.scout import Scout
from bot.store.teams import Place, Team, TeamStore
from models.draft.board.board import Asker, Scouted
from models.errors import ExplainedError

MOST_TEAMS = 25  # as many as autocomplete can offer
LONGEST_NAME = 32


@dataclass
class Teams:
    store: TeamStore
    pools: Pools
    scout: Scout
    _changing: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def names(self, owner_id: int) -> list[str]:
        return await self.store.names(owner_id)

    async def named(self, owner_id: int, typed: str | None) -> str | None:
        """Returns the name, if one was typed, as it was saved. Refuses one that was not."""
        if not typed:
            return None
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

    async def get(self, asker: Asker, name: str | None) -> Team:
        """Gives each role the champions saved with the team, or else those of its member."""

        async def fill(role: int, place: Place) -> None:
            if place.member_id and not place.picks:
                place.picks = listed_picks(await self.pools.in_role(place.member_id, role, asker))

        team = await self.store.get(asker.member_id if name else asker.guild_id, name)
        await asyncio.gather(*map(fill, team, team.values()))
        return team

    async def as_opponents(self, asker: Asker, name: str) -> Scouted:
        team = await self.get(asker, name)
        return {role: place.picks for role, place in team.items() if place.picks}

    def typed_picks(self, lists: dict[int, str]) -> Scouted:
        return {role: listed_picks(ids) for role, ids in self.pools.read(lists).items()}

    async def set_picks(self, owner_id: int, typed: str, picks: Scouted) -> str | None:
        """Replaces the champions of the roles given. Like every change, it returns the name."""
        async with self._editing(owner_id, typed) as (name, team):
            for role, chances in picks.items():
                team[role].picks = chances
        return name

    async def set_mastery(
        self, owner_id: int, typed: str, player: PlayerReference, role: int | None
    ) -> str | None:
        """Fills one role, by default the one that the player plays most."""
        await self.name_to_save(owner_id, typed)  # before any quota is spent
        habits = [await self.scout.habits(player)]
        if not (picks := likely_picks(habits, likely_roles(habits, [role]))):
            raise ExplainedError("no_mastery_in_roles")
        return await self.set_picks(owner_id, typed, picks)

    async def set_members(
        self, owner_id: int, typed: str | None, members: dict[int, int]
    ) -> str | None:
        """Replaces the members of the roles given. One who had another role leaves it."""
        if len(set(members.values())) < len(members):
            raise ExplainedError("member_in_two_roles")
        async with self._editing(owner_id, typed) as (name, team):
            for place in team.values():
                if place.member_id in members.values():
                    place.member_id = None
            for role, member_id in members.items():
                team[role].member_id = member_id
        return name

    async def clear(self, owner_id: int, typed: str | None, role: int | None = None) -> str | None:
        """Deletes one role, or with no role the team."""
        async with self._editing(owner_id, await self.named(owner_id, typed)) as (name, team):
            if role is None:
                team.clear()
            else:
                team.pop(role, None)
        return name

    @asynccontextmanager
    async def _editing(
        self, owner_id: int, typed: str | None
    ) -> AsyncIterator[tuple[str | None, Team]]:
        """Lends the team, which may be new, and saves it when the block ends."""
        async with self._changing:
            name = await self.name_to_save(owner_id, typed) if typed else None
            team = defaultdict(Place, await self.store.get(owner_id, name))
            yield name, team
            await self.store.set(owner_id, name, team)


def _as_saved(typed: str, names: list[str]) -> str:
    """Finds the name whatever its case and spacing, or tidies a new one."""
    visible = without_invisible(unicodedata.normalize("NFKC", typed), keep_joiners=True)
    name = " ".join(visible.split())
    if not without_invisible(name).strip() or len(name) > LONGEST_NAME:
        raise ExplainedError("bad_team_name", limit=LONGEST_NAME)
    return next((saved for saved in names if saved.casefold() == name.casefold()), name)
