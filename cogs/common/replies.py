"""Acknowledging, answering and failing, the same way in every command and button."""

import io
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import discord
from discord.app_commands import CommandNotFound, CommandSignatureMismatch

from bot.charts import theme
from bot.startup.client import DISCORD_FAILURES, Riftstory
from bot.text import reasons
from bot.text.markdown import safe
from models.errors import ExplainedError, StorageError, because
from models.league.sides import Side

log = logging.getLogger(__name__)

Interaction = discord.Interaction[Riftstory]

MOST_CHOICES = 25  # that Discord takes for an autocomplete

# The charts' colours, for the edge of an embed.
SIDE_COLOURS = {
    side: discord.Colour.from_rgb(*colour) for side, colour in theme.SIDE_COLOURS.items()
}


# The acknowledgement came too late, the token has expired, or the message was deleted.
_NOBODY_TO_TELL = {10062, 10015, 50027, 10008}


@dataclass(frozen=True)
class Picture:
    png: bytes
    alt_text: str
    name: str = "chart.png"

    def attach_to(self, embed: discord.Embed) -> discord.File:
        embed.set_image(url=f"attachment://{self.name}")
        return discord.File(io.BytesIO(self.png), self.name, description=self.alt_text[:1024])


def result_colour(winner: Side, ours: Side | None) -> discord.Colour:
    """Match a card's title: the winner's colour, or for a player blue in victory."""
    return SIDE_COLOURS[winner if ours is None else Side.BLUE if winner is ours else Side.RED]


async def is_private(interaction: Interaction) -> bool:
    """Say whether the server keeps the bot's answers out of this channel."""
    settings = await interaction.client.app.guilds.get(interaction.guild_id)
    parent_id = getattr(interaction.channel, "parent_id", None)
    return not settings.is_public(interaction.channel_id, parent_id)


async def defer(interaction: Interaction, *, private: bool = False) -> None:
    """Acknowledge with a new message. Check the input first, so that typos are told privately."""
    private = private or await is_private(interaction)
    await interaction.client.turnstile.pass_through()  # the database answers a burst together
    await interaction.response.defer(ephemeral=private, thinking=True)


async def defer_click(interaction: Interaction, *, private: bool = False) -> None:
    """Acknowledge a click: in place for whoever asked, and in a private copy for anyone else.

    A `private` answer never replaces a public message.
    """
    message = interaction.message
    asked = message.interaction_metadata if message and not private else None
    if message and (message.flags.ephemeral or (asked and asked.user.id == interaction.user.id)):
        await interaction.response.defer()
    else:
        await defer(interaction, private=True)


async def answer(
    interaction: Interaction,
    embed: discord.Embed,
    picture: Picture | None = None,
    view: discord.ui.View | None = None,
) -> None:
    """Fill in the message that was deferred."""
    files = [picture.attach_to(embed)] if picture else []
    await interaction.edit_original_response(
        content=None, embed=embed, attachments=files, view=view
    )


def buttons(*items: discord.ui.Item[Any]) -> discord.ui.View:
    """Make a view of dynamic items, which discord.py need not keep in memory."""
    view = discord.ui.View(timeout=None)
    for item in items:
        view.add_item(item)
    view.stop()
    return view


async def send_error(
    interaction: Interaction, error: BaseException, view: discord.ui.View | None = None
) -> None:
    """Tell the member what went wrong. Only an ExplainedError's text is ever shown."""
    error = getattr(error, "original", error)
    if isinstance(error, CommandNotFound | CommandSignatureMismatch):
        error = ExplainedError("command_changed")
    if isinstance(error, discord.HTTPException) and error.code in _NOBODY_TO_TELL:
        log.warning("An answer had nowhere to go: %s", error)
        return
    text, extra = _in_words(error), view or discord.utils.MISSING
    try:
        if not interaction.response.is_done():
            await interaction.response.send_message(text, ephemeral=True, view=extra)
        elif interaction.response.type is discord.InteractionResponseType.deferred_channel_message:
            await interaction.edit_original_response(content=text, view=extra)
        else:
            # The original is a message that somebody is reading, so it stays.
            await interaction.followup.send(text, ephemeral=True, view=extra)
    except DISCORD_FAILURES as failure:
        log.warning("Discord would not take an error reply: %s", failure)


def _in_words(error: BaseException) -> str:
    if isinstance(error, StorageError):
        log.warning("%s", reasons.explain(error))  # only the bot's owner can mend it
    if isinstance(error, ExplainedError):
        return safe(reasons.explain(error), 1900)
    log.error("An interaction failed", exc_info=error)
    undelivered = isinstance(error, discord.HTTPException)
    return reasons.explain(because("answer_undelivered" if undelivered else "unexpected_failure"))


@asynccontextmanager
async def answering(interaction: Interaction) -> AsyncIterator[None]:
    """Wrap every button, menu and form callback: discord.py would only log their errors."""
    interaction.client.begin_reply(interaction)
    await interaction.client.turnstile.pass_through()
    try:
        yield
    except Exception as error:
        await send_error(interaction, error)
