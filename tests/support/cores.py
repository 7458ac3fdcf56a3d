"""`spread` an item at a time, in a module that a side process can import."""

from contextlib import aclosing
from functools import partial

from bot.runtime.cores import spread


async def each(work, items):
    async with aclosing(spread(partial(_mapped, work), items)) as batches:
        async for batch in batches:
            for result in batch:
                yield result


def _mapped(work, batch):
    return list(map(work, batch))
