"""What players can play: each member's pool, and each server's roster."""

from bot.parsing.champion_lists import parse_names
from bot.parsing.references import PlayerReference
from bot.services.champions import ChampionNames
from bot.services.draft.scout import Scout
from bot.store.pools import Pool, PoolStore
from bot.store.rosters import Roster, RosterStore
from models.errors import ExplainedError

MOST_IN_A_ROLE = 40


class Pools:
    def __init__(
        self, pools: PoolStore, rosters: RosterStore, names: ChampionNames, scout: Scout
    ) -> None:
        self._pools = pools
        self._rosters = rosters
        self._names = names
        self._scout = scout

    async def of_member(self, member_id: int) -> Pool:
        return await self._pools.get(member_id)

    async def of_roster(self, guild_id: int | None) -> Pool:
        """Each role's champions, from the pool of the member who plays it."""
        roster = await self._rosters.get(guild_id)
        return {
            role: (await self._pools.get(member)).get(role, []) for role, member in roster.items()
        }

    async def save(self, member_id: int, lists: dict[int, str]) -> Pool:
        """Replaces the roles given, and keeps the others."""
        pool = await self._pools.get(member_id)
        for role, text in lists.items():
            pool[role] = list(dict.fromkeys(c.id for c in parse_names(text, self._names.current)))
            if len(pool[role]) > MOST_IN_A_ROLE:
                raise ExplainedError(f"A pool holds at most {MOST_IN_A_ROLE} champions a role.")
        return await self._replace(member_id, pool)

    async def save_mastery(self, member_id: int, player: PlayerReference) -> Pool:
        return await self._replace(member_id, await self._scout.pool(player))

    async def clear(self, member_id: int, role: int | None) -> Pool:
        pool = {} if role is None else await self._pools.get(member_id) | {role: []}
        return await self._replace(member_id, pool)

    async def roster(self, guild_id: int | None) -> Roster:
        return await self._rosters.get(guild_id)

    async def seat(self, guild_id: int, members: Roster) -> None:
        """Replaces the roles given. A member who had another role leaves it."""
        if len(set(members.values())) < len(members):
            raise ExplainedError("A member can have only one role. Name each of them once.")
        before = await self._rosters.get(guild_id)
        kept = {role: member for role, member in before.items() if member not in members.values()}
        await self._rosters.set(guild_id, kept | members)

    async def disband(self, guild_id: int) -> None:
        await self._rosters.set(guild_id, {})

    async def _replace(self, member_id: int, pool: Pool) -> Pool:
        await self._pools.set(member_id, pool)
        return await self._pools.get(member_id)
