"""A board's message: showing it, finding it again from a later command, and its clicks."""

from contextlib import suppress
from functools import partial
from typing import Any, cast

import discord
from discord.ext import commands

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

_Message = discord.InteractionMessage | discord.WebhookMessage


class Screen(commands.Cog):
    """Remembers each board's message while its interaction's token can still edit it.

    That is the only way to edit a private board, or one of a user-installed app. Tokens are
    secrets, so they stay in memory.
    """

    def __init__(self) -> None:
        self._recent: dict[int, tuple[float, _Message]] = {}  # by board, oldest first

    @staticmethod
    def of(interaction: Interaction) -> "Screen":
        return cast(Screen, interaction.client.get_cog(Screen.__cog_name__))

    async def fill(self, interaction: Interaction, view: BoardView) -> None:
        """Make the board of the message that was deferred or clicked."""
        message = await interaction.edit_original_response(
            **await _contents(interaction.client, view)
        )
        await self._remember(interaction, view, message)

    async def update(self, interaction: Interaction, view: BoardView, note: str = "") -> None:
        """For a privately deferred command: edit the board where it stands, or else post it."""
        if not await self._edit(interaction, view):
            await self.post(interaction, view, note)
        elif note:
            await interaction.edit_original_response(content=note)
        else:  # twenty receipts would push the board off a phone's screen
            await interaction.delete_original_response()

    async def post(self, interaction: Interaction, view: BoardView, note: str = "") -> None:
        """For a privately deferred command: the board, as a new message."""
        # Until the deferred message is filled in, a follow-up would take its place and privacy.
        await interaction.edit_original_response(content=note or words.POSTED)
        contents = await _contents(interaction.client, view)
        contents["files"] = contents.pop("attachments")
        private = view.board.private or await is_private(interaction)
        message = await interaction.followup.send(**contents, ephemeral=private, wait=True)
        await self._remember(interaction, view, message)
        if not note:
            await interaction.delete_original_response()

    async def _edit(self, interaction: Interaction, view: BoardView) -> bool:
        with suppress(discord.HTTPException):  # deleted, expired, or out of the bot's reach
            if message := await self._message(interaction, view):
                await message.edit(**await _contents(interaction.client, view))
                return True
        return False

    async def _message(
        self, interaction: Interaction, view: BoardView
    ) -> _Message | discord.PartialMessage | None:
        client, board = interaction.client, view.board
        self._drop_expired(client.app.clock.now())
        if board.id in self._recent:
            return self._recent[board.id][1]
        if board.private or client.get_guild(interaction.guild_id or 0) is None:
            return None
        message_id = await client.app.boards.message_id(board.id)
        channel = client.get_partial_messageable(board.author.channel_id)
        return channel.get_partial_message(message_id) if message_id else None

    async def _remember(self, interaction: Interaction, view: BoardView, message: _Message) -> None:
        app, board_id = interaction.client.app, view.board.id
        self._drop_expired(app.clock.now())
        _, before = self._recent.pop(board_id, (0, None))
        self._recent[board_id] = app.clock.now() + _TOKEN_SECONDS, message
        if before is None or before.id != message.id:
            await app.boards.posted(board_id, message.id)

    def _drop_expired(self, now: float) -> None:
        while self._recent and self._recent[oldest := next(iter(self._recent))][0] < now:
            del self._recent[oldest]


async def redraw(client: Riftstory, view: BoardView) -> bool:
    """Edits a public board with no interaction, and says whether its message is still there."""
    channel = client.get_partial_messageable(view.board.author.channel_id)
    message = channel.get_partial_message(await client.app.boards.message_id(view.board.id) or 0)
    try:
        await message.edit(**await _contents(client, view))
    except discord.NotFound:
        return False
    return True


def asker_of(interaction: Interaction) -> Asker:
    return Asker(interaction.user.id, interaction.channel_id or 0, interaction.guild_id)


@BOARD_CONTROL.handler
async def _act(interaction: Interaction, board_id: str, *code: str) -> None:
    """Performs the action in a button's id, or in a menu's chosen value."""
    await interaction.response.defer()
    edit = partial(perform, next(iter(chosen(interaction)), ":".join(code)))
    boards = interaction.client.app.boards
    async with boards.change(int(board_id), asker_of(interaction), edit) as view:
        await Screen.of(interaction).fill(interaction, view)


@WEIGHED.handler
async def _commit(interaction: Interaction, board_id: str, *code: str) -> None:
    """Takes a champion from a private answer, which then goes."""
    await interaction.response.defer()
    edit, boards = partial(perform, ":".join(code)), interaction.client.app.boards
    async with boards.change(int(board_id), asker_of(interaction), edit) as view:
        await Screen.of(interaction).update(interaction, view)


async def _contents(client: Riftstory, view: BoardView) -> dict[str, Any]:
    summary, colour = "\n".join(words.summary(view)), SIDE_COLOURS[view.board.side]
    embed = discord.Embed(title=words.title(view), description=summary, colour=colour)
    for heading, text in words.sections(view).items():
        embed.add_field(name=heading, value=text, inline=False)
    embed.set_footer(text=words.footer(view))
    art = await client.app.gallery.portraits(view.analysis.lineup.picks)
    png = await compute(draft_png, view.analysis, view.champions, art)
    picture = Picture(png, alt_text(view.analysis, view.champions)).attach_to(embed)
    return {"embed": embed, "attachments": [picture], "view": buttons(*controls(view))}
