"""/link, /unlink and /admin unlink."""

import discord
from discord import app_commands

from bot.client import Riftstory
from bot.riot.routing import PLATFORMS
from bot.services.erasure import Erasure, Unlinked
from bot.services.references import LONGEST_REFERENCE, parse_riot_id
from bot.store.links import Account
from bot.wording import listed
from cogs.admin import admin
from cogs.common.replies import Interaction, default_platform, defer
from cogs.common.rights import is_server_admin, require_server_admin
from cogs.common.text import safe

RiotId = app_commands.Range[str, 1, LONGEST_REFERENCE]


async def _own_accounts(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return _choices(await interaction.client.app.links.own(interaction.user.id), typed)


async def _members_accounts(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    member = interaction.namespace.member
    if member is None or not is_server_admin(interaction):
        return []
    return _choices(
        await interaction.client.app.links.shared(member.id, interaction.guild_id), typed
    )


@app_commands.command(description="Tie a Riot ID to you, for /story, /recap and this server's feed")
@app_commands.describe(riot_id="Name#TAG. Leave it out to see what you have linked")
@app_commands.autocomplete(riot_id=_own_accounts)
async def link(interaction: Interaction, riot_id: RiotId | None = None) -> None:
    player = parse_riot_id(riot_id) if riot_id else None
    await defer(interaction, private=True)
    lines = []
    if player:
        account = await interaction.client.app.links.link(
            interaction.user.id, interaction.guild_id, player, await default_platform(interaction)
        )
        lines = [
            f"Linked {_named(account)}. `/story` on its own now tells your latest game, and "
            "`/recap` your last twenty. `/unlink` undoes this."
        ]
    await interaction.edit_original_response(content="\n".join(lines + await _summary(interaction)))


@app_commands.command(description="Remove a linked Riot ID, or everything the bot knows about you")
@app_commands.describe(riot_id="Leave it out to erase all your links, and your pool and drafts too")
@app_commands.autocomplete(riot_id=_own_accounts)
async def unlink(interaction: Interaction, riot_id: RiotId | None = None) -> None:
    player = parse_riot_id(riot_id) if riot_id else None
    await defer(interaction, private=True)
    erasure = Erasure(interaction.client.app)
    if player:
        text = _gone(await erasure.unlink(interaction.user.id, player))
    else:
        text = _gone(await erasure.forget_member(interaction.user.id))
        text += " Your champion pool, draft boards and places on rosters are erased."
    await interaction.edit_original_response(content=text)


@admin.command(name="unlink", description="Remove a member's link from this server")
@app_commands.describe(
    member="Who linked it. For somebody who has left, paste their id",
    riot_id="One of their accounts (default: all that they linked here)",
)
@app_commands.autocomplete(riot_id=_members_accounts)
async def remove_link(
    interaction: Interaction, member: discord.User, riot_id: RiotId | None = None
) -> None:
    guild_id = require_server_admin(interaction)
    player = parse_riot_id(riot_id) if riot_id else None
    await defer(interaction, private=True)
    removed = await Erasure(interaction.client.app).remove_from_server(member.id, guild_id, player)
    names = listed([_named(account) for account in removed.accounts])
    await interaction.edit_original_response(
        content=f"{member.mention} no longer has {names} linked in this server."
    )


async def _summary(interaction: Interaction) -> list[str]:
    app, member_id, guild_id = interaction.client.app, interaction.user.id, interaction.guild_id
    if not (accounts := await app.links.own(member_id)):
        return ["You have not linked a Riot ID. Try `/link Name#TAG`."]
    here = await app.links.shared(member_id, guild_id)
    lines = [
        f"- {_named(account)}: "
        + (
            "this server's members can look it up"
            if account in here
            else "only you can use it here"
        )
        for account in accounts
    ]
    for feed in await app.feeds.statuses(guild_id) if here else []:
        lines.append(f"Stories of the games that you play from now on go to <#{feed.channel_id}>.")
    return lines


def _gone(unlinked: Unlinked) -> str:
    if not unlinked.accounts:
        return "You had no Riot ID linked."
    return (
        f"Unlinked {listed([_named(account) for account in unlinked.accounts])} everywhere. An "
        "account's name is erased from stored games too, unless another member has it linked."
    )


def _named(account: Account) -> str:
    return f"**{safe(account.riot_id)}** ({PLATFORMS.get(account.platform, account.platform)})"


def _choices(accounts: list[Account], typed: str) -> list[app_commands.Choice[str]]:
    return [
        app_commands.Choice(name=account.riot_id, value=account.riot_id)
        for account in accounts
        if typed.casefold() in account.riot_id.casefold()
    ]


async def setup(bot: Riftstory) -> None:
    bot.tree.add_command(link)
    bot.tree.add_command(unlink)
