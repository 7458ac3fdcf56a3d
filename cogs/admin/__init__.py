"""/admin and its subcommands."""

from typing import Any

import discord
from discord import app_commands

from bot.startup.client import Riftstory
from bot.text.slash_commands import DESCRIPTIONS
from cogs import links
from cogs.admin import admission, key, server, upkeep

_COMMANDS: list[Any] = [
    key.key,
    admission.servers,
    server.region,
    server.channels,
    server.feed,
    links.remove_link,
    upkeep.status,
    upkeep.collector,
    upkeep.restore,
]


async def setup(bot: Riftstory) -> None:
    admin = app_commands.Group(
        name="admin",
        description=DESCRIPTIONS["admin"],
        default_permissions=discord.Permissions(manage_guild=True),
    )
    for command in _COMMANDS:
        admin.add_command(command)
    bot.tree.add_command(admin)
