"""The feed's loop: poll whoever is due, within the feed's share of the key, and post."""

import asyncio
import logging
import math
from collections import defaultdict
from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from bot.jobs.feed.courier import Courier, Send
from bot.jobs.feed.schedule import due_at, most_overdue
from bot.jobs.feed.watcher import Watcher
from bot.riot.errors import KeyRejectedError, NoKeyError
from bot.startup.app import App
from bot.startup.background import Job
from bot.store.future_times import correct_future_times
from bot.store.watches import Watch, WatchStore
from models.errors import ExplainedError
from models.league.platforms import match_route

log = logging.getLogger(__name__)

# Paced by guessed costs, to leave the collector something. Priority.FEED protects members' calls.
_SHARE_OF_QUOTA = 0.4
_PERSONAL_CALLS_A_SECOND = 100 / 120
_ROUND_SECONDS = 2
_LONGEST_NAP_SECONDS = 30
_NO_KEY_PAUSE_SECONDS = 60
_CALLS_A_FAILURE = 4  # the client tries again three times


class _Turn(NamedTuple):
    lane: Hashable  # one turn runs at a time in a lane, and no lane waits for another
    at: float
    work: Job


class Feed:
    def __init__(self, app: App, send: Send) -> None:
        self._app = app
        self._watches = WatchStore(app.db)
        self._watcher = Watcher(app)
        self._courier = Courier(app, send)
        self._rested_at: dict[str, float] = defaultdict(float)  # by route

    async def run(self) -> None:
        """Until cancelled. All that matters is in the store, so it may stop at any point."""
        clock = self._app.clock
        busy: dict[Hashable, asyncio.Task[None]] = {}
        now = math.inf  # the clock may also have been set back while the bot was down
        async with asyncio.TaskGroup() as tasks:
            while True:
                # Before the store is read, or a post that ends meanwhile would be sent again.
                busy = {lane: task for lane, task in busy.items() if not task.done()}
                before, now = now, clock.now()
                if now < before:
                    await correct_future_times(self._app.db, now)
                wake_at = now + _LONGEST_NAP_SECONDS
                for turn in await self._turns(now):
                    if turn.at > now:
                        wake_at = min(wake_at, turn.at)
                    elif turn.lane not in busy:
                        busy[turn.lane] = tasks.create_task(turn.work())
                nap = tasks.create_task(clock.sleep(wake_at - max(now, clock.now())))
                await asyncio.wait([nap, *busy.values()], return_when=asyncio.FIRST_COMPLETED)
                nap.cancel()

    async def _turns(self, now: float) -> list[_Turn]:
        """Each route's next round of polls, and the posts that are due, oldest first."""
        routes, admissions = defaultdict(list), self._app.admissions
        for watch in await self._watches.all(admissions.admitted):
            routes[match_route(watch.account.platform)].append(watch)
        turns = []
        for route, watches in routes.items():
            if self._rested_at[route] > now + _NO_KEY_PAUSE_SECONDS:  # the clock was set back
                del self._rested_at[route]
            at = max(self._rested_at[route], min(map(due_at, watches)))
            turns.append(_Turn(route, at, partial(self._poll_round, route, watches)))
        for post in await self._app.feeds.due(now):
            if admissions.covers(post.guild_id):
                lane = (post.guild_id, post.match_id.partition("_")[0])
                turns.append(_Turn(lane, now, partial(self._courier.deliver, post)))
        return turns

    async def _poll_round(self, route: str, watches: list[Watch]) -> None:
        now = self._app.clock.now()
        pace = _SHARE_OF_QUOTA * await self._calls_a_second(route)
        chosen = most_overdue(watches, now)[: math.ceil(pace * _ROUND_SECONDS)]
        rests = await asyncio.gather(*(self._poll(watch, pace) for watch in chosen))
        self._rested_at[route] = now + min(sum(rests), _NO_KEY_PAUSE_SECONDS)

    async def _poll(self, watch: Watch, pace: float) -> float:
        """Returns the seconds of rest that pay for it. One account's trouble stops no other."""
        try:
            return await self._watcher.poll(watch) / pace
        except (NoKeyError, KeyRejectedError):
            return _NO_KEY_PAUSE_SECONDS
        except ExplainedError as error:
            log.debug("Account %d was not polled: %s", watch.account.id, type(error).__name__)
        except Exception:
            log.exception("Account %d was not polled", watch.account.id)
        return _CALLS_A_FAILURE / pace

    async def _calls_a_second(self, route: str) -> float:
        windows = [each for each in await self._app.riot.usage() if each.route == route]
        return min((w.limit / w.seconds for w in windows), default=_PERSONAL_CALLS_A_SECOND)
