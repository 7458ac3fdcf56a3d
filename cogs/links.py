"""/link and /unlink."""

from discord import app_commands

from bot.parsing.references import LONGEST_REFERENCE, parse_riot_id
from bot.services.erasure import NOT_SCRUBBED, Erasure, Unlinked
from bot.startup.client import Riftstory
from bot.store.links import Account
from bot.text.formats import listed
from bot.text.markdown import safe
from cogs.common.replies import Interaction, defer
from models.league.platforms import PLATFORMS

RiotId = app_commands.Range[str, 1, LONGEST_REFERENCE]


async def _own_accounts(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return account_choices(await interaction.client.app.links.own(interaction.user.id), typed)


@app_commands.command()
@app_commands.autocomplete(riot_id=_own_accounts)
async def link(interaction: Interaction, riot_id: RiotId | None = None) -> None:
    player = parse_riot_id(riot_id) if riot_id else None
    await defer(interaction, private=True)
    lines = []
    if player:
        account = await interaction.client.app.links.link(
            interaction.user.id, interaction.guild_id, player
        )
        lines = [
            f"Linked {account_name(account)}. `/story` on its own now tells your latest game, and "
            "`/recap` your last twenty. `/unlink` undoes this."
        ]
    await interaction.edit_original_response(content="\n".join(lines + await _summary(interaction)))


@app_commands.command()
@app_commands.autocomplete(riot_id=_own_accounts)
async def unlink(interaction: Interaction, riot_id: RiotId | None = None) -> None:
    player = parse_riot_id(riot_id) if riot_id else None
    await defer(interaction, private=True)
    erasure = Erasure(interaction.client.app)
    if player:
        unlinked = await erasure.unlink(interaction.user.id, player)
        text = _gone(unlinked)
    else:
        unlinked = await erasure.forget_member(interaction.user.id)
        text = f"{_gone(unlinked)} Your pool, draft boards and roster places are erased."
    if not unlinked.erased.scrubbed:
        text += f" {NOT_SCRUBBED}"
    await interaction.edit_original_response(content=text)


async def _summary(interaction: Interaction) -> list[str]:
    app, member_id, guild_id = interaction.client.app, interaction.user.id, interaction.guild_id
    if not (accounts := await app.links.own(member_id)):
        return ["You have not linked a Riot ID. Try `/link Name#TAG`."]
    here = await app.links.shared(member_id, guild_id)
    lines = [
        f"- {account_name(account)}: "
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
    names = listed([account_name(account) for account in unlinked.accounts])
    return (
        f"Unlinked {names} everywhere. Unless another member has it linked, an account's name is "
        "erased from the games stored through the link. Games stored before it, or for another "
        "member's command, keep the name for up to 90 days; the bot's owner can erase it sooner."
    )


def account_name(account: Account) -> str:
    return f"**{safe(account.riot_id)}** ({PLATFORMS.get(account.platform, account.platform)})"


def account_choices(accounts: list[Account], typed: str) -> list[app_commands.Choice[str]]:
    return [
        app_commands.Choice(name=account.riot_id, value=account.riot_id)
        for account in accounts
        if typed.casefold() in account.riot_id.casefold()
    ]


async def setup(bot: Riftstory) -> None:
    bot.tree.add_command(link)
    bot.tree.add_command(unlink)
