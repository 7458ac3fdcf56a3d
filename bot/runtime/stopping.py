"""How a command that runs until it is stopped hears of Ctrl+C and SIGTERM."""

import asyncio
import signal


def on_stop_signal() -> asyncio.Event:
    stopping, loop = asyncio.Event(), asyncio.get_running_loop()
    # Not loop.add_signal_handler(), which Windows lacks.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(
            number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stopping.set)
        )
    return stopping
