"""The real `riftstory` executable, and the real client on a loopback Discord."""

import asyncio
import dataclasses
import os
import sys
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.startup.client import Riftstory
from bot.startup.discord_login import configure_discord
from tests.support.loopback_discord import LoopbackDiscord

_PROJECT = Path(__file__).parents[2]
_NOBODY_LISTENS = "http://127.0.0.1:9"


def environment(**settings):
    """Settings are named as in `Settings`. A service that is not given is unreachable."""
    nowhere = dict.fromkeys(("riot_url", "discord_url", "ddragon_url"), _NOBODY_LISTENS)
    named = {f"RIFTSTORY_{name.upper()}": str(v) for name, v in (nowhere | settings).items()}
    return os.environ | named | {"PYTHONPATH": str(_PROJECT)}


@asynccontextmanager
async def riftstory(*arguments, output=asyncio.subprocess.PIPE, **settings):
    """Both streams come on `stdout`, or go to the file `output`. It is killed if left running."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot.cli", *map(str, arguments)),
        env=environment(**settings),
        stdin=asyncio.subprocess.PIPE,
        stdout=output,
        stderr=asyncio.subprocess.STDOUT,
        start_new_session=True,  # with no terminal, hidden prompts read standard input
    )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()


@contextmanager
def restoring_discord_urls():
    """Undoes `configure_discord`, which sets class attributes."""
    with (
        patch.object(Route, "BASE", Route.BASE),
        patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY),
    ):
        yield


@asynccontextmanager
async def connected_bot(app, **world):
    """A loopback Discord whose `bot` runs in this process, without its background work."""
    with restoring_discord_urls():
        async with LoopbackDiscord(**world) as discord, Riftstory(app) as discord.bot:
            discord.bot._connection.guild_ready_timeout = 0.05
            configure_discord(dataclasses.replace(app.settings, discord_url=discord.url))
            await discord.bot.login(discord.token)
            connection = asyncio.create_task(discord.bot.connect())
            await discord.ready.wait()
            try:
                yield discord
                await discord.bot.finish_replies()
            finally:
                connection.cancel()
                await asyncio.wait([connection])
