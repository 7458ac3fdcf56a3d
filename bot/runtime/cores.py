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
_ALONE_SECONDS, _ALONE_ITEMS = 0.05, 16
_SENDING_SECONDS = 0.00015  # nor do items that are done in less time than they take to send
_BATCH_SECONDS = 0.01
_LARGEST_BATCH = 128  # items, as slow ones may follow quick ones
_MOST_SIDE_PROCESSES = 3  # this one reads for them all, and cannot keep more busy
_MOST_WAITING = 32  # batches, which bounds memory


async def spread(work: Callable[[list[T]], U], items: Iterable[T]) -> AsyncGenerator[U, None]:
    """Yield `work(batch)` for the items, in order. The work, items and results must pickle."""
    items, size, done, seconds = iter(items), 1, 0, 0.0
    count = min((os.cpu_count() or 1) - 1, _MOST_SIDE_PROCESSES)
    while (
        not count or done < _ALONE_ITEMS or seconds < max(_ALONE_SECONDS, done * _SENDING_SECONDS)
    ):
        if not (batch := list(islice(items, size))):
            return
        started = time.perf_counter()
        result = work(batch)
        took = max(time.perf_counter() - started, 1e-9)
        done, seconds = done + len(batch), seconds + took
        size = min(2 * size, _LARGEST_BATCH, 1 + int(_BATCH_SECONDS * len(batch) / took))
        yield result
        await asyncio.sleep(0)  # Ctrl+C takes effect only at an await
    from bot.runtime.side_process import SideProcess  # multiprocessing is slow to import

    waiting = deque[tuple[list[T], Future[U]]]()
    with ExitStack() as stack:
        others = [stack.enter_context(closing(SideProcess(work))) for _ in range(count)]
        while (batch := list(islice(items, size))) or waiting:
            if batch:
                taken = next(filter(None, (other.take(batch) for other in others)), None)
                waiting.append((batch, taken or _done(work(batch))))
            while waiting and (waiting[0][1].done() or not batch or len(waiting) > _MOST_WAITING):
                yield await _result(work, *waiting.popleft())


async def _result(work: Callable[[T], U], batch: T, future: Future[U]) -> U:
    try:
        return await asyncio.wrap_future(future)
    except BrokenExecutor:  # its process was killed, as when memory runs short
        return work(batch)


def _done(result: U) -> Future[U]:
    future = Future[U]()
    future.set_result(result)
    return future
