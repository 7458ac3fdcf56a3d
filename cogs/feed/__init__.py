"""Runs the feed, and watches over its channels."""

from functools import partial

import discord

from bot.jobs.feed.service import Feed
from bot.startup.client import Riftstory
from cogs.feed.posting import CHANNEL_GONE, publish


async def setup(bot: Riftstory) -> None:
    async def run_feed() -> None:
        await bot.wait_until_ready()
        await Feed(bot.app, partial(publish, bot)).run()

    @bot.listen()
    async def on_guild_channel_delete(channel: discord.abc.GuildChannel) -> None:
        for feed in await bot.app.feeds.statuses(channel.guild.id):
            if feed.channel_id == channel.id:
                await bot.app.feeds.set_trouble(feed.guild_id, CHANNEL_GONE)

    bot.background.append(run_feed)
