"""Checks the token, the gateway, the application's settings, and permissions in channels."""

import asyncio
from collections.abc import Awaitable, Iterator
from contextlib import suppress
from typing import cast

import aiohttp
import discord
from discord.gateway import DiscordWebSocket

from bot.network.causes import DISCORD, bad_status, no_answer
from bot.services.doctor.findings import PATIENCE_SECONDS, Finding, Grade, failure
from bot.startup.app import App
from bot.startup.discord_calls import discord_trace
from bot.startup.discord_login import (
    REFUSAL_NOTE,
    configure_discord,
    crash_loop_pause,
    sign_in,
    token_in,
)
from bot.startup.permissions import HELPS_TO_POST, NEEDED_TO_POST, RELAY_CHANNEL, relay_channel
from models.errors import ExplainedError, StorageError, because

_FEEDS_TRIED = 10  # each costs three calls, and Discord blocks bots that earn many refusals


async def check_token(app: App) -> list[Finding]:
    """Sign in without opening a session, so that a running bot is not disturbed."""

    async def ask(client: discord.Client) -> list[Finding]:
        await sign_in(client, token_in(app.settings))
        assert client.application
        return _signed_in(client.application)

    configure_discord(app.settings)
    trace = discord_trace(app.calls, retries=False)
    async with discord.Client(intents=discord.Intents(guilds=True), http_trace=trace) as client:
        findings = await _explained("discord", ask(client))
        if client.application:
            findings += await _explained("gateway", _check_gateway(client, app))
            findings += await _explained("channels", check_every_feed(client, app))
    return await _with_failing_calls(app, findings)


async def _check_gateway(client: discord.Client, app: App) -> list[Finding]:
    """Open the connection that commands arrive on, and close it before it becomes a session."""
    try:
        socket = await client.http.ws_connect(str(DiscordWebSocket.DEFAULT_GATEWAY))
    except aiohttp.WSServerHandshakeError as error:
        grade = Grade.NOTE if error.status == 404 else Grade.FAILED  # a test server may have none
        return [Finding("gateway", grade, because("discord_unreachable"))]
    await socket.close()
    with suppress(StorageError):
        if code := await app.db.notes.get(REFUSAL_NOTE, int):
            why = because("gateway_closed", code=code)
            return [failure("gateway", because("doctor_session_refused", cause=why))]
    return [await _check_sessions(client)]


async def _check_sessions(client: discord.Client) -> Finding:
    try:
        if pause := await crash_loop_pause(client):
            return failure("gateway", because("doctor_many_sessions", seconds=pause))
    except discord.GatewayNotFound as error:
        why = bad_status(DISCORD, cast(discord.HTTPException, error.__cause__).status)
    except (aiohttp.ClientError, TimeoutError) as error:
        why = no_answer(DISCORD, error)
    else:
        return Finding("gateway", Grade.OK, because("doctor_works"))
    return Finding("gateway", Grade.NOTE, because("doctor_sessions_unknown", cause=why))


async def check_running_bot(client: discord.Client, app: App) -> list[Finding]:
    async def ask() -> list[Finding]:
        return _signed_in(await client.application_info())

    return await _with_failing_calls(app, await _explained("discord", ask()))


async def _with_failing_calls(app: App, findings: list[Finding]) -> list[Finding]:
    """Add the calls that only the bot makes, such as posting or listing its commands."""
    told = [each.why for each in findings]
    with suppress(StorageError):  # the database's own check tells of that
        for streak in await app.calls.store.repeated(app.clock.now()):
            if streak.service == DISCORD and streak.reason not in told:
                why = because("doctor_calls_failing", endpoint=streak.endpoint, cause=streak.reason)
                findings.append(Finding("discord_calls", Grade.NOTE, why))
    return findings


async def check_server(client: discord.Client, app: App, guild_id: int | None) -> list[Finding]:
    """Check one server's feed from the gateway's cache, which costs no call."""
    guild = client.get_guild(guild_id or 0)
    if guild is None:
        return [Finding("channels", Grade.NOTE, because("doctor_not_in_a_server"))]
    if (feed := await app.guilds.feed(guild.id)) is None:
        return [Finding("channels", Grade.OK, because("doctor_no_feed"))]
    channel = guild.get_channel(feed.channel_id)
    return [_channel(channel.permissions_for(guild.me) if channel else None)]


