"""Runs all background work: each job's step, again and again, until cancelled."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from dataclasses import dataclass
from typing import Any

from bot.runtime.clock import Clock

log = logging.getLogger(__name__)

NEVER = math.inf

_SECONDS_AFTER_A_FAILURE = 60


class Subtasks(dict[Hashable, asyncio.Task[None]]):
    """Work that a step begins and that outlasts it, at most one task under each key."""

    def start(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        if key not in self:
            self[key] = asyncio.create_task(work())

    def drop_finished(self) -> None:
        """Free the keys of the tasks that have ended, and raise the failure of any."""
        for key in [key for key, task in self.items() if task.done()]:
            self.pop(key).result()

    async def cancel(self, *keys: Hashable) -> None:
        for key in keys:
            self[key].cancel()
        await asyncio.gather(*map(self.pop, keys), return_exceptions=True)


@dataclass(frozen=True)
class Job:
    step: Callable[[], Awaitable[float | None]]
    """It may return the seconds until its next run, in place of `every`."""
    every: float
    """Seconds from the end of one step to the start of the next."""
    first_after: float = 0
    subtasks: Subtasks | None = None
    """Cancelled when the job fails or is stopped."""


async def run_jobs(clock: Clock, *jobs: Job) -> None:
    """Run the jobs side by side. One that fails starts again in a minute, and breaks no other."""
    async with asyncio.TaskGroup() as tasks:
        for job in jobs:
            tasks.create_task(_run_restarting(job, clock))


async def _run_restarting(job: Job, clock: Clock) -> None:
    while True:
        try:
            return await _repeat(job, clock)
        except Exception:
            log.exception("Background work failed, and starts again in a minute")
        await clock.sleep(_SECONDS_AFTER_A_FAILURE)


async def _repeat(job: Job, clock: Clock) -> None:
    pause = job.first_after
    try:
        while pause != NEVER:
            if pause:
                await clock.sleep(pause)
            asked = await job.step()
            pause = job.every if asked is None else asked
    finally:
        if job.subtasks:
            await job.subtasks.cancel(*job.subtasks)
