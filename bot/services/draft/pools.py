"""What players can play: each member's pool, and each server's roster."""

import asyncio
from dataclasses import dataclass, field

from bot.parsing.champion_lists import parse_names
from bot.parsing.references import PlayerReference
from bot.services.champions import ChampionNames
from bot.services.draft.mastery import pool_of
from bot.services.draft.scout import Scout
from bot.services.links import Links
from bot.store.pools import PoolStore, Roster, RosterStore
from bot.store.teams import Place, Places
from models.draft.board.board import Asker, Pool
from models.errors import ExplainedError

MOST_IN_A_ROLE = 40

Team = dict[int, tuple[int | None, list[int]]]  # role → its member, if any, and its champions


@dataclass
class Pools:
    pools: PoolStore
    rosters: RosterStore
    names: ChampionNames
    scout: Scout
    links: Links
    _changing: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def of_member(self, member_id: int) -> Pool:
        return await self.pools.get(member_id)

    async def played_by(self, asker: Asker) -> Pool:
        """Returns the member's saved pool, or else what their linked account's mastery shows."""
        return await self.pools.get(asker.member_id) or await self._mastered(asker.member_id, asker)

    def read(self, lists: dict[int, str]) -> Pool:
        pool = {
            role: list(dict.fromkeys(c.id for c in parse_names(text, self.names.current)))
            for role, text in lists.items()
        }
        if any(len(champions) > MOST_IN_A_ROLE for champions in pool.values()):
            raise ExplainedError("pool_full", limit=MOST_IN_A_ROLE)
        return pool

    async def save(self, member_id: int, lists: dict[int, str]) -> None:
        """Replaces the roles given, and keeps the others."""
        await self._change(member_id, self.read(lists), keep_others=True)

    async def save_mastery(self, member_id: int, player: PlayerReference, role: int | None) -> None:
        """Replaces one role, or with no role the whole pool."""
        habits = await self.scout.habits(player)
        if role is None:
            await self._change(member_id, pool_of(habits), keep_others=False)
        elif habits[role]:
            await self._change(member_id, {role: list(habits[role])}, keep_others=True)
        else:
            raise ExplainedError("no_mastery_in_roles")

    async def clear(self, member_id: int, role: int | None) -> None:
        """Deletes one role's champions, or with no role all of them."""
        emptied: Pool = {} if role is None else {role: []}
        await self._change(member_id, emptied, keep_others=role is not None)

    async def roster(self, asker: Asker) -> Team:
        members = await self.rosters.get(asker.guild_id)
        return await self.filled({role: Place(member) for role, member in members.items()}, asker)

    async def filled(self, places: Places, asker: Asker) -> Team:
        """Gives a role without champions those of its member's pool, or else of their mastery."""

        async def fill(role: int, place: Place) -> tuple[int | None, list[int]]:
            member = place.member_id
            if place.picks or member is None:
                return member, list(place.picks)
            saved = (await self.pools.get(member)).get(role)
            return member, saved or (await self._mastered(member, asker)).get(role, [])

        filled = await asyncio.gather(*map(fill, places, places.values()))
        return dict(zip(places, filled, strict=True))

    async def set_roster(self, guild_id: int, members: Roster) -> None:
        """Replaces the roles given. A member who had another role leaves it."""
        require_one_role_each(members)
        async with self._changing:
            before = await self.rosters.get(guild_id)
            kept = {role: each for role, each in before.items() if each not in members.values()}
            await self.rosters.set(guild_id, kept | members)

    async def clear_roster(self, guild_id: int) -> None:
        async with self._changing:
            await self.rosters.set(guild_id, {})

    async def _change(self, member_id: int, roles: Pool, *, keep_others: bool) -> None:
        async with self._changing:
            kept = await self.pools.get(member_id) if keep_others else {}
            await self.pools.set(member_id, kept | roles)

    async def _mastered(self, member_id: int, asker: Asker) -> Pool:
        accounts = await self.links.visible(member_id, asker.member_id, asker.guild_id)
        return (
            await self.scout.mastered(accounts[0].puuid, accounts[0].platform) if accounts else {}
        )


def team_pool(team: Team) -> Pool:
    return {role: champions for role, (_, champions) in team.items()}


def require_one_role_each(members: Roster) -> None:
    if len(set(members.values())) < len(members):
        raise ExplainedError("member_in_two_roles")
