"""/odds, its buttons, and the menu that opens a story's moment in it."""

from bot.client import Riftstory
from cogs.odds.command import odds
from cogs.odds.message import NudgeButton, WhatIfMenu


async def setup(bot: Riftstory) -> None:
    bot.add_dynamic_items(NudgeButton, WhatIfMenu)
    bot.tree.add_command(odds)
