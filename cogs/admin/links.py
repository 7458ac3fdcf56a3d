"""/admin unlink."""

import discord
from discord import app_commands

from bot.parsing.references import parse_riot_id
from bot.text.members import unlinked_by_admin
from cogs.common.replies import Interaction, defer
from cogs.common.rights import is_server_admin, require_server_admin
from cogs.links import RiotId, riot_id_choices


async def _members_accounts(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    member = interaction.namespace.member
    if member is None or not is_server_admin(interaction):
        return []
    accounts = await interaction.client.app.links.shared(member.id, interaction.guild_id)
    return riot_id_choices([account.riot_id for account in accounts], typed)


@app_commands.command(name="unlink")
@app_commands.autocomplete(riot_id=_members_accounts)
async def remove_link(
    interaction: Interaction, member: discord.User, riot_id: RiotId | None = None
) -> None:
    guild_id = require_server_admin(interaction)
    player = parse_riot_id(riot_id) if riot_id else None
    await defer(interaction, private=True)
    removed = await interaction.client.app.erasure.remove_from_server(member.id, guild_id, player)
    await interaction.edit_original_response(content=unlinked_by_admin(member.id, removed))
