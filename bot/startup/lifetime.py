"""Runs the bot from sign-in to a clean stop."""

import asyncio
import gc
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial

from bot.jobs.scheduler import run_jobs
from bot.riot.key import KeyKind
from bot.runtime.settings import Settings
from bot.runtime.stopping import on_stop_signal, run_until
from bot.startup.app import App, open_app
from bot.startup.client import Riftstory
from bot.startup.discord_login import (
    REFUSAL_NOTE,
    SessionRefusedError,
    configure_discord,
    keep_trying,
    sign_in,
    stay_connected,
)
from bot.startup.logs import logging_the_end
from bot.startup.permissions import invite_url
from bot.store.locks import bot_lock
from bot.text.hosting import invitation, online
from bot.text.reasons import explain
from models.errors import StorageError

log = logging.getLogger(__name__)

_GRACE_SECONDS = 20
_APOLOGY_SECONDS = 3


async def run_bot(settings: Settings, token: str, announce: Callable[[str], None]) -> None:
    """Run until SIGTERM or Ctrl+C, and then finish the replies that are under way."""
    stopping = on_stop_signal()
    configure_discord(settings)
    with logging_the_end(settings.data_dir), bot_lock(settings.data_dir):
        async with open_app(settings) as app:
            attempt = partial(_serve, app, token, announce)
            await run_until(stopping, keep_trying(attempt, app.clock))


async def _serve(app: App, token: str, announce: Callable[[str], None]) -> None:
    """Sign in and serve, with a new client: discord.py's cannot be used again once it fails."""
    async with Riftstory(app) as bot:

        @bot.listen()
        async def on_connect() -> None:
            log.info("Connected to Discord")
            announce(online(str(bot.user), len(bot.guilds)))
            await _note_refusal(app, 0)

        await sign_in(bot, token)
        announce(invitation(invite_url(bot.application_id or 0)))
        if problem := (await app.keys.state(KeyKind.LEAGUE)).problem:
            announce(explain(problem))
        _freeze_once()
        background = asyncio.create_task(run_jobs(app.clock, *bot.background))
        connection = asyncio.create_task(stay_connected(bot, app.clock))
        try:
            await asyncio.shield(connection)  # it stays up while the last replies finish
        except SessionRefusedError as error:
            await _note_refusal(app, error.reason.facts["code"])
            raise
        finally:
            await _wind_down(bot, background)
            connection.cancel()
            await asyncio.gather(connection, return_exceptions=True)


async def _note_refusal(app: App, gateway_code: int) -> None:
    """Tell the doctor, which starts no session and so cannot see one refused."""
    with suppress(StorageError):
        await app.db.notes.set(REFUSAL_NOTE, gateway_code)


@cache
def _freeze_once() -> None:
    """What is loaded by now lives for good. Collecting it stalls a burst for 40 ms."""
    gc.freeze()


async def _wind_down(bot: Riftstory, background: asyncio.Task[None]) -> None:
    background.cancel()
    ending = asyncio.gather(bot.finish_replies(), background, return_exceptions=True)
    try:
        async with asyncio.timeout(_GRACE_SECONDS):
            await ending
    except TimeoutError:
        with suppress(TimeoutError):
            async with asyncio.timeout(_APOLOGY_SECONDS):
                await bot.abandon_replies()
