"""How a command hears of Ctrl+C and SIGTERM."""

import asyncio
import signal
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

Check = Callable[[], None]  # raises if the work is to stop


def on_stop_signal() -> asyncio.Event:
    stopping, loop = asyncio.Event(), asyncio.get_running_loop()
    # Not loop.add_signal_handler(), which Windows lacks.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(
            number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stopping.set)
        )
    return stopping


def stop_check() -> Check:
    """Make a check for this task's blocking work, in any thread. It raises once the task is off.

    Ctrl+C cancels the task, but that alone takes effect only at an await.
    """
    task = asyncio.current_task()

    def check() -> None:
        if task and (task.cancelling() or task.done()):
            raise asyncio.CancelledError

    return check


async def run_until(stopping: asyncio.Event, work: Coroutine[Any, Any, None]) -> None:
    """Run the work until it ends or `stopping` is set, and then let it wind down."""
    task = asyncio.create_task(work)
    task.add_done_callback(lambda _: stopping.set())
    try:
        await stopping.wait()
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
