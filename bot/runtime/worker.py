"""The thread for processor work, so that the event loop stays free."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

# One thread: more would gain little under the interpreter lock, and would crowd the loop out of it.
_executor = ThreadPoolExecutor(1, "compute")


async def compute(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_executor, partial(work, *args, **kwargs))


async def computed_ahead(items: Iterator[T]) -> AsyncIterator[T]:
    """Yield each item, and work out the next while the caller is busy with it."""
    coming = _executor.submit(next, items, None)
    while (item := await asyncio.wrap_future(coming)) is not None:
        coming = _executor.submit(next, items, None)
        yield item
