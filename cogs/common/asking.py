"""Which game a command means: one that was typed, or a linked member's."""

from dataclasses import replace
from typing import Any

from discord import Embed, app_commands

from bot.parsing.references import (
    LONGEST_REFERENCE,
    Asked,
    MatchReference,
    MemberReference,
    PlayerReference,
    Reference,
    parse_reference,
)
from bot.services.games.finder import Asker
from bot.services.games.matches import Found
from bot.text.reasons import explain
from cogs.common.replies import Interaction, default_platform
from cogs.common.suggestions import recent_games

MatchText = app_commands.Range[str, 1, LONGEST_REFERENCE]
Nth = app_commands.Range[int, 1, 20]


game_options = app_commands.autocomplete(match=recent_games)


def asker_of(interaction: Interaction, about: int | None = None) -> Asker:
    return Asker(interaction.user.id, interaction.guild_id, about)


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
    await interaction.client.app.finder.accounts_of(member_id, asker_of(interaction))
    return MemberReference(member_id, nth or 1)


async def find_game(interaction: Interaction, asked: Asked, member_id: int) -> MatchReference:
    # TRANSITION: a service calls the finder, and keeps the game that it has loaded.
    found = await interaction.client.app.finder.find(asked, asker_of(interaction, member_id))
    return found.reference


def add_note(embed: Embed, match: MatchReference | Found[Any]) -> None:
    """Opens the embed with the reason, if any, why this may not be the game that was meant."""
    if match.note:
        embed.description = f"**{explain(match.note)}**\n\n{embed.description or ''}".rstrip()
