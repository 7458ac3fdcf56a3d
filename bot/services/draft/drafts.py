"""The draft services, put together."""

from bot.runtime.clock import Clock
from bot.services.champions import ChampionNames
from bot.services.draft.boards import Boards
from bot.services.draft.pools import Pools
from bot.services.draft.scout import Scout
from bot.services.models import ModelShelf
from bot.store.boards import BoardStore
from bot.store.database import Database
from bot.store.pools import PoolStore
from bot.store.rosters import RosterStore


class Drafts:
    def __init__(
        self, db: Database, scout: Scout, models: ModelShelf, names: ChampionNames, clock: Clock
    ) -> None:
        boards, pools, rosters = self._stores = BoardStore(db), PoolStore(db), RosterStore(db)
        self.scout = scout
        self.pools = Pools(pools, rosters, names, self.scout)
        self.boards = Boards(boards, self.pools, models, names, clock)

    async def forget(self, member_id: int) -> None:
        """Erase the member's boards, their pool and their places on rosters."""
        for store in self._stores:
            await store.forget(member_id)
