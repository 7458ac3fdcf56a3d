"""The Discord client. It loads the cogs by name, and so never imports them."""

import asyncio
import logging
from functools import partial
from pkgutil import resolve_name
from typing import Any

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot.jobs.scheduler import NEVER, Job
from bot.runtime.asker import asker_locale, asking_member, permit, work_began
from bot.runtime.expiring import Expiring
from bot.runtime.turnstile import Turnstile
from bot.services.membership import Membership
from bot.startup.app import App
from bot.startup.background import background_jobs, key_notice
from bot.startup.discord_calls import discord_trace
from bot.store.links import LinkStore
from bot.text.reasons import explain
from models.errors import ExplainedError

log = logging.getLogger(__name__)

DISCORD_FAILURES = (discord.HTTPException, aiohttp.ClientError, ConnectionError, TimeoutError)

_SYNC_SECONDS = 15
_OPERATORS_SECONDS = 300


class _StoppedError(ExplainedError, app_commands.AppCommandError):
    """Of a kind that the tree's error handler takes."""


class _Tree(app_commands.CommandTree["Riftstory"]):
    async def interaction_check(self, interaction: discord.Interaction["Riftstory"], /) -> bool:
        self.client.begin_reply(interaction)
        await self.client.turnstile.pass_through()  # before its options are read
        return True


class Riftstory(commands.Bot):
    def __init__(self, app: App) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=_Tree,
            # Neither is privileged. The second tells of a webhook's messages, but not their text.
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            http_trace=discord_trace(app.calls),
        )
        self.app = app
        self.turnstile = Turnstile()
        # Work that runs for as long as the bot does. Cogs add theirs, and `run_bot` starts it.
        self.background: list[Job] = [
            *background_jobs(app),
            key_notice(app, lambda notice: self.tell_owner(explain(notice))),
            Job(self.refresh_operators, _OPERATORS_SECONDS, first_after=_OPERATORS_SECONDS),
        ]
        # By board, while their interaction's token can edit them. Tokens are never stored.
        self.board_messages = Expiring[int, discord.Message](app.clock)
        self._membership = Membership(app.admissions, LinkStore(app.db), app.clock, self._is_member)
        self._replying: dict[asyncio.Task[Any], discord.Interaction[Any]] = {}

    @property
    def operator_ids(self) -> set[int]:
        """The application's owner, or its team less the read-only members."""
        if self.application is None:
            return set()
        if team := self.application.team:
            return {m.id for m in team.members if _may_operate(m)}
        return {self.application.owner.id}

    async def refresh_operators(self) -> None:
        """Read the application again, as discord.py does so only at sign-in."""
        try:
            self._application = await self.application_info()
        except DISCORD_FAILURES as error:
            log.warning("Discord did not say who operates the bot: %r", error)

    async def tell_owner(self, text: str, view: discord.ui.View = discord.utils.MISSING) -> None:
        """Send the bot's owner a direct message. It is not logged, as it may name people."""
        application = self.application or await self.application_info()
        owner_id = (application.team and application.team.owner_id) or application.owner.id
        try:
            await (await self.create_dm(discord.Object(owner_id))).send(text, view=view)
        except discord.DiscordServerError:
            raise  # it passes, and the notice is tried again
        except discord.HTTPException as error:
            log.warning("Discord would not deliver a message to the bot's owner: %s", error)

    async def on_message(self, message: discord.Message, /) -> None:
        """Do nothing, where discord.py would look for a prefix command."""

    async def setup_hook(self) -> None:
        await resolve_name("cogs.registry:setup")(self)
        try:
            async with asyncio.timeout(_SYNC_SECONDS):
                await self._sync_commands()
        except DISCORD_FAILURES as error:
            # The list that Discord had before still works meanwhile.
            log.warning("Discord did not take the list of commands; trying again: %r", error)
            self.background.append(Job(self._sync_commands, every=NEVER))

    async def _sync_commands(self) -> None:
        # Discord refuses the whole list if it names an install that the application has off.
        by_users = bool(self.application and self.application.user_integration_config)
        self.tree.allowed_installs = app_commands.AppInstallationType(guild=True, user=by_users)
        self.tree.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=by_users
        )
        await self.tree.sync()

    async def _is_member(self, guild_id: int, user_id: int) -> bool | None:
        try:
            # Asking for one member needs no privileged intent.
            await self.http.get_member(guild_id, user_id)
        except discord.NotFound:
            return False
        except DISCORD_FAILURES as error:
            log.warning("Discord did not say who is in server %d: %r", guild_id, error)
            return None
        return True

    def begin_reply(self, interaction: discord.Interaction["Riftstory"]) -> None:
        """Check and charge the current task's Riot calls, and let it finish at a shutdown."""
        guild_id, user_id = interaction.guild_id, interaction.user.id
        asking_member.set(user_id)
        asker_locale.set(interaction.locale.value)
        work_began.set(self.app.clock.now())
        self._membership.saw(guild_id, user_id)
        check = partial(self._membership.require, guild_id, user_id)
        permit.set(None if user_id in self.operator_ids else check)
        if task := asyncio.current_task():
            self._replying[task] = interaction
            task.add_done_callback(lambda done: self._replying.pop(done, None))

    async def finish_replies(self) -> None:
        while self._replying:
            await asyncio.wait(list(self._replying))

    async def abandon_replies(self) -> None:
        """Cancel them and say so, or Discord shows "thinking…" for a quarter of an hour."""
        for task in self._replying:
            task.cancel()
        await asyncio.gather(
            *(
                self.tree.on_error(each, _StoppedError("bot_stopped"))
                for each in self._replying.values()
            )
        )


def _may_operate(member: discord.TeamMember) -> bool:
    accepted = member.membership_state is discord.TeamMembershipState.accepted
    return accepted and member.role is not discord.TeamMemberRole.read_only
