"""Which game a command means: one that was typed, or a linked member's."""

from dataclasses import dataclass, replace

from discord import Embed, app_commands

from bot.parsing.references import (
    LONGEST_REFERENCE,
    MatchReference,
    PlayerReference,
    Reference,
    parse_reference,
)
from bot.riot.urgency import INTERACTIVE_STORY
from bot.services.games.history import accounts_of, as_played_by, nth_latest
from bot.store.links import Account
from cogs.common.replies import Interaction, default_platform
from cogs.common.suggestions import recent_games

MatchText = app_commands.Range[str, 1, LONGEST_REFERENCE]
Nth = app_commands.Range[int, 1, 20]


@dataclass(frozen=True)
class MemberReference:
    member_id: int
    nth: int


Asked = Reference | MemberReference


game_options = app_commands.autocomplete(match=recent_games)


async def typed_reference(interaction: Interaction, text: str, nth: int | None) -> Reference:
    reference = parse_reference(text, await default_platform(interaction))
    if nth and isinstance(reference, PlayerReference):
        return replace(reference, nth=nth)
    return reference


async def asked_for(
    interaction: Interaction, match: str | None, member_id: int, nth: int | None
) -> Asked:
    """Makes no Riot call, so it can come before the defer and its errors stay private."""
    if match:
        return await typed_reference(interaction, match, nth)
    await _accounts(interaction, member_id)
    return MemberReference(member_id, nth or 1)


async def find_game(interaction: Interaction, asked: Asked, member_id: int) -> MatchReference:
    app = interaction.client.app
    if isinstance(asked, MemberReference):
        accounts = await _accounts(interaction, asked.member_id)
        return await nth_latest(app, accounts, asked.nth, INTERACTIVE_STORY)
    found = await app.finder.find(asked, INTERACTIVE_STORY)
    accounts = await app.links.visible(member_id, interaction.user.id, interaction.guild_id)
    return await as_played_by(app, accounts, found, INTERACTIVE_STORY)


def add_note(embed: Embed, match: MatchReference) -> None:
    """Opens the embed with the reason, if any, why this may not be the game that was meant."""
    if match.note:
        embed.description = f"**{match.note}**\n\n{embed.description or ''}".rstrip()


async def _accounts(interaction: Interaction, member_id: int) -> list[Account]:
    app, asker = interaction.client.app, interaction.user
    return await accounts_of(app, member_id, asker.id, interaction.guild_id)
