"""Runs the feed, and watches over its channels."""

from dataclasses import replace
from functools import partial

import discord

from bot.startup.background import feed
from bot.startup.client import Riftstory
from cogs.feed.posting import publish


async def setup(bot: Riftstory) -> None:
    job = feed(bot.app, partial(publish, bot)).job

    async def step_once_ready() -> float | None:
        await bot.wait_until_ready()
        return await job.step()

    @bot.listen()
    async def on_guild_channel_delete(channel: discord.abc.GuildChannel) -> None:
        await bot.app.feed_setup.note_deleted_channel(channel.guild.id, channel.id)

    bot.background.append(replace(job, step=step_once_ready))
