"""Posts in a feed's channel, each message once."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

import discord

from bot.jobs.feed.poster import ChannelError
from bot.jobs.scheduler import Job
from bot.startup.client import Riftstory
from bot.startup.permissions import NEEDED_TO_POST

_CLOCKS_DIFFER_BY_SECONDS = 120
_MESSAGES_SEARCHED = 200
_NONCE_LENGTH = 25


def run_once_ready(bot: Riftstory, job: Job) -> None:
    """Add a job that needs Discord. Until the gateway lists the channels, all would seem gone."""

    async def step() -> float | None:
        await bot.wait_until_ready()
        return await job.step()

    bot.background.append(replace(job, step=step))


def usable_channel(bot: Riftstory, channel_id: int) -> discord.TextChannel:
    """Find it in the gateway's cache, since Discord blocks bots that earn many refusals."""
    channel = bot.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        raise ChannelError("feed_channel_gone")
    rights = channel.permissions_for(channel.guild.me)
    if missing := [right for right in NEEDED_TO_POST if not getattr(rights, right)]:
        raise ChannelError("feed_lacks_permissions", permissions=missing)
    return channel


async def send_once(
    channel: discord.TextChannel, mark: str, first_sent_at: float | None, **message: Any
) -> None:
    """Send it, unless an earlier try arrived. `mark` is a word of its footer that names it."""
    if first_sent_at and await _has_arrived(channel, mark, first_sent_at):
        return
    # For a few minutes, Discord answers a repeated nonce with the first message.
    nonce = hashlib.sha256(f"{channel.guild.id} {mark}".encode()).hexdigest()
    try:
        await channel.send(**message, nonce=nonce[:_NONCE_LENGTH])
    except discord.NotFound:
        raise ChannelError("feed_channel_gone") from None
    except discord.Forbidden:
        raise ChannelError("feed_lacks_permissions", permissions=NEEDED_TO_POST) from None


async def _has_arrived(channel: discord.TextChannel, mark: str, sent_at: float) -> bool:
    """Look for the post. Without Read Message History, the nonce is the only guard."""
    after = datetime.fromtimestamp(sent_at - _CLOCKS_DIFFER_BY_SECONDS, UTC)
    with suppress(discord.Forbidden):
        async for message in channel.history(limit=_MESSAGES_SEARCHED, after=after):
            from_the_feed = message.author == channel.guild.me and not message.interaction_metadata
            footers = ((embed.footer.text or "").split() for embed in message.embeds)
            if from_the_feed and any(mark in footer for footer in footers):
                return True
    return False
