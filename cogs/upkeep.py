"""/admin status, collector and restore, and the work that keeps the bot current."""

import logging
from functools import partial
from typing import Literal

import discord
from discord import app_commands

from bot.client import Riftstory
from bot.services.collector import plan
from bot.services.collector.service import Collector
from bot.services.key_notice import watch_keys
from bot.services.nightly import refit_nightly
from bot.services.status.facts import status_of
from bot.services.status.wording import sections
from bot.worker import compute
from cogs.admin import admin
from cogs.common.replies import Interaction, answer, defer
from cogs.common.rights import is_operator, require_operator, require_server_admin
from models.catalogue import RECIPES

log = logging.getLogger(__name__)

# Six fields of this size fit Discord's 6,000 characters for a whole embed.
_FIELD_CHARACTERS = 950


@admin.command(description="Show the key, the stored games, the models, the feed and any problems")
async def status(interaction: Interaction) -> None:
    only_guild_id = None if is_operator(interaction) else require_server_admin(interaction)
    await defer(interaction, private=True)
    found = await status_of(interaction.client.app, only_guild_id)
    embed = discord.Embed(title="Status")
    for title, lines in sections(found, "<#{}>".format).items():
        embed.add_field(name=title, value=_fitted(lines), inline=False)
    await answer(interaction, embed)


@admin.command(description="Switch the gathering of ranked games for the models on or off")
async def collector(interaction: Interaction, state: Literal["on", "off"]) -> None:
    require_operator(interaction)
    await defer(interaction, private=True)
    await plan.switch(interaction.client.app, on=state == "on")
    await interaction.edit_original_response(content=f"The collector goes {state} within a minute.")


@admin.command(description="Go back to a model's previous weights")
@app_commands.choices(model=[app_commands.Choice(name=name, value=name) for name in RECIPES])
async def restore(interaction: Interaction, model: str) -> None:
    require_operator(interaction)
    await defer(interaction, private=True)
    shelf = interaction.client.app.models
    await compute(shelf.restore, model)
    games = (await shelf.current(model)).card.games
    await interaction.edit_original_response(
        content=f"The {model} model is back to the weights fitted on {games:,} games."
    )


def _fitted(lines: list[str]) -> str:
    text = "\n".join(lines)
    if len(text) <= _FIELD_CHARACTERS:
        return text
    rest = "\n… `riftstory status` shows the rest."
    return text[: _FIELD_CHARACTERS - len(rest)].rsplit("\n", 1)[0] + rest


async def tell_owner(bot: Riftstory, text: str) -> None:
    application = bot.application or await bot.application_info()
    owner_id = (application.team and application.team.owner_id) or application.owner.id
    log.warning(text)
    try:
        await (await bot.create_dm(discord.Object(owner_id))).send(text)
    except discord.DiscordServerError:
        raise  # it passes, and the notice is tried again
    except discord.HTTPException as error:
        log.warning("Discord would not deliver that to the bot's owner: %s", error)


async def setup(bot: Riftstory) -> None:
    bot.background += [
        Collector(bot.app).run,
        partial(refit_nightly, bot.app),
        partial(watch_keys, bot.app, partial(tell_owner, bot)),
    ]
