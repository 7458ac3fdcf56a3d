"""/admin status, collector and restore."""

from typing import Literal

import discord
from discord import app_commands

from bot.jobs import nightly
from bot.text import status as text
from bot.text.markdown import fitted
from bot.text.refits import restored_line
from cogs.common.replies import Interaction, answer, defer
from cogs.common.rights import is_operator, require_operator, require_server_admin
from models.catalogue import RECIPES

# Six fields of this size fit Discord's 6,000 characters for a whole embed.
_FIELD_CHARACTERS = 950


@app_commands.command()
async def status(interaction: Interaction) -> None:
    only_guild_id = None if is_operator(interaction) else require_server_admin(interaction)
    await defer(interaction, private=True)
    found = await interaction.client.app.status.read(only_guild_id)
    embed = discord.Embed(title=text.TITLE)
    for title, lines in text.sections(found, "<#{}>".format).items():
        value = fitted(lines, _FIELD_CHARACTERS, text.REST_IN_TERMINAL)
        embed.add_field(name=title, value=value, inline=False)
    await answer(interaction, embed)


@app_commands.command()
async def collector(interaction: Interaction, state: Literal["on", "off"]) -> None:
    require_operator(interaction)
    await defer(interaction, private=True)
    await interaction.client.app.collecting.switch(on=state == "on")
    await interaction.edit_original_response(content=text.COLLECTOR_SWITCHED[state])


@app_commands.command()
@app_commands.choices(model=[app_commands.Choice(name=name, value=name) for name in RECIPES])
async def restore(interaction: Interaction, model: str) -> None:
    require_operator(interaction)
    await defer(interaction, private=True)
    app = interaction.client.app
    await nightly.restore(model, app.settings.data_dir)
    left = await app.models.current(model)
    line = restored_line(model, left.card.games, left.withheld)
    await interaction.edit_original_response(content=line)
