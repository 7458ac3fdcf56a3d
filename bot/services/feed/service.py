"""The feed's loop: poll whoever is due, within the feed's share of the key, and post."""

import asyncio
import logging
import math
from collections import defaultdict

from bot.app import App
from bot.riot.errors import KeyRejectedError, NoKeyError
from bot.riot.routing import match_route
from bot.services.feed.courier import Courier, Send
from bot.services.feed.schedule import due_at, most_overdue
from bot.services.feed.watcher import Watcher
from bot.store.watches import Watch, WatchStore
from models.errors import ExplainedError

log = logging.getLogger(__name__)

# Under the half of each window that background work may fill, so a /recap always has room.
_SHARE_OF_QUOTA = 0.4
_PERSONAL_CALLS_A_SECOND = 100 / 120
_ROUND_SECONDS = 2
_LONGEST_NAP_SECONDS = 30
_NO_KEY_PAUSE_SECONDS = 60
_CALLS_A_FAILURE = 4  # the client tries again three times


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
        while True:
            routes = defaultdict(list)
            for watch in await self._watches.all():
                routes[match_route(watch.account.platform)].append(watch)
            next_turns = await asyncio.gather(*(self._serve(*each) for each in routes.items()))
            await self._courier.deliver_due()
            now = clock.now()
            await clock.sleep(min([now + _LONGEST_NAP_SECONDS, *next_turns]) - now)

    async def _serve(self, route: str, watches: list[Watch]) -> float:
        """Poll a round of the route's accounts, if any is due, and say when to come back."""
        now = self._app.clock.now()
        turn_at = max(self._rested_at[route], min(map(due_at, watches)))
        if turn_at > now:
            return turn_at
        pace = _SHARE_OF_QUOTA * await self._calls_a_second(route)
        chosen = most_overdue(watches, now)[: math.ceil(pace * _ROUND_SECONDS)]
        rests = await asyncio.gather(*(self._poll(watch, pace) for watch in chosen))
        self._rested_at[route] = now + min(sum(rests), _NO_KEY_PAUSE_SECONDS)
        return self._rested_at[route]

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
