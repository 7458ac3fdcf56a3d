"""The options of every command that is about one game."""

from dataclasses import replace

from discord import app_commands

from bot.services.references import LONGEST_REFERENCE, PlayerReference, Reference, parse_reference
from cogs.common.replies import Interaction, default_platform

MatchText = app_commands.Range[str, 1, LONGEST_REFERENCE]
Nth = app_commands.Range[int, 1, 20]

NTH_HELP = "2 for the second latest game, and so on"


async def typed_reference(interaction: Interaction, text: str, nth: int | None) -> Reference:
    reference = parse_reference(text, await default_platform(interaction))
    if nth and isinstance(reference, PlayerReference):
        return replace(reference, nth=nth)
    return reference
