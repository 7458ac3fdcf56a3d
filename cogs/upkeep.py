"""Tells the owner of a rejected key."""

import logging

import discord

from bot.startup.background import key_notice
from bot.startup.client import Riftstory
from bot.text.reasons import explain

log = logging.getLogger(__name__)


async def tell_owner(
    bot: Riftstory, text: str, view: discord.ui.View = discord.utils.MISSING
) -> None:
    application = bot.application or await bot.application_info()
    owner_id = (application.team and application.team.owner_id) or application.owner.id
    log.warning(text)
    try:
        await (await bot.create_dm(discord.Object(owner_id))).send(text, view=view)
    except discord.DiscordServerError:
        raise  # it passes, and the notice is tried again
    except discord.HTTPException as error:
        log.warning("Discord would not deliver that to the bot's owner: %s", error)


async def setup(bot: Riftstory) -> None:
    bot.background.append(key_notice(bot.app, lambda notice: tell_owner(bot, explain(notice))))
