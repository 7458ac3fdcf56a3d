"""Admits and greets each server that adds the bot, and erases each that removes it."""

import logging
from functools import partial

import discord

from bot.jobs.scheduler import Job
from bot.services.admissions import Standing
from bot.startup.client import DISCORD_FAILURES, Riftstory
from cogs.admin.admission import admission_card, server_of
from cogs.admin.checklist import post_checklist

log = logging.getLogger(__name__)

_ASK_AGAIN_SECONDS = 300


async def greet(bot: Riftstory, guild: discord.Guild) -> None:
    # In an outage, Discord tells neither a server's name, its owner nor its channels.
    if not guild.unavailable:
        ask, owned = partial(_ask_owner, bot, guild), guild.owner_id in bot.operator_ids
        await bot.app.admissions.admit_or_ask(guild.id, ask, is_an_operators=owned)
        await post_checklist(bot, guild)


async def _ask_owner(bot: Riftstory, guild: discord.Guild) -> bool:
    try:
        await bot.tell_owner(*admission_card(bot, server_of(bot, guild)))
    except DISCORD_FAILURES as error:
        log.warning("The bot's owner could not be asked yet: %r", error)
        return False
    return True


async def setup(bot: Riftstory) -> None:
    admissions = bot.app.admissions

    @bot.listen()
    async def on_connect() -> None:
        await admissions.meet(bot.application_id or 0, [guild.id for guild in bot.guilds])

    @bot.listen("on_guild_available")
    @bot.listen()
    async def on_guild_join(guild: discord.Guild) -> None:
        if admissions.standings.get(guild.id, Standing.NEW) is Standing.NEW:
            await admissions.meet(bot.application_id or 0, [guild.id])
        await greet(bot, guild)

    @bot.listen()
    async def on_guild_remove(guild: discord.Guild) -> None:
        await bot.app.erasure.forget_server(guild.id)

    @bot.listen()
    async def on_ready() -> None:
        # A server in an outage is still listed, and a user install's was never noted.
        for guild_id in admissions.standings.keys() - {guild.id for guild in bot.guilds}:
            await bot.app.erasure.forget_server(guild_id)

    async def greet_all() -> None:
        for guild in bot.guilds:
            await greet(bot, guild)

    bot.background.append(Job(greet_all, every=_ASK_AGAIN_SECONDS, first_after=_ASK_AGAIN_SECONDS))
