"""/admin servers, and the buttons that admit a server to the Riot key or refuse it."""

import discord
from discord import app_commands

from bot.services.admissions import Server, Standing
from bot.startup.client import Riftstory
from bot.text import servers as text
from cogs.common.controls import control
from cogs.common.replies import MOST_CHOICES, Interaction, buttons
from cogs.common.rights import is_operator, require_operator
from models.errors import ExplainedError


async def _choices(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    found = _matching(interaction.client, typed) if is_operator(interaction) else []
    return [
        app_commands.Choice(name=server.name, value=str(server.id))
        for server in found[:MOST_CHOICES]
    ]


@app_commands.command()
@app_commands.autocomplete(server=_choices)
async def servers(interaction: Interaction, server: str = "") -> None:
    require_operator(interaction)
    bot = interaction.client
    if not (found := _matching(bot, server)):
        raise ExplainedError("no_such_server")
    if len(found) == 1:
        card, view = admission_card(bot, found[0])
        await interaction.response.send_message(card, view=view, ephemeral=True)
    else:
        await interaction.response.send_message(text.server_list(found), ephemeral=True)


@control("admission")
async def decide(interaction: Interaction, guild_id: str, standing: str) -> None:
    require_operator(interaction)
    bot = interaction.client
    if (guild := bot.get_guild(int(guild_id))) is None:
        raise ExplainedError("server_has_left")
    await interaction.response.defer()
    await bot.app.admissions.set(guild.id, Standing(standing))
    card, view = admission_card(bot, server_of(bot, guild))
    await interaction.edit_original_response(content=card, view=view)


def admission_card(bot: Riftstory, server: Server) -> tuple[str, discord.ui.View]:
    """Say where the server stands, with the buttons that change it."""
    offers = (
        decide.button(label, server.id, standing)
        for standing, label in text.ADMISSION_BUTTONS.items()
        if standing is not server.standing
    )
    return text.admission(server, bot.app.settings), buttons(*offers)


def _matching(bot: Riftstory, typed: str) -> list[Server]:
    """Find servers by id or part of the name, with those that wait for an answer first."""
    typed = typed.strip().casefold()
    by_id = [guild for guild in bot.guilds if typed == str(guild.id)]
    found = by_id or [guild for guild in bot.guilds if typed in guild.name.casefold()]
    matching = (server_of(bot, guild) for guild in found)
    return sorted(matching, key=lambda server: list(Standing).index(server.standing))


def server_of(bot: Riftstory, guild: discord.Guild) -> Server:
    name, standing = guild.name or str(guild.id), bot.app.admissions.standing(guild.id)
    return Server(guild.id, name, guild.member_count, guild.owner_id, standing)
