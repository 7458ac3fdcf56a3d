"""What players can play: each member's pool, and each server's roster."""

from dataclasses import dataclass

from bot.parsing.champion_lists import parse_names
from bot.parsing.references import PlayerReference
from bot.services.champions import ChampionNames
from bot.services.draft.scout import Scout
from bot.store.pools import PoolStore, Roster, RosterStore
from models.draft.board import Pool
from models.errors import ExplainedError

MOST_IN_A_ROLE = 40

Team = dict[int, tuple[int, list[int]]]  # role → the member who plays it, and their champions


@dataclass
class Pools:
    pools: PoolStore
    rosters: RosterStore
    names: ChampionNames
    scout: Scout

    async def of_member(self, member_id: int) -> Pool:
        return await self.pools.get(member_id)

    async def save(self, member_id: int, lists: dict[int, str]) -> Pool:
        """Replaces the roles given, and keeps the others."""
        pool = await self.pools.get(member_id)
        for role, text in lists.items():
            pool[role] = list(dict.fromkeys(c.id for c in parse_names(text, self.names.current)))
            if len(pool[role]) > MOST_IN_A_ROLE:
                raise ExplainedError("pool_full", limit=MOST_IN_A_ROLE)
        return await self._replace(member_id, pool)

    async def save_mastery(self, member_id: int, player: PlayerReference) -> Pool:
        return await self._replace(member_id, await self.scout.pool(player))

    async def clear(self, member_id: int, role: int | None) -> Pool:
        """Deletes one role's champions, or with no role all of them."""
        pool = {} if role is None else await self.pools.get(member_id) | {role: []}
        return await self._replace(member_id, pool)

    async def team(self, guild_id: int | None) -> Team:
        return {
            role: (member, (await self.pools.get(member)).get(role, []))
            for role, member in (await self.rosters.get(guild_id)).items()
        }

    async def set_roster(self, guild_id: int, members: Roster) -> Team:
        """Replaces the roles given. A member who had another role leaves it."""
        if len(set(members.values())) < len(members):
            raise ExplainedError("member_in_two_roles")
        before = await self.rosters.get(guild_id)
        kept = {role: member for role, member in before.items() if member not in members.values()}
        await self.rosters.set(guild_id, kept | members)
        return await self.team(guild_id)

    async def clear_roster(self, guild_id: int) -> None:
        await self.rosters.set(guild_id, {})

    async def _replace(self, member_id: int, pool: Pool) -> Pool:
        await self.pools.set(member_id, pool)
        return await self.pools.get(member_id)
