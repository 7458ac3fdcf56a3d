"""Work that several callers share, or that is begun before anybody waits for it."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from functools import partial
from typing import Any, Generic, TypeVar
from weakref import ref

from bot.runtime.asker import NoPermitError

T = TypeVar("T")

_KEPT_SECONDS = 15


class SingleFlight:
    def __init__(self, *, unshared: type[Exception] = NoPermitError) -> None:
        """An `unshared` error is about the caller who met it, so the others try for themselves."""
        self._unshared = (unshared, NoPermitError)
        self._turns: dict[Hashable, asyncio.Future[Any]] = {}

    async def run(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Do the work, or share the result or error of the same work that is under way."""
        while turn := self._turns.get(key):
            await asyncio.wait([turn])
            if not turn.cancelled() and not isinstance(turn.exception(), self._unshared):
                return turn.result()
        self._turns[key] = task = asyncio.create_task(work())
        task.add_done_callback(lambda _: self._turns.pop(key))
        return await task


class Errands(Generic[T]):
    """Keeps each outcome a little while, for whoever collects it. An uncollected one is dropped."""

    def __init__(self) -> None:
        self._tasks: dict[Hashable, asyncio.Task[T]] = {}
        self._running: set[asyncio.Task[T]] = set()

    def start(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> None:
        """Begin the work, unless it is under way or has succeeded."""
        if (task := self._tasks.get(key)) and not (task.done() and _has_failed(task)):
            return
        self._tasks[key] = task = asyncio.create_task(work())
        self._running.add(task)
        task.add_done_callback(partial(self._finished, key))

    async def collect(self, key: Hashable) -> T | None:
        """Give the result or raise the error, once. None if there is no such errand."""
        task = self._tasks.pop(key, None)
        return await task if task else None

    async def aclose(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finished(self, key: Hashable, task: asyncio.Task[T]) -> None:
        self._running.discard(task)
        _has_failed(task)  # reading the error keeps asyncio from logging it
        task.get_loop().call_later(_KEPT_SECONDS, self._drop, key, ref(task))

    def _drop(self, key: Hashable, task: ref[asyncio.Task[T]]) -> None:
        """Takes a weak reference, so that a collected result is not held until now."""
        if self._tasks.get(key) is task():
            self._tasks.pop(key, None)


def _has_failed(task: asyncio.Task[Any]) -> bool:
    return task.cancelled() or task.exception() is not None
