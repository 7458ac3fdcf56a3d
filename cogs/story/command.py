"""/story."""

import re
from dataclasses import astuple, dataclass, replace
from typing import Any, Self

import discord
import msgspec
from discord import app_commands, ui
from discord.ext import commands

from bot.riot.errors import KeyBusyError, RiotUnavailableError
from bot.riot.urgency import INTERACTIVE_STORY
from bot.services.games import UnpublishedGameError
from bot.services.history import accounts_of, as_played_by, nth_latest
from bot.services.references import (
    LONGEST_REFERENCE,
    MatchReference,
    PlayerReference,
    Reference,
    parse_reference,
)
from bot.store.links import Account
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
from cogs.story.suggestions import recent_games

_PASSING_TROUBLES = (KeyBusyError, RiotUnavailableError, UnpublishedGameError)


@dataclass(frozen=True)
class MemberReference:
    member_id: int
    nth: int


Asked = Reference | MemberReference


class StoryCog(commands.Cog):
    @app_commands.command(description="A game's win-chance curve, and the moments that decided it")
    @app_commands.describe(
        match="A Riot ID (Name#TAG), a match id, or a link. Leave it out for your latest game",
        member="Somebody who has linked a Riot ID here",
        nth="2 for the second latest game, and so on",
    )
    @app_commands.autocomplete(match=recent_games)
    async def story(
        self,
        interaction: Interaction,
        match: app_commands.Range[str, 1, LONGEST_REFERENCE] | None = None,
        member: discord.User | None = None,
        nth: app_commands.Range[int, 1, 20] | None = None,
    ) -> None:
        member_id = (member or interaction.user).id
        asked: Asked
        if match:
            asked = parse_reference(match, await default_platform(interaction))
            if nth and isinstance(asked, PlayerReference):
                asked = replace(asked, nth=nth)
        else:
            await _accounts(interaction, member_id)  # so that a missing link is told privately
            asked = MemberReference(member_id, nth or 1)
        await defer(interaction)
        await _tell(interaction, asked, member_id)


async def _tell(interaction: Interaction, asked: Asked, member_id: int) -> None:
    try:
        asked = await _find(interaction, asked, member_id)
        await show_story(interaction, Page(asked))
    except _PASSING_TROUBLES as error:
        await explain(interaction, error, buttons(TryAgainButton(_packed(asked))))


async def _find(interaction: Interaction, asked: Asked, member_id: int) -> MatchReference:
    app = interaction.client.app
    if isinstance(asked, PlayerReference):
        return await app.finder.find(asked, await default_platform(interaction), INTERACTIVE_STORY)
    if isinstance(asked, MemberReference):
        accounts = await _accounts(interaction, asked.member_id)
        return await nth_latest(app, accounts, asked.nth, INTERACTIVE_STORY)
    accounts = await app.links.visible(member_id, interaction.user.id, interaction.guild_id)
    return await as_played_by(app, accounts, asked, INTERACTIVE_STORY)


async def _accounts(interaction: Interaction, member_id: int) -> list[Account]:
    app, asker = interaction.client.app, interaction.user
    return await accounts_of(app, member_id, asker.id, interaction.guild_id)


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
            await _tell(interaction, _unpacked(self.packed), interaction.user.id)


def _packed(asked: Asked) -> str:
    return msgspec.json.encode(astuple(asked)).decode()


def _unpacked(packed: str) -> Asked:
    fields = msgspec.json.decode(packed)
    if isinstance(fields[0], int):
        return MemberReference(*fields)
    return MatchReference(*fields) if len(fields) == 2 else PlayerReference(*fields)
