"""Keeps workers on each of Riot's match routes, for as long as each may work."""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from bot.jobs.collector.downloader import Downloader
from bot.jobs.collector.ladder import Ladder
from bot.jobs.scheduler import Job, Subtasks, run_jobs
from bot.riot.api import RiotApi
from bot.riot.errors import ForeignPuuidError, NoTftAccessError, RiotError, RiotUnavailableError
from bot.riot.key import Key, KeyKind
from bot.riot.keyring import Keyring
from bot.riot.transport import ACCOUNTS_ROUTE
from bot.riot.urgency import BACKGROUND, SPARE, Urgency
from bot.runtime.clock import Clock
from bot.services.collecting import Collecting
from bot.store.database import Database, NoteStore
from models.errors import ExplainedError, Reason
from models.league.platforms import PLATFORMS, match_route

log = logging.getLogger(__name__)

REVIEW_SECONDS = 60
_LIKELIEST_PLATFORM = "EUW1"  # until it is known where members play

# Enough to fill a production key's quota when a reply takes 0.3 s. Calls are served in turn, so
# on a shared key TFT gets about a ninth until it has had enough for the day.
_WORKERS = {KeyKind.LEAGUE: 16, KeyKind.TFT: 2}


class _Assignment(NamedTuple):
    kind: KeyKind
    key: Key  # PUUIDs belong to a key, so a new key needs new workers
    platforms: tuple[str, ...]  # all on one match route
    urgency: Urgency


@dataclass
class Collector:
    db: Database
    riot: RiotApi
    keys: Keyring
    collecting: Collecting
    clock: Clock
    platforms: Collection[str] = ()
    """If any are given, it collects on those whatever the switch says."""

    def __post_init__(self) -> None:
        self.downloader = Downloader(self.db, self.riot, self.collecting, self.clock)
        self._workers = Subtasks()
        self.job = Job(self._review, every=REVIEW_SECONDS, subtasks=self._workers)

    async def run_alone(self, show: Callable[[Counter[str], Reason | None], None]) -> None:
        """Collect until cancelled. Each second, show the tally and whatever pauses the work."""

        async def report() -> None:
            show(self.downloader.tally, await self.collecting.obstacle())

        await run_jobs(self.clock, self.job, Job(report, every=1, first_after=1))

    async def _review(self) -> None:
        """Stop the workers that may not go on, and start those that are missing."""
        wanted = await self._assignments()
        self._workers.drop_finished()
        await self._workers.cancel(*self._workers.keys() - wanted)
        for assignment in wanted:
            self._workers.start(assignment, partial(self._run_workers, assignment))

    async def _assignments(self) -> list[_Assignment]:
        collecting = self.collecting
        if await collecting.disk_trouble() or not await collecting.keep_under_cap():
            return []
        if not (self.platforms or await collecting.is_on()):
            return []
        by_route = defaultdict(list)
        for platform in sorted(self.platforms or PLATFORMS):
            by_route[match_route(platform)].append(platform)
        members = await collecting.platforms()
        in_use = {ACCOUNTS_ROUTE, *map(match_route, members or [_LIKELIEST_PLATFORM])}
        assignments: list[_Assignment] = []
        for kind in KeyKind:
            # Asked here alone, so that a rejected key is tried again once and not by every worker.
            with suppress(RiotError):
                key = await self.keys.usable(kind)
                assignments += [
                    _Assignment(
                        kind, key, tuple(platforms), BACKGROUND if route in in_use else SPARE
                    )
                    for route, platforms in by_route.items()
                ]
        return assignments

    async def _run_workers(self, assignment: _Assignment) -> None:
        """Run until a failure that every worker would meet. The next review starts afresh."""
        ladder = Ladder(
            NoteStore(self.db), self.riot, self.clock, assignment.kind, assignment.platforms
        )
        try:
            async with asyncio.TaskGroup() as workers:
                for _ in range(_WORKERS[assignment.kind]):
                    workers.create_task(self._work(assignment, ladder))
        except* NoTftAccessError:
            log.debug("TFT is not collected, as the key has no access to it")
        except* ForeignPuuidError:
            log.info("The key was changed, so collecting starts afresh")
        except* ExplainedError as failures:
            log.warning("Collecting pauses: %s", failures.exceptions[0])
        except* Exception:
            log.exception("Collecting failed, and starts again in a minute")

    async def _work(self, assignment: _Assignment, ladder: Ladder) -> None:
        is_tft = assignment.kind is KeyKind.TFT
        gather = self.downloader.tft if is_tft else self.downloader.league
        while True:
            while is_tft and await self.collecting.has_enough_tft(self.clock.now()):
                await self.clock.sleep(REVIEW_SECONDS)
            try:
                await gather(await ladder.next_player(), assignment.urgency)
            except RiotUnavailableError as error:
                log.debug("A collector waits: %s", error)
                await self.clock.sleep(REVIEW_SECONDS)
