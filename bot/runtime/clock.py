"""Time, passed in so that tests can run days in seconds."""

import asyncio
import time

DAY = 86_400  # seconds


class Clock:
    def now(self) -> float:
        """Give seconds since the epoch, so that a time means the same after a restart."""
        return time.time()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
