"""Lets many callers share one piece of work."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeVar

from bot.runtime.asker import NoPermitError

T = TypeVar("T")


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
