"""/pool and /roster."""

from typing import TypeVar

import discord
from discord import app_commands

from bot.parsing.champion_lists import ROLE_KEYWORDS
from bot.parsing.references import LONGEST_REFERENCE, parse_riot_id
from bot.services.draft.pools import Team
from bot.text.draft import players as words
from bot.text.slash_commands import DESCRIPTIONS
from cogs.common.replies import Interaction, answer, defer
from cogs.common.rights import require_server_admin
from cogs.draft.options import ROLE_CHOICES, ChampionList, complete_list
from models.draft.board import Pool
from models.errors import ExplainedError

T = TypeVar("T")

pool = app_commands.Group(name="pool", description=DESCRIPTIONS["pool"])
roster = app_commands.Group(
    name="roster",
    description=DESCRIPTIONS["roster"],
    allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
    allowed_contexts=app_commands.AppCommandContext(
        guild=True, dm_channel=False, private_channel=False
    ),
)


@pool.command(name="set")
@app_commands.autocomplete(**dict.fromkeys(ROLE_KEYWORDS, complete_list))
async def set_pool(
    interaction: Interaction,
    top: ChampionList | None = None,
    jungle: ChampionList | None = None,
    mid: ChampionList | None = None,
    bot: ChampionList | None = None,
    support: ChampionList | None = None,
) -> None:
    lists = _by_role(top, jungle, mid, bot, support)
    await defer(interaction, private=True)
    saved = await interaction.client.app.pools.save(interaction.user.id, lists)
    await _show_pool(interaction, saved)


@pool.command()
async def mastery(
    interaction: Interaction, player: app_commands.Range[str, 1, LONGEST_REFERENCE]
) -> None:
    reference = parse_riot_id(player)
    await defer(interaction, private=True)
    saved = await interaction.client.app.pools.save_mastery(interaction.user.id, reference)
    await _show_pool(interaction, saved)


@pool.command(name="show")
async def show_pool(interaction: Interaction) -> None:
    await defer(interaction, private=True)
    await _show_pool(interaction, await interaction.client.app.pools.of_member(interaction.user.id))


@pool.command(name="clear")
@app_commands.choices(role=ROLE_CHOICES)
async def clear_pool(interaction: Interaction, role: int | None = None) -> None:
    await defer(interaction, private=True)
    left = await interaction.client.app.pools.clear(interaction.user.id, role)
    await _show_pool(interaction, left)


@roster.command(name="set")
async def set_roster(
    interaction: Interaction,
    top: discord.Member | None = None,
    jungle: discord.Member | None = None,
    mid: discord.Member | None = None,
    bot: discord.Member | None = None,
    support: discord.Member | None = None,
) -> None:
    guild_id = require_server_admin(interaction)
    members = {role: member.id for role, member in _by_role(top, jungle, mid, bot, support).items()}
    await defer(interaction)
    team = await interaction.client.app.pools.set_roster(guild_id, members)
    await _show_roster(interaction, team)


@roster.command(name="show")
async def show_roster(interaction: Interaction) -> None:
    await defer(interaction)
    await _show_roster(interaction, await interaction.client.app.pools.team(interaction.guild_id))


@roster.command(name="clear")
async def clear_roster(interaction: Interaction) -> None:
    guild_id = require_server_admin(interaction)
    await defer(interaction)
    await interaction.client.app.pools.clear_roster(guild_id)
    await _show_roster(interaction, {})


def _by_role(*options: T | None) -> dict[int, T]:
    if given := {role: option for role, option in enumerate(options) if option is not None}:
        return given
    raise ExplainedError("no_role_given")


async def _show_pool(interaction: Interaction, saved: Pool) -> None:
    text = words.pool_text(saved, interaction.client.app.champions)
    embed = discord.Embed(title=words.POOL_TITLE, description=text)
    await answer(interaction, embed.set_footer(text=words.POOL_FOOTER))


async def _show_roster(interaction: Interaction, team: Team) -> None:
    text = words.roster_text(team, interaction.client.app.champions)
    embed = discord.Embed(title=words.ROSTER_TITLE, description=text)
    await answer(interaction, embed.set_footer(text=words.ROSTER_FOOTER))
