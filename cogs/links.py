"""/link, /unlink and /admin unlink."""

import discord
from discord import app_commands

from bot.parsing.references import LONGEST_REFERENCE, parse_riot_id
from bot.text import members
from cogs.common.replies import Interaction, defer
from cogs.common.rights import is_server_admin, require_server_admin

RiotId = app_commands.Range[str, 1, LONGEST_REFERENCE]


async def _own_accounts(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    accounts = await interaction.client.app.links.own(interaction.user.id)
    return _choices([account.riot_id for account in accounts], typed)


async def _members_accounts(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    member = interaction.namespace.member
    if member is None or not is_server_admin(interaction):
        return []
    accounts = await interaction.client.app.links.shared(member.id, interaction.guild_id)
    return _choices([account.riot_id for account in accounts], typed)


def _choices(riot_ids: list[str], typed: str) -> list[app_commands.Choice[str]]:
    matching = (each for each in riot_ids if typed.casefold() in each.casefold())
    return [app_commands.Choice(name=each, value=each) for each in matching]


@app_commands.command()
@app_commands.autocomplete(riot_id=_own_accounts)
async def link(interaction: Interaction, riot_id: RiotId | None = None) -> None:
    player = parse_riot_id(riot_id) if riot_id else None
    await defer(interaction, private=True)
    links, asker = interaction.client.app.links, (interaction.user.id, interaction.guild_id)
    lines = [members.linked(await links.link(*asker, player))] if player else []
    lines += members.own_links(await links.overview(*asker))
    await interaction.edit_original_response(content="\n".join(lines))


@app_commands.command()
@app_commands.autocomplete(riot_id=_own_accounts)
async def unlink(interaction: Interaction, riot_id: RiotId | None = None) -> None:
    player = parse_riot_id(riot_id) if riot_id else None
    await defer(interaction, private=True)
    erasure, member_id = interaction.client.app.erasure, interaction.user.id
    gone = await (erasure.unlink(member_id, player) if player else erasure.forget_member(member_id))
    sentences = members.unlinked(gone, everything=player is None)
    await interaction.edit_original_response(content=" ".join(sentences))


@app_commands.command(name="unlink")
@app_commands.autocomplete(riot_id=_members_accounts)
async def remove_link(
    interaction: Interaction, member: discord.User, riot_id: RiotId | None = None
) -> None:
    guild_id = require_server_admin(interaction)
    player = parse_riot_id(riot_id) if riot_id else None
    await defer(interaction, private=True)
    removed = await interaction.client.app.erasure.remove_from_server(member.id, guild_id, player)
    await interaction.edit_original_response(content=members.unlinked_by_admin(member.id, removed))
