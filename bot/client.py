"""The Discord client. It loads the cogs by name, and so never imports them."""

import asyncio
import pkgutil
from collections.abc import Callable, Coroutine
from importlib import import_module
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import App

_COGS = "cogs"


class _Tree(app_commands.CommandTree["Riftstory"]):
    async def interaction_check(self, interaction: discord.Interaction["Riftstory"], /) -> bool:
        self.client.take_in_hand(interaction)
        return True


class Riftstory(commands.Bot):
    def __init__(self, app: App) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
        )
        self.app = app
        # Work that runs for as long as the bot does. Cogs add to it, and `run` starts it.
        self.background: list[Callable[[], Coroutine[Any, Any, None]]] = []
        self._in_hand: set[asyncio.Task[Any]] = set()

    @property
    def operator_ids(self) -> set[int]:
        """The application's owner, or its team less the read-only members."""
        if self.application is None:
            return set()
        if team := self.application.team:
            return {m.id for m in team.members if _may_operate(m)}
        return {self.application.owner.id}

    async def setup_hook(self) -> None:
        for module in pkgutil.iter_modules(import_module(_COGS).__path__):
            if setup := getattr(import_module(f"{_COGS}.{module.name}"), "setup", None):
                await setup(self)
        await self.tree.sync()

    def take_in_hand(self, interaction: discord.Interaction["Riftstory"]) -> None:
        """Note that the current task is answering, so that a shutdown lets it finish."""
        if task := asyncio.current_task():
            self._in_hand.add(task)
            task.add_done_callback(self._in_hand.discard)

    async def finish_replies(self) -> None:
        while self._in_hand:
            await asyncio.wait(self._in_hand)


def _may_operate(member: discord.TeamMember) -> bool:
    accepted = member.membership_state is discord.TeamMembershipState.accepted
    return accepted and member.role is not discord.TeamMemberRole.read_only
