"""A clock that jumps to the next sleeper whenever nothing else is left to do."""

import asyncio
import gc
import heapq
import inspect
import itertools
import math

from bot.clock import Clock

START = 1_798_848_000.0  # 2027-01-02 00:00 UTC

_QUIET_TURNS = 3
_WORKS_ELSEWHERE = ("aiosqlite", "asyncio.subprocess", "asyncio.base_subprocess")


class SimulatedClock(Clock):
    """Time moves only inside `run` and `run_for`, and stands still while real work goes on.

    Real work is anything runnable, loopback traffic within this event loop, and any task that
    awaits aiosqlite, an executor or a subprocess. Drive the clock from one task at a time.
    """

    def __init__(self, start=START):
        self._now = start
        self._sleepers = []
        self._order = itertools.count()

    def now(self):
        return self._now

    async def sleep(self, seconds):
        if seconds <= 0:
            return await asyncio.sleep(0)
        alarm = asyncio.get_running_loop().create_future()
        heapq.heappush(self._sleepers, (self._now + seconds, next(self._order), alarm))
        return await alarm

    async def run_for(self, seconds):
        end = self._now + seconds
        await self.settle()
        while self._wake_next(end):
            await self.settle()
        self._now = end

    async def run(self, awaitable):
        """Let time pass until the awaitable is done, and return its result."""
        task = asyncio.ensure_future(awaitable)
        await self.settle()
        while not task.done():
            if not self._wake_next(math.inf):
                await asyncio.wait([task], timeout=0.01)
            await self.settle()
        return task.result()

    async def settle(self):
        """Return once every other task is waiting for time to pass."""
        loop = asyncio.get_running_loop()
        quiet = 0
        while quiet < _QUIET_TURNS:
            await asyncio.sleep(0)
            quiet = 0 if loop._ready else quiet + 1
            if quiet == _QUIET_TURNS and (pending := _work_elsewhere()):
                await asyncio.wait(pending, return_when=asyncio.FIRST_COMPLETED)
                quiet = 0

    def _wake_next(self, by):
        while self._sleepers and self._sleepers[0][0] <= by:
            due, _, alarm = heapq.heappop(self._sleepers)
            if not alarm.done():
                self._now = due
                alarm.set_result(None)
                return True
        return False


class FastClock:
    """A machine's clock, `ahead` of the true one. Correcting it wakes no sleeper, as in asyncio."""

    def __init__(self, true_clock, ahead):
        self._true_clock = true_clock
        self.ahead = ahead

    def now(self):
        return self._true_clock.now() + self.ahead

    def __getattr__(self, name):
        return getattr(self._true_clock, name)


def _work_elsewhere():
    """The futures that threads and processes owe. asyncio has no public way to list them."""
    return [
        task._fut_waiter
        for task in asyncio.all_tasks()
        if task._fut_waiter and (_is_executor_job(task._fut_waiter) or _is_in_library(task))
    ]


def _is_executor_job(future):
    if any(_is_executor_job(child) for child in getattr(future, "_children", ())):
        return True
    callbacks = future._callbacks or ()
    return any("_chain_future" in getattr(each, "__qualname__", "") for each, _ in callbacks)


def _is_in_library(task):
    step = task.get_coro()
    while step is not None:
        frame, step = _frame_and_awaited(step)
        if frame and frame.f_globals["__name__"].startswith(_WORKS_ELSEWHERE):
            return True
    return False


def _frame_and_awaited(step):
    if inspect.iscoroutine(step):
        return step.cr_frame, step.cr_await
    if inspect.isasyncgen(step):
        return step.ag_frame, step.ag_await
    if inspect.isgenerator(step):
        return step.gi_frame, step.gi_yieldfrom
    # `async with` and `async for` reach a generator through a wrapper with no attributes,
    # and `anext` with a default through two.
    wrapped = (
        each
        for each in gc.get_referents(step)
        if type(each).__name__ in ("coroutine", "async_generator", "async_generator_asend")
    )
    return None, next(wrapped, None)
