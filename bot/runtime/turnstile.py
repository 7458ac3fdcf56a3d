"""Keeps the event loop turning in a burst."""

import asyncio

_AT_ONCE = 12


class Turnstile:
    """Lets a few tasks by in each turn of the loop, and never limits how many are past it.

    The loop runs every task that is ready before it looks up: 200 short steps are one long stall.
    """

    def __init__(self) -> None:
        self._places = asyncio.Semaphore(_AT_ONCE)

    async def pass_through(self) -> None:
        async with self._places:
            await asyncio.sleep(0)
