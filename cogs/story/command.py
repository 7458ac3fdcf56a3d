"""/story."""

from dataclasses import astuple, replace

import discord
import msgspec
from discord import app_commands

from bot.parsing.references import MatchReference, PlayerReference
from bot.riot.errors import KeyBusyError, RiotUnavailableError
from bot.services.games.matches import UnpublishedGameError
from bot.text.story import telling
from cogs.common.asking import (
    Asked,
    MatchText,
    MemberReference,
    Nth,
    asked_for,
    find_game,
    game_options,
)
from cogs.common.controls import control
from cogs.common.replies import Interaction, buttons, defer, defer_click, send_error
from cogs.story.message import Page, show_story

_KINDS: list[type[Asked]] = [MatchReference, PlayerReference, MemberReference]
_LONGEST_ID = 100
_PASSING_TROUBLES = (KeyBusyError, RiotUnavailableError, UnpublishedGameError)


@app_commands.command()
@game_options
async def story(
    interaction: Interaction,
    match: MatchText | None = None,
    member: discord.User | None = None,
    nth: Nth | None = None,
) -> None:
    asked = await asked_for(interaction, match, (member or interaction.user).id, nth)
    await defer(interaction)
    await _tell(interaction, asked, member.id if member else None)


@control("again")
async def try_again(interaction: Interaction, *packed: str) -> None:
    await defer_click(interaction)
    await _tell(interaction, *_unpacked(":".join(packed)))


async def _tell(interaction: Interaction, asked: Asked, member_id: int | None) -> None:
    try:
        asked = await find_game(interaction, asked, member_id or interaction.user.id)
        await show_story(interaction, Page(asked))
    except _PASSING_TROUBLES as error:
        button = try_again.button(telling.TRY_AGAIN, _packed(asked, member_id))
        fits = len(button.custom_id or "") <= _LONGEST_ID
        await send_error(interaction, error, buttons(button) if fits else None)


def _packed(asked: Asked, member_id: int | None) -> str:
    """Writes it as JSON, after the id of a member whose side is still to be found."""
    whose = ""
    if isinstance(asked, MatchReference):
        asked = replace(asked, note=None)
        if member_id and asked.slot is None:
            whose = str(member_id)
    return whose + msgspec.json.encode([_KINDS.index(type(asked)), *astuple(asked)]).decode()


def _unpacked(packed: str) -> tuple[Asked, int | None]:
    start = packed.index("[")
    kind, *fields = msgspec.json.decode(packed[start:])
    return _KINDS[kind](*fields), int(packed[:start]) if start else None
