"""A board's message: showing it, finding it again from a later command, and its clicks."""

from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot.charts.draft import draft_png
from bot.runtime.worker import compute
from bot.startup.client import Riftstory
from bot.text.draft import board as words
from bot.text.draft.advice import alt_text
from cogs.common.controls import chosen
from cogs.common.replies import SIDE_COLOURS, Interaction, Picture, buttons, is_private
from cogs.draft.controls import BOARD_CONTROL, WEIGHED, controls, perform
from models.draft.board.board import Asker
from models.draft.board.view import BoardView

_TOKEN_SECONDS = 14 * 60  # of Discord's fifteen


async def fill(interaction: Interaction, view: BoardView) -> None:
    """Makes the board of the message that was deferred or clicked."""
    message = await interaction.edit_original_response(**await _contents(interaction.client, view))
    await _remember(interaction.client, view.board.id, message)


async def update(interaction: Interaction, view: BoardView, note: str = "") -> None:
    """Edits the board where it stands, or else posts it, for a privately deferred command."""
    if not await _edit(interaction, view):
        await post(interaction, view, note)
    elif note:
        await interaction.edit_original_response(content=note)
    else:  # twenty receipts would push the board off a phone's screen
        await interaction.delete_original_response()


async def post(interaction: Interaction, view: BoardView, note: str = "") -> None:
    """Posts the board as a new message, for a privately deferred command."""
    # Until the deferred message is filled in, a follow-up would take its place and privacy.
    await interaction.edit_original_response(content=note or words.POSTED)
    contents = await _contents(interaction.client, view)
    contents["files"] = contents.pop("attachments")
    private = view.board.private or await is_private(interaction)
    message = await interaction.followup.send(**contents, ephemeral=private, wait=True)
    await _remember(interaction.client, view.board.id, message)
    if not note:
        await interaction.delete_original_response()


async def redraw(client: Riftstory, view: BoardView) -> bool:
    """Edits a public board with no interaction, and says whether its message is still there."""
    if not (message_id := await client.app.boards.message_id(view.board.id)):
        return False
    channel = client.get_partial_messageable(view.board.author.channel_id)
    try:
        await channel.get_partial_message(message_id).edit(**await _contents(client, view))
    except discord.NotFound:
        return False
    return True


async def _edit(interaction: Interaction, view: BoardView) -> bool:
    client = interaction.client
    with suppress(discord.HTTPException):  # deleted, expired, or out of the bot's reach
        # Only its token can edit a private board, or one of a user-installed app.
        if message := client.board_messages.get(view.board.id):
            await message.edit(**await _contents(client, view))
            return True
        if not view.board.private and client.get_guild(interaction.guild_id or 0):
            return await redraw(client, view)
    return False


async def _remember(client: Riftstory, board_id: int, message: discord.Message) -> None:
    before = client.board_messages.get(board_id)
    client.board_messages.set(board_id, message, _TOKEN_SECONDS)
    if before is None or before.id != message.id:
        await client.app.boards.posted(board_id, message.id)


def asker_of(interaction: Interaction) -> Asker:
    return Asker(interaction.user.id, interaction.channel_id or 0, interaction.guild_id)


@BOARD_CONTROL.handler
async def _act(interaction: Interaction, board_id: str, *code: str) -> None:
    """Performs the action in a button's id, or in a menu's chosen value."""
    await interaction.response.defer()
    edit = partial(perform, next(iter(chosen(interaction)), ":".join(code)))
    boards = interaction.client.app.boards
    async with boards.change(int(board_id), asker_of(interaction), edit) as view:
        await fill(interaction, view)


@WEIGHED.handler
async def _commit(interaction: Interaction, board_id: str, *code: str) -> None:
    """Takes a champion from a private answer, which then goes."""
    await interaction.response.defer()
    edit, boards = partial(perform, ":".join(code)), interaction.client.app.boards
    async with boards.change(int(board_id), asker_of(interaction), edit) as view:
        await update(interaction, view)


async def _contents(client: Riftstory, view: BoardView) -> dict[str, Any]:
    summary, colour = "\n".join(words.summary(view)), SIDE_COLOURS[view.board.side]
    embed = discord.Embed(title=words.title(view), description=summary, colour=colour)
    for heading, text in words.sections(view).items():
        embed.add_field(name=heading, value=text, inline=False)
    embed.set_footer(text=words.footer(view))
    art = await client.app.gallery.portraits(view.analysis.draft.picks)
    png = await compute(draft_png, view.analysis, view.champions, art)
    picture = Picture(png, alt_text(view.analysis, view.champions)).attach_to(embed)
    return {"embed": embed, "attachments": [picture], "view": buttons(*controls(view))}
