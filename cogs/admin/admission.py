"""/admin servers, and the buttons that admit a server to the Riot key or refuse it."""

import discord
from discord import app_commands

from bot.startup.client import Riftstory
from bot.store.servers import Standing
from bot.text.markdown import safe
from cogs.common.controls import control
from cogs.common.replies import Interaction, buttons
from cogs.common.rights import is_operator, require_operator
from models.errors import ExplainedError

_MOST_LISTED = 15
_MOST_CHOICES = 25
_STANDINGS = {
    Standing.NEW: "waiting for your answer",
    Standing.WAITING: "waiting for your answer",
    Standing.ADMITTED: "admitted",
    Standing.REFUSED: "refused",
}


async def _choices(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    found = _matching(interaction.client, typed) if is_operator(interaction) else []
    return [
        app_commands.Choice(name=guild.name or str(guild.id), value=str(guild.id))
        for guild in found[:_MOST_CHOICES]
    ]


@app_commands.command()
@app_commands.autocomplete(server=_choices)
async def servers(interaction: Interaction, server: str = "") -> None:
    require_operator(interaction)
    bot = interaction.client
    if not (found := _matching(bot, server)):
        raise ExplainedError("The bot is in no such server. Invite it there first.")
    if len(found) == 1:
        text, view = admission_card(bot, found[0])
        await interaction.response.send_message(text, view=view, ephemeral=True)
        return
    lines = [f"- {_line(bot, guild)}" for guild in found[:_MOST_LISTED]]
    if len(found) > _MOST_LISTED:
        lines.append(f"- and {len(found) - _MOST_LISTED} more")
    lines.append("Give `/admin servers` one of them to admit or refuse it.")
    await interaction.response.send_message("\n".join(lines), ephemeral=True)


@control("admission")
async def decide(interaction: Interaction, guild_id: str, standing: str) -> None:
    require_operator(interaction)
    bot = interaction.client
    if (guild := bot.get_guild(int(guild_id))) is None:
        raise ExplainedError("That server has removed the bot. You are asked again if it returns.")
    await interaction.response.defer()
    await bot.app.admissions.set(guild.id, Standing(standing))
    text, view = admission_card(bot, guild)
    await interaction.edit_original_response(content=text, view=view)


def admission_card(bot: Riftstory, guild: discord.Guild) -> tuple[str, discord.ui.View]:
    """Where the server stands, and the buttons that change it."""
    if bot.app.settings.public:
        meaning = "RIFTSTORY_PUBLIC is on, so anybody may use the key whatever you choose here."
    elif guild.id in bot.app.settings.admin_guilds:
        meaning = "It may use the key for as long as RIFTSTORY_ADMIN_GUILDS lists it."
    else:
        meaning = (
            "An admitted server's members may use your Riot key, in direct messages too. "
            "Others get only what needs no key. `/admin servers` changes this at any time."
        )
    offers = {Standing.ADMITTED: "Admit", Standing.REFUSED: "Refuse"}
    offers.pop(_standing(bot, guild), None)
    view = buttons(*(decide.button(label, guild.id, to) for to, label in offers.items()))
    owner = f" Its owner is <@{guild.owner_id}>." if guild.owner_id else ""
    return f"The bot is in {_line(bot, guild)}.{owner}\n{meaning}", view


def _matching(bot: Riftstory, typed: str) -> list[discord.Guild]:
    """By id or part of the name, with those that wait for an answer first."""
    typed = typed.strip().casefold()
    by_id = [guild for guild in bot.guilds if typed == str(guild.id)]
    found = by_id or [guild for guild in bot.guilds if typed in guild.name.casefold()]
    return sorted(found, key=lambda guild: list(Standing).index(_standing(bot, guild)))


def _standing(bot: Riftstory, guild: discord.Guild) -> Standing:
    return bot.app.admissions.standings.get(guild.id, Standing.NEW)


def _line(bot: Riftstory, guild: discord.Guild) -> str:
    name = safe(guild.name or str(guild.id), 60)
    size = f" (members: {guild.member_count:,})" if guild.member_count else ""
    return f"**{name}**{size}: {_STANDINGS[_standing(bot, guild)]}"
