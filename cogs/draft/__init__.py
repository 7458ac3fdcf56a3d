"""/draft and the commands around it."""

from typing import Any

from bot.startup.client import Riftstory
from cogs.draft.commands import ban, board, draft, live, pick, remove, scout
from cogs.draft.pools import pool, roster
from cogs.draft.screen import Screen

_COMMANDS: list[Any] = [draft, pick, ban, remove, board, scout, live, pool, roster]


async def setup(bot: Riftstory) -> None:
    await bot.add_cog(Screen())
    for command in _COMMANDS:
        bot.tree.add_command(command)
