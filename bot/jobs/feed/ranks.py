"""Reads the ranks of the accounts in a feed, often enough to tie a change to a game."""

import logging
from collections.abc import Collection
from dataclasses import dataclass, field

from bot.jobs.feed.schedule import RANKS_AWAITED_SECONDS
from bot.riot.api import FLEX_QUEUE, SOLO_QUEUE, RiotApi
from bot.riot.replies import Rank
from bot.riot.urgency import FEED
from bot.runtime.clock import Clock
from bot.store.links import Account
from bot.store.ranks import RankStore
from bot.store.watches import Watch
from models.errors import ExplainedError
from models.league.modes import RANKED_QUEUES
from models.league.ranks import READ_WITHIN_SECONDS, LeagueRank, RankNews, is_awaited, news_of
from models.league.sides import Side
from models.records.game import Game

log = logging.getLogger(__name__)

_QUEUES = dict(zip((SOLO_QUEUE, FLEX_QUEUE), RANKED_QUEUES, strict=True))
_EVERY_SECONDS = 600  # less than a ranked game lasts, so that one reading falls within each
_SOONEST_AGAIN_SECONDS = 15
_LOOK_EVERY_SECONDS = 2


@dataclass
class RankReader:
    store: RankStore
    riot: RiotApi
    clock: Clock
    _failed_at: dict[int, float] = field(default_factory=dict)  # by account

    def due_at(self, watch: Watch) -> float:
        """Say when to ask: at once after a game, then less and less often, as a rank can lag."""
        failed_at = self._failed_at.get(watch.account.id, 0)
        tried_at = max(watch.ranks_read_at, failed_at if failed_at <= self.clock.now() else 0)
        ended_at = watch.rank_awaited_since
        if not ended_at or (lag := tried_at - ended_at) >= READ_WITHIN_SECONDS:
            return tried_at + _EVERY_SECONDS
        return ended_at if lag < 0 else tried_at + max(_SOONEST_AGAIN_SECONDS, lag / 5)

    async def read(self, account: Account) -> bool:
        """Record its ranks, and say whether that worked. Its trouble stops no other."""
        try:
            entries = await self.riot.ranks(account.puuid, account.platform, FEED)
            ranks = {queue: _rank(entries.get(name)) for name, queue in _QUEUES.items()}
            await self.store.add(account.id, ranks, self.clock.now())
        except Exception as error:
            if not isinstance(error, ExplainedError):
                log.exception("The rank of account %d was not read", account.id)
            self._failed_at[account.id] = self.clock.now()
            return False
        self._failed_at.pop(account.id, None)
        return True

    async def news(self, game: Game, slots: Collection[int], by: float) -> dict[int, RankNews]:
        """Say where a game left each player, waiting no longer than `by` for ranks that lag."""
        if game.queue not in RANKED_QUEUES:
            return {}
        by = min(by, game.ended_at + READ_WITHIN_SECONDS)  # no later reading is tied to the game
        while True:
            followed = await self.store.of_players(game.match_id)
            read = {slot: readings for slot, readings in followed.items() if slot in slots}
            waiting = any(is_awaited(readings, game.ended_at) for readings in read.values())
            if not waiting or not 0 < by - self.clock.now() <= RANKS_AWAITED_SECONDS:
                break
            await self.clock.sleep(_LOOK_EVERY_SECONDS)
        news = {
            slot: news_of(
                readings, game.started_at, game.ended_at, Side.of_slot(slot) is game.winner
            )
            for slot, readings in read.items()
        }
        return {slot: each for slot, each in news.items() if each}


def _rank(entry: Rank | None) -> LeagueRank:
    if entry is None:
        return LeagueRank()
    return LeagueRank(entry.tier, entry.rank, entry.league_points, entry.wins, entry.losses)
