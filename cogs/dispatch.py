"""Sends each click to its control, and answers each slash command that fails."""

from discord import app_commands

from bot.startup.client import Riftstory
from cogs.common.controls import Dispatcher
from cogs.common.replies import Interaction, send_error
from models.errors import ExplainedError


async def setup(bot: Riftstory) -> None:
    bot.add_dynamic_items(Dispatcher)

    @bot.tree.error
    async def on_error(interaction: Interaction, error: app_commands.AppCommandError) -> None:
        if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            await send_error(interaction, ExplainedError("command_changed"))
        else:
            await send_error(interaction, error)
