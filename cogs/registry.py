"""Every slash command, and what answers clicks and failures. The client loads this by name."""

from typing import Any

import discord
from discord import app_commands

from bot.startup.client import Riftstory
from bot.text.slash_commands import DESCRIPTIONS
from cogs import boxscore, digest, feed, help, links, model, odds, recap, servers, tft
from cogs.admin import admission, doctor, key, server, upkeep
from cogs.admin import feed as admin_feed
from cogs.admin.checklist import show_checklist
from cogs.common.controls import Dispatcher
from cogs.common.replies import send_error
from cogs.draft.commands import ban, board, draft, live, pick, remove, scout
from cogs.draft.pools import pool, roster
from cogs.draft.relay import Relay
from cogs.story.command import story

_COMMANDS: list[Any] = [
    *(story, boxscore.boxscore, tft.tft, recap.recap_command, links.link, links.unlink),
    *(draft, pick, ban, remove, board, scout, live, pool, roster),
    *(digest.digest, odds.odds, model.model, help.help_command),
]
_ADMIN_COMMANDS: list[Any] = [
    *(show_checklist, key.key, admission.servers, server.region, server.channels),
    *(admin_feed.feed, links.remove_link, admin_feed.digest),
    *(upkeep.status, doctor.doctor, upkeep.collector, upkeep.restore),
]


async def setup(bot: Riftstory) -> None:
    rights = discord.Permissions(manage_guild=True)
    admin = app_commands.Group(
        name="admin", description=DESCRIPTIONS["admin"], default_permissions=rights
    )
    for command in _ADMIN_COMMANDS:
        admin.add_command(command)
    for command in (*_COMMANDS, admin):
        bot.tree.add_command(command)
    for command in bot.tree.walk_commands():
        _describe(command)
    bot.tree.on_error = send_error  # type: ignore[method-assign]
    bot.add_dynamic_items(Dispatcher)
    await bot.add_cog(Relay(bot))
    await feed.setup(bot)
    await digest.setup(bot)
    await servers.setup(bot)


def _describe(command: app_commands.Command[Any, ..., Any] | app_commands.Group) -> None:
    name = command.qualified_name
    command.description = DESCRIPTIONS[name]
    if isinstance(command, app_commands.Command):
        options = {each.name: DESCRIPTIONS[f"{name}:{each.name}"] for each in command.parameters}
        app_commands.describe(**options)(command)
