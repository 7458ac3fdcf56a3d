"""`riftstory run`, which also prints when its event loop was late, and by how long."""

import asyncio
import sys
import time
from unittest.mock import patch

from bot.cli.main import start
from bot.startup.lifetime import run_bot

TICK_SECONDS = 0.005


def _tick(due):
    now = time.monotonic()
    if now - due > TICK_SECONDS:
        print("late", now, now - due, flush=True)
    asyncio.get_running_loop().call_later(TICK_SECONDS, _tick, now + TICK_SECONDS)


async def _watched(*arguments):
    _tick(time.monotonic())
    await run_bot(*arguments)


with (
    patch("bot.startup.lifetime.run_bot", _watched),
    patch.object(sys, "argv", ["riftstory", "run"]),
):
    start()
