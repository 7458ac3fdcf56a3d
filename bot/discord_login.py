"""Signing in to Discord, with its failures put plainly."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.settings import Settings
from models.errors import ExplainedError

HOW_TO_GET_A_TOKEN = (
    "Open https://discord.com/developers/applications, choose New Application, then Bot, "
    "then Reset Token, and copy the token."
)

_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, embed_links=True, attach_files=True
)


def invite_url(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=_PERMISSIONS)


def tidy_token(text: str) -> str:
    """The token out of whatever was pasted with it."""
    token = text.strip(" \t\r\n\"'").removeprefix("Bot ").strip()
    if not token.isascii() or not token.isprintable():
        raise ExplainedError(f"That is not a Discord token. {HOW_TO_GET_A_TOKEN}")
    return token


def configure_discord(settings: Settings) -> None:
    # The bot never joins a voice channel, so the libraries for that are not missed.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    if settings.discord_url:
        # discord.py has no setting for a test server, so two of its internals are set.
        url = URL(settings.discord_url)
        Route.BASE = str(url / "api/v10")
        scheme = "wss" if url.scheme == "https" else "ws"
        DiscordWebSocket.DEFAULT_GATEWAY = (url / "gateway").with_scheme(scheme)


@contextmanager
def explained_login() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise ExplainedError(
            f"Discord rejected the token. {HOW_TO_GET_A_TOKEN} Then run riftstory setup."
        ) from None
    except (aiohttp.ClientError, TimeoutError, discord.DiscordServerError):
        raise ExplainedError("Discord cannot be reached. Check the connection and retry.") from None


async def application_id_of(token: str, settings: Settings) -> int:
    configure_discord(settings)
    async with discord.Client(intents=discord.Intents.none()) as client:
        with explained_login():
            await client.login(token)
        return client.application_id or 0
