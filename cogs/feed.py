"""Runs the feed, and puts each story in its channel."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

import discord

from bot.jobs.feed.poster import ChannelError, Post
from bot.startup.background import feed
from bot.startup.client import Riftstory
from bot.text.members import finished_a_game
from cogs.story.message import Detail, story_message
from models.league.sides import Side

_NEEDED = ["view_channel", "send_messages", "embed_links", "attach_files"]
_CLOCKS_DIFFER_BY_SECONDS = 120
_MESSAGES_SEARCHED = 200
_NONCE_LENGTH = 25


def usable_channel(bot: Riftstory, channel_id: int) -> discord.TextChannel:
    """Find it in the gateway's cache, since Discord blocks bots that earn many refusals."""
    channel = bot.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        raise ChannelError("feed_channel_gone")
    rights = channel.permissions_for(channel.guild.me)
    if missing := [right for right in _NEEDED if not getattr(rights, right)]:
        raise ChannelError("feed_lacks_permissions", permissions=missing)
    return channel


async def publish(bot: Riftstory, post: Post) -> None:
    channel = usable_channel(bot, post.channel_id)
    if post.first_sent_at and await _has_arrived(channel, post.match.match_id, post.first_sent_at):
        return
    story = await bot.app.stories.for_feed(post.match)
    embed, picture, view = await story_message(story, Detail(), bot.app.gallery)
    # For a few minutes, Discord answers a repeated nonce with the first message.
    nonce = hashlib.sha256(f"{post.guild_id} {post.match.match_id}".encode()).hexdigest()
    try:
        await channel.send(
            finished_a_game(post.members, Side.of_slot(post.match.slot or 0)),
            embed=embed,
            file=picture.attach_to(embed),
            view=view,
            nonce=nonce[:_NONCE_LENGTH],
        )
    except discord.NotFound:
        raise ChannelError("feed_channel_gone") from None
    except discord.Forbidden:
        raise ChannelError("feed_lacks_permissions", permissions=_NEEDED) from None


async def _has_arrived(channel: discord.TextChannel, match_id: str, sent_at: float) -> bool:
    """Look for the post. Without Read Message History, the nonce is the only guard."""
    after = datetime.fromtimestamp(sent_at - _CLOCKS_DIFFER_BY_SECONDS, UTC)
    with suppress(discord.Forbidden):
        async for message in channel.history(limit=_MESSAGES_SEARCHED, after=after):
            from_the_feed = message.author == channel.guild.me and not message.interaction_metadata
            footers = ((embed.footer.text or "").split() for embed in message.embeds)
            if from_the_feed and any(match_id in footer for footer in footers):
                return True
    return False


async def setup(bot: Riftstory) -> None:
    job = feed(bot.app, partial(publish, bot)).job

    async def step_once_ready() -> float | None:
        await bot.wait_until_ready()
        return await job.step()

    @bot.listen()
    async def on_guild_channel_delete(channel: discord.abc.GuildChannel) -> None:
        await bot.app.guilds.note_deleted_channel(channel.guild.id, channel.id)

    bot.background.append(replace(job, step=step_once_ready))
