"""/story."""

from dataclasses import astuple

import discord
import msgspec
from discord import app_commands

from bot.parsing.references import Asked, MatchReference, MemberReference, PlayerReference
from bot.services.stories import DelayedStoryError
from bot.text.story import telling
from cogs.common.asking import MatchText, Nth, add_note, asked_for, game_options, viewer_of
from cogs.common.controls import control
from cogs.common.replies import Interaction, answer, buttons, defer, defer_click, send_error
from cogs.story.message import Detail, story_message
from models.errors import TemporaryError

_KINDS: list[type[Asked]] = [MatchReference, PlayerReference, MemberReference]
_LONGEST_ID = 100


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
    viewer = viewer_of(interaction, member_id)
    try:
        told, found = await interaction.client.app.stories.story(asked, viewer)
    except TemporaryError as error:
        asked = error.match if isinstance(error, DelayedStoryError) else asked
        button = try_again.button(telling.TRY_AGAIN, _packed(asked, member_id))
        fits = len(button.custom_id or "") <= _LONGEST_ID
        await send_error(interaction, error, buttons(button) if fits else None)
    else:
        embed, picture, view = await story_message(told, Detail(), interaction.client.app.gallery)
        add_note(embed, found)
        await answer(interaction, embed, picture, view)


def _packed(asked: Asked, member_id: int | None) -> str:
    """Writes it as JSON, after the id of a member whose side is still to be found."""
    whose, row = "", [_KINDS.index(type(asked)), *astuple(asked)]
    if isinstance(asked, MatchReference):
        row.append(None)  # a match's row in a posted button has this spare place
        if member_id and asked.slot is None:
            whose = str(member_id)
    return whose + msgspec.json.encode(row).decode()


def _unpacked(packed: str) -> tuple[Asked, int | None]:
    start = packed.index("[")
    kind, *fields = msgspec.json.decode(packed[start:])
    if _KINDS[kind] is MatchReference:
        del fields[3:]
    return _KINDS[kind](*fields), int(packed[:start]) if start else None
