"""/pool and /roster."""

from collections.abc import Iterable
from typing import TypeVar

import discord
from discord import app_commands

from bot.parsing.references import LONGEST_REFERENCE, parse_riot_id
from bot.store.pools import Pool
from bot.text.draft import names
from bot.text.formats import ROLE_NAMES
from bot.text.markdown import safe
from bot.text.slash_commands import DESCRIPTIONS
from cogs.common.replies import Interaction, answer, defer
from cogs.common.rights import require_server_admin
from cogs.draft.options import ROLE_CHOICES, ChampionList, complete_list
from models.errors import ExplainedError
from models.league.champions import Champions

T = TypeVar("T")

_LONGEST_ROLE = 750  # five fit an embed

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
@app_commands.autocomplete(**dict.fromkeys(ROLE_NAMES, complete_list))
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
    saved = await interaction.client.app.drafts.pools.save(interaction.user.id, lists)
    await _show_pool(interaction, saved)


@pool.command()
async def mastery(
    interaction: Interaction, player: app_commands.Range[str, 1, LONGEST_REFERENCE]
) -> None:
    reference = parse_riot_id(player)
    await defer(interaction, private=True)
    saved = await interaction.client.app.drafts.pools.save_mastery(interaction.user.id, reference)
    await _show_pool(interaction, saved)


@pool.command(name="show")
async def show_pool(interaction: Interaction) -> None:
    await defer(interaction, private=True)
    saved = await interaction.client.app.drafts.pools.of_member(interaction.user.id)
    await _show_pool(interaction, saved)


@pool.command(name="clear")
@app_commands.choices(role=ROLE_CHOICES)
async def clear_pool(interaction: Interaction, role: int | None = None) -> None:
    await defer(interaction, private=True)
    left = await interaction.client.app.drafts.pools.clear(interaction.user.id, role)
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
    await interaction.client.app.drafts.pools.seat(guild_id, members)
    await _show_roster(interaction)


@roster.command(name="show")
async def show_roster(interaction: Interaction) -> None:
    await defer(interaction)
    await _show_roster(interaction)


@roster.command(name="clear")
async def clear_roster(interaction: Interaction) -> None:
    guild_id = require_server_admin(interaction)
    await defer(interaction)
    await interaction.client.app.drafts.pools.disband(guild_id)
    await _show_roster(interaction)


def _by_role(*options: T | None) -> dict[int, T]:
    if given := {role: option for role, option in enumerate(options) if option is not None}:
        return given
    raise ExplainedError("Fill in at least one role.")


def _named(ids: Iterable[int], champions: Champions) -> str:
    return safe(names(ids, champions), _LONGEST_ROLE)


async def _show_pool(interaction: Interaction, saved: Pool) -> None:
    champions = interaction.client.app.champions
    lines = [f"**{ROLE_NAMES[r].title()}** {_named(ids, champions)}" for r, ids in saved.items()]
    empty = "It is empty. Fill it with `/pool set` or `/pool mastery`."
    embed = discord.Embed(title="Your pool", description="\n".join(lines) or empty)
    await answer(interaction, embed.set_footer(text="On a board, choose Suggest: From my pool."))


async def _show_roster(interaction: Interaction) -> None:
    app, guild_id = interaction.client.app, interaction.guild_id
    played = await app.drafts.pools.of_roster(guild_id)
    lines = [
        f"**{ROLE_NAMES[role].title()}** <@{member}>: "
        + (_named(played.get(role, ()), app.champions) or "nothing saved with `/pool set` yet")
        for role, member in (await app.drafts.pools.roster(guild_id)).items()
    ]
    empty = "It is empty. A member with Manage Server can fill it with `/roster set`."
    embed = discord.Embed(title="The roster", description="\n".join(lines) or empty)
    await answer(interaction, embed.set_footer(text="On a board, choose Suggest: From the roster."))
