"""/odds, its buttons, and the menu that opens a story's moment in it."""

from bot.startup.client import Riftstory
from cogs.odds.command import odds


async def setup(bot: Riftstory) -> None:
    bot.tree.add_command(odds)
