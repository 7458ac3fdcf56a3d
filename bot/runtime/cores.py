"""Spreads a terminal command's work over the processor's cores, once it has proved long."""

import asyncio
import os
import time
from collections import deque
from collections.abc import AsyncGenerator, Callable, Iterable
from concurrent.futures import BrokenExecutor, Future
from contextlib import ExitStack, closing
from itertools import islice
from typing import TypeVar

T = TypeVar("T")
U = TypeVar("U")

# Work that is over sooner, or has fewer items, starts no process.
_ALONE_SECONDS, _ALONE_ITEMS = 0.1, 16
_BATCH_SECONDS = 0.03
_MOST_SIDE_PROCESSES = 3  # this one reads for them all, and cannot keep more busy
_MOST_WAITING = 32  # batches, which bounds memory


async def spread(work: Callable[[T], U], items: Iterable[T]) -> AsyncGenerator[U, None]:
    """Yield `work(item)` for each item, in order. The work, items and results must pickle."""
    items, started = iter(items), time.monotonic()
    count = min((os.cpu_count() or 1) - 1, _MOST_SIDE_PROCESSES)
    for done, item in enumerate(items, 1):
        yield work(item)
        await asyncio.sleep(0)  # Ctrl+C takes effect only at an await
        if count and done >= _ALONE_ITEMS and time.monotonic() - started >= _ALONE_SECONDS:
            break
    else:
        return
    from bot.runtime.side_process import SideProcess  # multiprocessing is slow to import

    size = 1 + int(_BATCH_SECONDS * done / (time.monotonic() - started))
    waiting = deque[tuple[list[T], Future[list[U]]]]()
    with ExitStack() as stack:
        others = [stack.enter_context(closing(SideProcess(work))) for _ in range(count)]
        while (batch := list(islice(items, size))) or waiting:
            if batch:
                taken = next(filter(None, (other.take(batch) for other in others)), None)
                waiting.append((batch, taken or _done(list(map(work, batch)))))
            while waiting and (waiting[0][1].done() or not batch or len(waiting) > _MOST_WAITING):
                for result in await _results(work, *waiting.popleft()):
                    yield result


async def _results(work: Callable[[T], U], batch: list[T], future: Future[list[U]]) -> list[U]:
    try:
        return await asyncio.wrap_future(future)
    except BrokenExecutor:  # its process was killed, as when memory runs short
        return list(map(work, batch))


def _done(results: list[U]) -> Future[list[U]]:
    future = Future[list[U]]()
    future.set_result(results)
    return future
