"""/pool and /roster. With `team`, each works on one of the member's named teams."""

from typing import TypeVar

import discord
from discord import app_commands

from bot.parsing.champion_lists import ROLE_KEYWORDS
from bot.parsing.references import LONGEST_REFERENCE, parse_riot_id
from bot.services.draft.teams import LONGEST_NAME
from bot.text.draft import players as words
from bot.text.slash_commands import DESCRIPTIONS
from cogs.common.replies import Interaction, answer, defer
from cogs.common.rights import is_server_admin
from cogs.draft.options import ROLE_CHOICES, ChampionList, complete_list
from cogs.draft.screen import asker_of
from models.errors import ExplainedError

TeamName = app_commands.Range[str, 1, LONGEST_NAME]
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


async def complete_team(interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
    names = await interaction.client.app.teams.names(interaction.user.id)
    return [app_commands.Choice(name=n, value=n) for n in names if text.casefold() in n.casefold()]


team_option = app_commands.autocomplete(team=complete_team)
team_and_lists = app_commands.autocomplete(
    team=complete_team, **dict.fromkeys(ROLE_KEYWORDS, complete_list)
)


@pool.command(name="set")
@team_and_lists
async def set_pool(
    interaction: Interaction,
    top: ChampionList | None = None,
    jungle: ChampionList | None = None,
    mid: ChampionList | None = None,
    bot: ChampionList | None = None,
    support: ChampionList | None = None,
    team: TeamName | None = None,
) -> None:
    app, member_id = interaction.client.app, interaction.user.id
    if not (lists := by_role(top, jungle, mid, bot, support)):
        raise ExplainedError("no_role_given")
    await defer(interaction, private=True)
    if team:
        team = await app.teams.set_picks(member_id, team, app.teams.typed_picks(lists))
    else:
        await app.pools.save(member_id, lists)
    await _show_pool(interaction, team)


@pool.command()
@app_commands.choices(role=ROLE_CHOICES)
@team_option
async def mastery(
    interaction: Interaction,
    player: app_commands.Range[str, 1, LONGEST_REFERENCE],
    role: int | None = None,
    team: TeamName | None = None,
) -> None:
    app, member_id, reference = interaction.client.app, interaction.user.id, parse_riot_id(player)
    await defer(interaction, private=True)
    if team:
        team = await app.teams.set_mastery(member_id, team, reference, role)
    else:
        await app.pools.save_mastery(member_id, reference, role)
    await _show_pool(interaction, team)


@pool.command(name="show")
@team_option
async def show_pool(interaction: Interaction, team: TeamName | None = None) -> None:
    team = await interaction.client.app.teams.named(interaction.user.id, team)
    await defer(interaction, private=True)
    await _show_pool(interaction, team)


@pool.command(name="clear")
@app_commands.choices(role=ROLE_CHOICES)
@team_option
async def clear_pool(
    interaction: Interaction, role: int | None = None, team: TeamName | None = None
) -> None:
    app, member_id = interaction.client.app, interaction.user.id
    await defer(interaction, private=True)
    if team:
        team = await app.teams.clear(member_id, team, role)
    else:
        await app.pools.clear(member_id, role)
    await _show_pool(interaction, team)


@roster.command(name="set")
@team_option
async def set_roster(
    interaction: Interaction,
    top: discord.Member | None = None,
    jungle: discord.Member | None = None,
    mid: discord.Member | None = None,
    bot: discord.Member | None = None,
    support: discord.Member | None = None,
    team: TeamName | None = None,
) -> None:
    members = {role: member.id for role, member in by_role(top, jungle, mid, bot, support).items()}
    if not members:
        raise ExplainedError("no_role_given")
    owner_id = _owner(interaction, team)
    await defer(interaction)
    team = await interaction.client.app.teams.set_members(owner_id, team, members)
    await _show_team(interaction, team)


@roster.command(name="show")
@team_option
async def show_roster(interaction: Interaction, team: TeamName | None = None) -> None:
    team = await interaction.client.app.teams.named(interaction.user.id, team)
    await defer(interaction)
    await _show_team(interaction, team)


@roster.command(name="clear")
@team_option
async def clear_roster(interaction: Interaction, team: TeamName | None = None) -> None:
    owner_id = _owner(interaction, team)
    await defer(interaction, private=bool(team))
    await _show_team(interaction, await interaction.client.app.teams.clear(owner_id, team))


def by_role(*options: T | None) -> dict[int, T]:
    return {role: option for role, option in enumerate(options) if option is not None}


def _owner(interaction: Interaction, team: str | None) -> int:
    """Says whose team is to be changed: the member's, or with no name their server's."""
    if team:
        return interaction.user.id
    if interaction.guild_id is None or not is_server_admin(interaction):
        raise ExplainedError("roster_needs_admin")
    return interaction.guild_id


async def _show_pool(interaction: Interaction, team: str | None) -> None:
    if team:
        await _show_team(interaction, team)
        return
    app, member_id = interaction.client.app, interaction.user.id
    text = words.pool_text(await app.pools.of_member(member_id), app.champions)
    embed = discord.Embed(title=words.POOL_TITLE, description=text)
    if teams := await app.teams.names(member_id):
        heading, names = words.teams_field(teams)
        embed.add_field(name=heading, value=names)
    await answer(interaction, embed.set_footer(text=words.POOL_FOOTER))


async def _show_team(interaction: Interaction, team: str | None) -> None:
    app = interaction.client.app
    places = await app.teams.get(asker_of(interaction), team)
    title, text, footer = words.team_card(team, places, app.champions)
    await answer(interaction, discord.Embed(title=title, description=text).set_footer(text=footer))
