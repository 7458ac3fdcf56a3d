"""Keeps a crew of workers on each of Riot's match routes, for as long as each may work."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from bot.jobs.collector.harvest import Harvest
from bot.jobs.collector.ladder import Ladder
from bot.riot.errors import ForeignPuuidError, NoTftAccessError, RiotError, RiotUnavailableError
from bot.riot.key import Key, KeyKind
from bot.startup.app import App
from models.errors import ExplainedError
from models.league.platforms import match_route

log = logging.getLogger(__name__)

REVIEW_SECONDS = 60

# Enough to fill a production key's quota when a reply takes 0.3 s. Calls are served in turn, so
# on a shared key TFT gets about a ninth.
_WORKERS = {KeyKind.LEAGUE: 16, KeyKind.TFT: 2}


class _Job(NamedTuple):
    kind: KeyKind
    key: Key  # PUUIDs belong to a key, so a new key needs a new crew
    platforms: tuple[str, ...]  # all on one match route


class Collector:
    def __init__(self, app: App, platforms: Collection[str] = ()) -> None:
        """Given `platforms`, it collects on those whatever the switch says."""
        self._app = app
        self._platforms = platforms
        self._crews: dict[_Job, asyncio.Task[None]] = {}
        self.harvest = Harvest(app)

    async def run(self) -> None:
        try:
            while True:
                await self._keep_crews_for(await self._jobs())
                await self._app.clock.sleep(REVIEW_SECONDS)
        finally:
            await self._keep_crews_for([])

    async def _jobs(self) -> list[_Job]:
        app = self._app
        has_room = await app.collecting.delete_games_over_cap()
        if not has_room or not (self._platforms or await app.collecting.is_on()):
            return []
        by_route = defaultdict(list)
        for platform in sorted(self._platforms or await app.collecting.platforms()):
            by_route[match_route(platform)].append(platform)
        jobs: list[_Job] = []
        for kind in KeyKind:
            # Asked here alone, so that a rejected key is tried again once and not by every worker.
            with suppress(RiotError):
                key = await app.keys.usable(kind)
                jobs += [_Job(kind, key, tuple(each)) for each in by_route.values()]
        return jobs

    async def _keep_crews_for(self, jobs: list[_Job]) -> None:
        leaving = [job for job, crew in self._crews.items() if crew.done() or job not in jobs]
        for job in leaving:
            self._crews[job].cancel()
        await asyncio.gather(*map(self._crews.pop, leaving), return_exceptions=True)
        for job in jobs:
            if job not in self._crews:
                self._crews[job] = asyncio.create_task(self._crew(job))

    async def _crew(self, job: _Job) -> None:
        """Ends at a failure that all its workers would meet. The next review restarts it."""
        ladder = Ladder(self._app, job.kind, job.platforms)
        try:
            async with asyncio.TaskGroup() as workers:
                for _ in range(_WORKERS[job.kind]):
                    workers.create_task(self._work(job.kind, ladder))
        except* NoTftAccessError:
            log.debug("TFT is not collected, as the key has no access to it")
        except* ForeignPuuidError:
            log.info("The key was changed, so collecting starts afresh")
        except* ExplainedError as failures:
            log.warning("Collecting pauses: %s", failures.exceptions[0])
        except* Exception:
            log.exception("Collecting failed, and starts again in a minute")

    async def _work(self, kind: KeyKind, ladder: Ladder) -> None:
        gather = self.harvest.tft if kind is KeyKind.TFT else self.harvest.league
        while True:
            try:
                await gather(await ladder.next_player())
            except RiotUnavailableError as error:
                log.debug("A collector waits: %s", error)
                await self._app.clock.sleep(REVIEW_SECONDS)
