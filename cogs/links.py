"""/link and /unlink."""

from discord import app_commands

from bot.parsing.references import LONGEST_REFERENCE, parse_riot_id
from bot.startup.client import Riftstory
from bot.text import members
from cogs.common.replies import Interaction, defer

RiotId = app_commands.Range[str, 1, LONGEST_REFERENCE]


async def _own_accounts(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    accounts = await interaction.client.app.links.own(interaction.user.id)
    return riot_id_choices([account.riot_id for account in accounts], typed)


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


def riot_id_choices(riot_ids: list[str], typed: str) -> list[app_commands.Choice[str]]:
    matching = (each for each in riot_ids if typed.casefold() in each.casefold())
    return [app_commands.Choice(name=each, value=each) for each in matching]


async def setup(bot: Riftstory) -> None:
    bot.tree.add_command(link)
    bot.tree.add_command(unlink)
