"""Runs the feed, and puts each story in its channel."""

from functools import partial

import discord

from bot.jobs.feed.poster import Post
from bot.runtime.worker import compute
from bot.startup.background import feed
from bot.startup.client import Riftstory
from bot.text.feed import announcement
from cogs.common.posting import run_once_ready, send_once, usable_channel
from cogs.story.message import Detail, story_message


async def publish(bot: Riftstory, post: Post) -> None:
    channel = usable_channel(bot, post.channel_id)
    embed, picture, view = await story_message(post.story, Detail(), bot.app.gallery)
    await send_once(
        channel,
        post.story.game.match_id,
        post.first_sent_at,
        content=await compute(announcement, post.story, post.members, post.ranks),
        embed=embed,
        file=picture.attach_to(embed),
        view=view,
    )


async def setup(bot: Riftstory) -> None:
    @bot.listen()
    async def on_guild_channel_delete(channel: discord.abc.GuildChannel) -> None:
        await bot.app.guilds.note_deleted_channel(channel.guild.id, channel.id)

    run_once_ready(bot, feed(bot.app, partial(publish, bot)).job)
