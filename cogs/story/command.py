"""/story."""

import re
from dataclasses import astuple, replace
from typing import Any, Self

import msgspec
from discord import app_commands, ui
from discord.ext import commands

from bot.riot.errors import KeyBusyError, RiotUnavailableError
from bot.riot.urgency import INTERACTIVE_STORY
from bot.services.games import UnpublishedGameError
from bot.services.references import (
    LONGEST_REFERENCE,
    MatchReference,
    PlayerReference,
    Reference,
    parse_reference,
)
from cogs.common.replies import (
    Interaction,
    answering,
    buttons,
    default_platform,
    defer,
    defer_click,
    explain,
)
from cogs.story.message import Page, show_story

_PASSING_TROUBLES = (KeyBusyError, RiotUnavailableError, UnpublishedGameError)


class StoryCog(commands.Cog):
    @app_commands.command(description="A game's win-chance curve, and the moments that decided it")
    @app_commands.describe(
        match="A Riot ID (Name#TAG), a match id, or a link to the game",
        nth="With a Riot ID: 2 for their second latest game, and so on",
    )
    async def story(
        self,
        interaction: Interaction,
        match: app_commands.Range[str, 1, LONGEST_REFERENCE],
        nth: app_commands.Range[int, 1, 20] | None = None,
    ) -> None:
        reference = parse_reference(match, await default_platform(interaction))
        if nth and isinstance(reference, PlayerReference):
            reference = replace(reference, nth=nth)
        await defer(interaction)
        await _tell(interaction, reference)


async def _tell(interaction: Interaction, reference: Reference) -> None:
    finder, platform = interaction.client.app.finder, await default_platform(interaction)
    try:
        reference = await finder.find(reference, platform, INTERACTIVE_STORY)
        await show_story(interaction, Page(reference))
    except _PASSING_TROUBLES as error:
        await explain(interaction, error, buttons(TryAgainButton(_packed(reference))))


class TryAgainButton(ui.DynamicItem[ui.Button[ui.View]], template=r"again:(?P<reference>.+)"):
    def __init__(self, packed: str) -> None:
        super().__init__(ui.Button(label="Try again", custom_id=f"again:{packed}"))
        self.packed = packed

    @classmethod
    async def from_custom_id(cls, _: Any, __: Any, found: re.Match[str], /) -> Self:
        return cls(found["reference"])

    async def callback(self, interaction: Interaction) -> None:  # type: ignore[override]
        async with answering(interaction):
            await defer_click(interaction)
            await _tell(interaction, _unpacked(self.packed))


def _packed(reference: Reference) -> str:
    return msgspec.json.encode(astuple(reference)).decode()


def _unpacked(packed: str) -> Reference:
    fields = msgspec.json.decode(packed)
    return MatchReference(*fields) if len(fields) == 2 else PlayerReference(*fields)
