"""Runs the bot from sign-in to a clean stop."""

import asyncio
import gc
import logging
from collections.abc import Callable
from contextlib import suppress

from bot.jobs.scheduler import run_jobs
from bot.riot.key import KeyKind
from bot.runtime.settings import Settings
from bot.runtime.stopping import on_stop_signal
from bot.startup.app import open_app
from bot.startup.client import Riftstory
from bot.startup.discord_login import configure_discord, invite_url, sign_in, stay_connected
from bot.text.hosting import invitation, online
from bot.text.reasons import explain

log = logging.getLogger(__name__)

_GRACE_SECONDS = 20
_APOLOGY_SECONDS = 3


async def run_bot(settings: Settings, token: str, announce: Callable[[str], None]) -> None:
    """Run until SIGTERM or Ctrl+C, and then finish the replies that are under way."""
    stopping = on_stop_signal()
    configure_discord(settings)
    async with open_app(settings) as app, Riftstory(app) as bot:
        background: list[asyncio.Task[None]] = []

        @bot.listen()
        async def on_connect() -> None:
            log.info("Connected to Discord")
            announce(online(str(bot.user), len(bot.guilds)))

        async def serve() -> None:
            await sign_in(bot, token)
            announce(invitation(invite_url(bot.application_id or 0)))
            if problem := (await app.keys.state(KeyKind.LEAGUE)).problem:
                announce(explain(problem))
            # What is loaded by now lives for good. Collecting it stalls a burst for 40 ms.
            gc.freeze()
            background.append(asyncio.create_task(run_jobs(app.clock, *bot.background)))
            await stay_connected(bot, app.clock)

        serving = asyncio.create_task(serve())
        serving.add_done_callback(lambda _: stopping.set())
        await stopping.wait()
        await _wind_down(bot, background)
        serving.cancel()
        with suppress(asyncio.CancelledError):
            await serving


async def _wind_down(bot: Riftstory, background: list[asyncio.Task[None]]) -> None:
    for task in background:
        task.cancel()
    ending = asyncio.gather(bot.finish_replies(), *background, return_exceptions=True)
    try:
        await asyncio.wait_for(ending, _GRACE_SECONDS)
    except TimeoutError:
        with suppress(TimeoutError):
            await asyncio.wait_for(bot.abandon_replies(), _APOLOGY_SECONDS)
