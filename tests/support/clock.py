"""A clock that jumps to the next sleeper whenever nothing else is left to do."""

import asyncio
import heapq
import itertools
import math

from bot.runtime.clock import Clock
from tests.support.watchful_loop import WatchfulLoop

START = 1_798_848_000.0  # 2027-01-02 00:00 UTC


class SimulatedClock(Clock):
    """Time moves only inside `run` and `run_for`, and stands still while real work goes on.

    Real work is anything runnable, loopback traffic within this event loop, and whatever
    aiosqlite, an executor or a subprocess has yet to finish. Drive the clock from one task at a
    time, on a WatchfulLoop, as every test is. Libraries that fake the loop's own time will not do:
    they let it pass while aiosqlite or a subprocess works, or support neither.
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
        assert isinstance(loop, WatchfulLoop), "use asyncio.Runner(loop_factory=WatchfulLoop)"
        await loop.idle()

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
