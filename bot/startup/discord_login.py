"""Signing in to Discord, with its failures put plainly."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final

import aiohttp
import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.network.causes import DISCORD, bad_status, no_answer
from bot.runtime.clock import Clock
from bot.runtime.settings import Settings
from bot.startup.discord_calls import discord_trace
from models.errors import ExplainedError

log = logging.getLogger(__name__)

REFUSAL_NOTE = "session-refused"  # the gateway's code, or 0 once the bot has connected

_SIGN_IN_SECONDS = 60
_SPARE_SESSIONS = 100
_FIRST_PAUSE, _LONGEST_PAUSE = 2, 300
_STEADY_SECONDS = 600
_MOST_SESSIONS_UNTIL_STEADY = 3
_SECONDS_BETWEEN_SESSIONS = 5
_BAD_TOKEN_CODE = 4004
_TOKEN_PREFIX: Final = "Bot "


class DiscordDownError(ExplainedError):
    """A failure to sign in or connect that may pass."""


class SessionRefusedError(ExplainedError):
    """Discord takes the token, but will not start a session."""


def tidy_token(text: str) -> str:
    """Take the token out of whatever was pasted with it."""
    token = text.strip(" \t\r\n\"'").removeprefix(_TOKEN_PREFIX).strip()
    if "RGAPI-" in token:
        raise ExplainedError("token_is_a_riot_key")
    if not token or not token.isascii() or not token.isprintable():
        raise ExplainedError("not_a_token")
    return token


def token_in(settings: Settings) -> str:
    if settings.discord_token is None:
        raise ExplainedError("no_token")
    return tidy_token(settings.discord_token)


def configure_discord(settings: Settings) -> None:
    # The bot never joins a voice channel, so the libraries for that are not missed.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    if settings.discord_url:
        # discord.py has no setting for a test server, so two of its internals are set.
        url = URL(settings.discord_url)
        Route.BASE = str(url / "api/v10")
        scheme = "wss" if url.scheme == "https" else "ws"
        DiscordWebSocket.DEFAULT_GATEWAY = (url / "gateway").with_scheme(scheme)


async def sign_in(client: discord.Client, token: str, if_rejected: str = "token_rejected") -> None:
    try:
        async with asyncio.timeout(_SIGN_IN_SECONDS):
            await client.login(token)
    except discord.LoginFailure:
        raise ExplainedError(if_rejected) from None
    except discord.HTTPException as error:
        raise DiscordDownError.of(bad_status(DISCORD, error.status)) from None
    except (aiohttp.ClientError, ConnectionError, TimeoutError) as error:
        why = no_answer(DISCORD, error)
        kind = ExplainedError if why.code == "net_bad_address" else DiscordDownError
        raise kind.of(why) from None


async def application_id_of(token: str, settings: Settings) -> int:
    configure_discord(settings)
    async with discord.Client(intents=discord.Intents.none(), http_trace=discord_trace()) as client:
        await sign_in(client, token, if_rejected="entered_token_rejected")
        return client.application_id or 0


async def keep_trying(attempt: Callable[[], Awaitable[None]], clock: Clock) -> None:
    """Try again after each failure that may pass, waiting twice as long each time."""
    pause = _FIRST_PAUSE
    while True:
        began = clock.now()
        try:
            return await attempt()
        except DiscordDownError as error:
            if clock.now() - began > _STEADY_SECONDS:
                pause = _FIRST_PAUSE
            log.warning("The bot is offline, and tries again by itself in %d s. %s", pause, error)
        await clock.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)


async def stay_connected(client: discord.Client, clock: Clock) -> None:
    """Connect, and raise what discord.py's own reconnecting does not mend."""
    with suppress(discord.GatewayNotFound, aiohttp.ClientError, TimeoutError):
        if pause := await crash_loop_pause(client):
            log.warning("The bot has started very often today, so it waits %d s to connect", pause)
            await clock.sleep(pause)
    try:
        await _connect(client, clock)
    except discord.ConnectionClosed as error:
        if error.code == _BAD_TOKEN_CODE:
            raise ExplainedError("token_rejected") from None
        raise SessionRefusedError("gateway_closed", code=error.code) from None
    except discord.PrivilegedIntentsRequired:
        raise SessionRefusedError("gateway_closed", code=4014) from None
    except AttributeError:
        # After a failed first attempt, discord.py tries to resume the session that it never had.
        if client.ws is not None:
            raise
        raise DiscordDownError("discord_unreachable") from None


async def _connect(client: discord.Client, clock: Clock) -> None:
    """Give up when sessions keep ending: discord.py would start one every five seconds."""
    started: list[float] = []

    async def before_session(_: int | None, *, initial: bool = False) -> None:
        started.append(clock.now())
        if not initial:
            await clock.sleep(_SECONDS_BETWEEN_SESSIONS)

    def too_many() -> bool:
        recent = sum(clock.now() - at < _STEADY_SECONDS for at in started)
        return recent >= _MOST_SESSIONS_UNTIL_STEADY

    client.before_identify_hook = before_session  # type: ignore[method-assign, assignment]
    connection = asyncio.create_task(client.connect())
    dropped = asyncio.ensure_future(client.wait_for("disconnect", check=too_many))
    try:
        await asyncio.wait([connection, dropped], return_when=asyncio.FIRST_COMPLETED)
        if not connection.done():
            raise DiscordDownError("gateway_drops")
        await connection
    finally:
        connection.cancel()
        dropped.cancel()


async def crash_loop_pause(client: discord.Client) -> float:
    """Give the seconds to wait first: Discord resets the token after 1,000 sessions in a day."""
    *_, sessions = await client.http.get_bot_gateway()
    usable = sessions["remaining"] - _SPARE_SESSIONS
    return sessions["reset_after"] / 1000 / max(1, usable) if usable < _SPARE_SESSIONS else 0.0
