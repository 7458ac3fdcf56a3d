"""Which game a command means: one that was typed, or a linked member's."""

from dataclasses import replace
from typing import Any

from discord import Embed, app_commands

from bot.parsing.references import (
    LONGEST_REFERENCE,
    Asked,
    MemberReference,
    PlayerReference,
    Reference,
    parse_reference,
)
from bot.services.games.finder import Viewer
from bot.services.games.matches import Found
from bot.text.formats import side_name
from bot.text.games import suggestion
from bot.text.reasons import explain
from cogs.common.replies import Interaction
from models.league.sides import Side

MatchText = app_commands.Range[str, 1, LONGEST_REFERENCE]
Nth = app_commands.Range[int, 1, 20]
SIDE_CHOICES = [app_commands.Choice(name=side_name(side), value=side.name.title()) for side in Side]


def viewer_of(interaction: Interaction, about: int | None = None) -> Viewer:
    return Viewer(interaction.user.id, interaction.guild_id, about)


async def typed_reference(interaction: Interaction, text: str, nth: int | None) -> Reference:
    settings = await interaction.client.app.guilds.get(interaction.guild_id)
    reference = parse_reference(text, settings.platform)
    if nth and isinstance(reference, PlayerReference):
        return replace(reference, nth=nth)
    return reference


async def asked_for(
    interaction: Interaction, match: str | None, member_id: int, nth: int | None
) -> Asked:
    """Reads the options with no Riot call, so that errors come privately, before the defer."""
    if match:
        return await typed_reference(interaction, match, nth)
    await interaction.client.app.finder.accounts_of(member_id, viewer_of(interaction))
    return MemberReference(member_id, nth or 1)


def add_note(embed: Embed, match: Found[Any]) -> None:
    """Opens the embed with the reason, if any, why this may not be the game that was meant."""
    if match.note:
        embed.description = f"**{explain(match.note)}**\n\n{embed.description or ''}".rstrip()


async def recent_games(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """Suggests a member's recent games. It cannot be deferred, so it reads only the store."""
    app, member = interaction.client.app, interaction.namespace.member
    viewer = viewer_of(interaction, member and member.id)
    labels = {
        game.match_id: suggestion(game, slot, app.champions, app.clock.now())
        for game, slot, _ in await app.finder.suggestions(viewer)
        if slot is not None
    }
    words = typed.casefold().split()
    return [
        app_commands.Choice(name=label, value=match_id)
        for match_id, label in labels.items()
        if all(word in label.casefold() for word in words)
    ]


game_options = app_commands.autocomplete(match=recent_games)
