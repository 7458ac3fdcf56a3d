"""Polls whoever is due, within the feed's share of the key, and posts."""

import asyncio
import logging
import math
from collections import defaultdict
from collections.abc import Callable, Coroutine, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from bot.jobs.feed.poster import Poster
from bot.jobs.feed.ranks import RankReader
from bot.jobs.feed.schedule import due_at, most_overdue
from bot.jobs.feed.watcher import Watcher
from bot.jobs.scheduler import Job, Subtasks
from bot.riot.errors import KeyRejectedError, NoKeyError
from bot.riot.known_keys import KnownKeys
from bot.runtime.clock import Clock
from bot.services.admissions import Admissions
from bot.store.database import Database
from bot.store.feeds import FeedStore
from bot.store.housekeeping import correct_future_times
from bot.store.watches import Watch, WatchStore
from models.errors import ExplainedError
from models.league.platforms import match_route, platform_in, platform_route

log = logging.getLogger(__name__)

# Paced by guessed costs, to leave the collector something. Priority.FEED protects members' calls.
_SHARE_OF_QUOTA = 0.4
_PERSONAL_CALLS_A_SECOND = 100 / 120
_ROUND_SECONDS = 2
_LONGEST_NAP_SECONDS = 30
_NO_KEY_PAUSE_SECONDS = 60
_CALLS_A_FAILURE = 4  # the client tries again three times
_RANKS_A_ROUND = 5  # a team's at once
_NAP = "nap"


class _Turn(NamedTuple):
    lane: Hashable  # one turn runs at a time in a lane, and no lane waits for another
    at: float
    work: Callable[[], Coroutine[Any, Any, None]]


@dataclass
class Feed:
    """All that matters is in the store, so it may stop at any point."""

    db: Database
    keys: KnownKeys
    admissions: Admissions
    watcher: Watcher
    ranks: RankReader
    poster: Poster
    clock: Clock

    def __post_init__(self) -> None:
        self._rested_at: dict[str, float] = defaultdict(float)  # by route
        self._stepped_at = math.inf  # the clock may also have been set back while the bot was down
        self._lanes = Subtasks()
        self.job = Job(self._step, every=0, subtasks=self._lanes)

    async def _step(self) -> None:
        """Start the turns that are due, then wait until one ends or another is due."""
        # Before the store is read, or a post that ends meanwhile would be sent again.
        self._lanes.drop_finished()
        if (now := self.clock.now()) < self._stepped_at:
            await correct_future_times(self.db, now)
        self._stepped_at, wake_at = now, now + _LONGEST_NAP_SECONDS
        for turn in await self._turns(now):
            if turn.at > now:
                wake_at = min(wake_at, turn.at)
            else:
                self._lanes.start(turn.lane, turn.work)
        self._lanes.start(_NAP, partial(self.clock.sleep, wake_at - max(now, self.clock.now())))
        await asyncio.wait(self._lanes.values(), return_when=asyncio.FIRST_COMPLETED)
        await self._lanes.cancel(_NAP)

    async def _turns(self, now: float) -> list[_Turn]:
        """List each route's next round of ranks or polls, and the due posts, oldest first."""
        ranked, polled = defaultdict(list), defaultdict(list)
        for watch in await WatchStore(self.db).all(self.admissions.admitted):
            polled[match_route(watch.account.platform)].append(watch)
            if watch.in_a_feed:
                # Ranks are on the platforms' own routes, whose quota the polls do not share.
                ranked[platform_route(watch.account.platform)].append(watch)
        turns = []
        for route, watches in ranked.items():
            at = min(map(self.ranks.due_at, watches))
            turns.append(_Turn(route, at, partial(self._rank_round, route, watches)))
        for route, watches in polled.items():
            if self._rested_at[route] > now + _NO_KEY_PAUSE_SECONDS:  # the clock was set back
                del self._rested_at[route]
            at = max(self._rested_at[route], min(map(due_at, watches)))
            turns.append(_Turn(route, at, partial(self._poll_round, route, watches)))
        for post in await FeedStore(self.db).due(now):
            if self.admissions.covers(post.guild_id):
                lane = (post.guild_id, platform_in(post.match_id))
                turns.append(_Turn(lane, now, partial(self.poster.deliver, post)))
        return turns

    async def _rank_round(self, route: str, watches: list[Watch]) -> None:
        """Read those whom a post awaits first, and rest for what it cost."""
        due = [watch for watch in watches if self.ranks.due_at(watch) <= self.clock.now()]
        chosen = sorted(due, key=lambda watch: -watch.rank_awaited_since)[:_RANKS_A_ROUND]
        worked = await asyncio.gather(*(self.ranks.read(watch.account) for watch in chosen))
        calls = sum(1 if each else _CALLS_A_FAILURE for each in worked)
        await self.clock.sleep(calls / await self._pace(route))

    async def _poll_round(self, route: str, watches: list[Watch]) -> None:
        """Poll the most overdue. It ends before its rest, so that their posts go out at once."""
        began, pace = self.clock.now(), await self._pace(route)
        chosen = most_overdue(watches, began)[: math.ceil(pace * _ROUND_SECONDS)]
        rests = await asyncio.gather(*(self._poll(watch, pace) for watch in chosen))
        self._rested_at[route] = began + min(sum(rests), _NO_KEY_PAUSE_SECONDS)

    async def _poll(self, watch: Watch, pace: float) -> float:
        """Poll, and return the seconds of rest that pay for it. Its trouble stops no other."""
        try:
            return await self.watcher.poll(watch) / pace
        except (NoKeyError, KeyRejectedError):
            return _NO_KEY_PAUSE_SECONDS
        except ExplainedError as error:
            log.debug("Account %d was not polled: %s", watch.account.id, type(error).__name__)
        except Exception:
            log.exception("Account %d was not polled", watch.account.id)
        return _CALLS_A_FAILURE / pace

    async def _pace(self, route: str) -> float:
        """Give the calls a second that the feed may make on the route."""
        limits = (use.limit / use.seconds for use in await self.keys.usage() if use.route == route)
        return _SHARE_OF_QUOTA * min(limits, default=_PERSONAL_CALLS_A_SECOND)
