"""What each member can play: the pool that they saved, or else what their mastery shows."""

from dataclasses import dataclass

from bot.parsing.champion_lists import parse_names
from bot.parsing.references import PlayerReference
from bot.services.champions import ChampionNames
from bot.services.draft.mastery import pool_of
from bot.services.draft.scout import Scout
from bot.services.games.players import Located
from bot.services.links import Links
from bot.store.pools import PoolStore
from models.draft.board.board import Asker, Pool
from models.errors import ExplainedError
from models.league.sides import TEAM_SIZE

MOST_IN_A_ROLE = 40

_EMPTY: Pool = {role: [] for role in range(TEAM_SIZE)}


@dataclass
class Pools:
    store: PoolStore
    names: ChampionNames
    scout: Scout
    links: Links

    async def of_member(self, member_id: int) -> Pool:
        return await self.store.get(member_id)

    async def played_by(self, asker: Asker) -> Pool:
        return await self.store.get(asker.member_id) or await self._mastered(asker.member_id, asker)

    async def in_role(self, member_id: int, role: int, asker: Asker) -> list[int]:
        saved = (await self.store.get(member_id)).get(role)
        return saved or (await self._mastered(member_id, asker)).get(role, [])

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
        await self.store.set(member_id, self.read(lists))

    async def save_mastery(self, member_id: int, player: PlayerReference, role: int | None) -> None:
        """Replaces one role, or with no role the whole pool."""
        habits = await self.scout.habits(player)
        if role is not None and not habits[role]:
            raise ExplainedError("no_mastery_in_roles")
        pool = _EMPTY | pool_of(habits) if role is None else {role: list(habits[role])}
        await self.store.set(member_id, pool)

    async def clear(self, member_id: int, role: int | None) -> None:
        """Deletes one role's champions, or with no role all of them."""
        await self.store.set(member_id, _EMPTY if role is None else {role: []})

    async def _mastered(self, member_id: int, asker: Asker) -> Pool:
        """Goes by the first of the member's linked accounts that the asker may see."""
        accounts = await self.links.visible(member_id, asker.member_id, asker.guild_id)
        if not accounts:
            return {}
        return await self.scout.mastered(Located(accounts[0].puuid, accounts[0].platform))
