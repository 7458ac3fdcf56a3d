"""/admin unlink."""

import discord
from discord import app_commands

from bot.parsing.references import parse_riot_id
from bot.services.erasure import Erasure
from bot.text.formats import listed
from cogs.common.replies import Interaction, defer
from cogs.common.rights import is_server_admin, require_server_admin
from cogs.links import RiotId, account_choices, account_name


async def _members_accounts(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    member = interaction.namespace.member
    if member is None or not is_server_admin(interaction):
        return []
    return account_choices(
        await interaction.client.app.links.shared(member.id, interaction.guild_id), typed
    )


@app_commands.command(name="unlink")
@app_commands.autocomplete(riot_id=_members_accounts)
async def remove_link(
    interaction: Interaction, member: discord.User, riot_id: RiotId | None = None
) -> None:
    guild_id = require_server_admin(interaction)
    player = parse_riot_id(riot_id) if riot_id else None
    await defer(interaction, private=True)
    removed = await Erasure(interaction.client.app).remove_from_server(member.id, guild_id, player)
    names = listed([account_name(account) for account in removed.accounts])
    await interaction.edit_original_response(
        content=f"{member.mention} no longer has {names} linked in this server."
    )
