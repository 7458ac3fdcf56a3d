"""`riftstory run`."""

import asyncio
import signal
import sys

import click


@click.command()
def run() -> None:
    # Set before the imports, which take a second: a stop in that time is a clean one too.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    from bot.runtime.settings import load_settings
    from bot.startup.discord_login import token_in
    from bot.startup.lifetime import run_bot
    from bot.startup.logs import start_logging

    settings = load_settings()
    token = token_in(settings)
    start_logging()
    # While a card is drawn, the loop waits this long for the interpreter after each system call.
    sys.setswitchinterval(0.001)
    asyncio.run(run_bot(settings, token, click.echo))