def check_webhooks(guild: discord.Guild, here: discord.Permissions) -> Finding:
    """Check that a board could follow a League client, where the bot has those permissions."""
    if here.manage_webhooks or relay_channel(guild):
        return Finding("webhooks", Grade.OK, because("doctor_works"))
    return Finding("webhooks", Grade.NOTE, because("doctor_no_webhooks", name=RELAY_CHANNEL))


async def _explained(check: str, checking: Awaitable[list[Finding]]) -> list[Finding]:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await checking
    except ExplainedError as error:
        why = error.reason
    except discord.HTTPException as error:
        rejected = error.status == 401
        why = because("token_rejected") if rejected else bad_status(DISCORD, error.status)
        # A test server at RIFTSTORY_DISCORD_URL need not serve guilds, which the bot itself never
        # fetches. Discord's own 404s have a code, and are told as a channel that is gone.
        if check == "channels" and isinstance(error, discord.NotFound):
            return [Finding(check, Grade.NOTE, why)]
    except (aiohttp.ClientError, OSError) as error:
        why = no_answer(DISCORD, error)
    except (KeyError, TypeError, ValueError):  # discord.py trusts the shape of what it is sent
        why = because("net_garbled", service=DISCORD)
    return [failure(check, why)]


def _signed_in(application: discord.AppInfo) -> list[Finding]:
    found = [Finding("application", grade, because(code)) for grade, code in _faults(application)]
    sound = Finding("application", Grade.OK, because("doctor_application_sound"))
    return [Finding("discord", Grade.OK, because("doctor_token_accepted")), *(found or [sound])]


def _faults(application: discord.AppInfo) -> Iterator[tuple[Grade, str]]:
    if application.interactions_endpoint_url:
        yield Grade.FAILED, "doctor_interactions_url"
    if application.bot_require_code_grant:
        yield Grade.FAILED, "doctor_code_grant"
    if not application.user_integration_config:
        yield Grade.NOTE, "doctor_no_user_install"
    elif not application.guild_integration_config:
        yield Grade.FAILED, "doctor_no_guild_install"
    if application.bot_public:
        yield Grade.NOTE, "doctor_public_bot"


async def check_every_feed(client: discord.Client, app: App) -> list[Finding]:
    """Ask Discord about each, those in known trouble first, and count the faults."""
    feeds = sorted(await app.feeds.statuses(), key=lambda feed: feed.trouble is None)
    if not feeds:
        return [Finding("channels", Grade.OK, because("doctor_no_feed"))]
    rights = await asyncio.gather(
        *(_fetch_rights(client, feed.guild_id, feed.channel_id) for feed in feeds[:_FEEDS_TRIED])
    )
    found = [_channel(each) for each in rights]
    faults = [each for each in found if each.grade is not Grade.OK]
    if not faults:
        return found[:1]
    return [
        each._replace(
            why=because("doctor_feeds", count=faults.count(each), of=len(found), cause=each.why)
        )
        for index, each in enumerate(faults)
        if each not in faults[:index]
    ]


async def _fetch_rights(
    client: discord.Client, guild_id: int, channel_id: int
) -> discord.Permissions | None:
    """Fetch the bot's permissions: None if the channel is gone, or the bot out of its server."""
    assert client.user
    try:
        guild = await client.fetch_guild(guild_id, with_counts=False)
        me = await guild.fetch_member(client.user.id)
        return (await guild.fetch_channel(channel_id)).permissions_for(me)
    except discord.NotFound as error:
        if not error.code:  # it is the path that is unknown
            raise
        return None
    except discord.Forbidden:
        return discord.Permissions.none()


def _channel(rights: discord.Permissions | None) -> Finding:
    if rights is None:
        return failure("channels", because("feed_channel_gone"))
    missing = [name for name in (*NEEDED_TO_POST, HELPS_TO_POST) if not getattr(rights, name)]
    if not missing:
        return Finding("channels", Grade.OK, because("doctor_feed_can_post"))
    grade = Grade.NOTE if missing == [HELPS_TO_POST] else Grade.FAILED
    return Finding("channels", grade, because("feed_lacks_permissions", permissions=missing))
