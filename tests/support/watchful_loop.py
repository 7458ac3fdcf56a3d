"""An event loop that can tell when it has nothing left to do, from asyncio's public hooks."""

import asyncio
import inspect
import selectors


class WatchfulLoop(asyncio.SelectorEventLoop):
    """Counts the work that it hands to executors, aiosqlite and subprocesses."""

    def __init__(self):
        self._owed = set()
        self._processes = []
        self._awaiting_idle = []
        super().__init__(_Selector(self._announce_idle))

    async def idle(self):
        """Return once nothing can run, no socket has news, and no thread or process is at work."""
        self._awaiting_idle.append(waiter := self.create_future())
        await waiter

    def run_in_executor(self, executor, func, *args):
        return self._owe(super().run_in_executor(executor, func, *args))

    def create_future(self):
        # aiosqlite has threads of its own, and asks for one future for each job it gives them.
        caller = inspect.currentframe().f_back.f_globals.get("__name__", "")
        future = super().create_future()
        return self._owe(future) if caller.startswith("aiosqlite") else future

    async def subprocess_exec(self, *args, **kwargs):
        process, protocol = await super().subprocess_exec(*args, **kwargs)
        self._processes.append(process)
        return process, protocol

    def _owe(self, future):
        self._owed.add(future)
        future.add_done_callback(self._owed.discard)
        return future

    def _announce_idle(self):
        """Wake whoever awaits `idle`, unless work goes on elsewhere. True if it woke anyone."""
        self._processes = [each for each in self._processes if each.get_returncode() is None]
        if self._owed or self._processes or not self._awaiting_idle:
            return False
        while self._awaiting_idle:
            if not (waiter := self._awaiting_idle.pop()).cancelled():
                waiter.set_result(None)
        return True


class _Selector(selectors.DefaultSelector):
    """Calls `before_waiting` when the loop is about to block. If that returns True, it does not."""

    def __init__(self, before_waiting):
        super().__init__()
        self._before_waiting = before_waiting

    def select(self, timeout=None):
        events = super().select(0)
        if events or timeout == 0 or self._before_waiting():
            return events
        return super().select(timeout)
