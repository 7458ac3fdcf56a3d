"""/admin status, collector and restore."""

from typing import Literal

import discord
from discord import app_commands

from bot.runtime.worker import compute
from bot.services.refitting import Refitter
from bot.services.status import status_of
from bot.text.status import sections
from cogs.common.replies import Interaction, answer, defer
from cogs.common.rights import is_operator, require_operator, require_server_admin
from models.catalogue import RECIPES

# Six fields of this size fit Discord's 6,000 characters for a whole embed.
_FIELD_CHARACTERS = 950


@app_commands.command()
async def status(interaction: Interaction) -> None:
    only_guild_id = None if is_operator(interaction) else require_server_admin(interaction)
    await defer(interaction, private=True)
    found = await status_of(interaction.client.app, only_guild_id)
    embed = discord.Embed(title="Status")
    for title, lines in sections(found, "<#{}>".format).items():
        embed.add_field(name=title, value=_fitted(lines), inline=False)
    await answer(interaction, embed)


@app_commands.command()
async def collector(interaction: Interaction, state: Literal["on", "off"]) -> None:
    require_operator(interaction)
    await defer(interaction, private=True)
    await interaction.client.app.collecting.switch(on=state == "on")
    await interaction.edit_original_response(content=f"The collector goes {state} within a minute.")


@app_commands.command()
@app_commands.choices(model=[app_commands.Choice(name=name, value=name) for name in RECIPES])
async def restore(interaction: Interaction, model: str) -> None:
    require_operator(interaction)
    await defer(interaction, private=True)
    app = interaction.client.app
    await compute(Refitter(app.settings.database_path, app.models).restore, model)
    games = (await app.models.current(model)).card.games
    await interaction.edit_original_response(
        content=f"The {model} model is back to the weights fitted on {games:,} games."
    )


def _fitted(lines: list[str]) -> str:
    text = "\n".join(lines)
    if len(text) <= _FIELD_CHARACTERS:
        return text
    rest = "\n… `riftstory status` shows the rest."
    return text[: _FIELD_CHARACTERS - len(rest)].rsplit("\n", 1)[0] + rest
