"""A board that follows a player's client: its buttons, and which webhooks exist."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import cast

import discord
from discord.ext import commands

from bot.jobs.scheduler import NEVER, Job, Subtasks
from bot.services.relay.mailbox import Mailbox, Note
from bot.startup.client import DISCORD_FAILURES, Riftstory
from bot.startup.permissions import RELAY_CHANNEL, relay_channel
from bot.text.draft import relay as words
from cogs.common.posting import run_once_ready
from cogs.common.replies import Interaction, buttons, defer
from cogs.draft.controls import FOLLOW_CLIENT, STOP_FOLLOWING
from cogs.draft.line import Line, close
from cogs.draft.screen import asker_of, redraw
from models.draft.board.client_link import Grant, LinkState
from models.errors import ExplainedError

_SWEEP_SECONDS = 60
_TOO_MANY_WEBHOOKS = (30007, 30058)
_TO_SHOW = ["view_channel", "embed_links", "attach_files"]

_Home = discord.TextChannel | discord.VoiceChannel


class Relay(commands.Cog):
    """Holds the lines that are alive. Their tokens stay in memory, so none outlives the bot."""

    def __init__(self, bot: Riftstory) -> None:
        self._bot = bot
        self._lines: dict[int, Line] = {}  # by webhook
        self._reading = Subtasks()
        self._granting = asyncio.Lock()
        run_once_ready(bot, Job(self.sweep, _SWEEP_SECONDS))
        # A job that fails cancels its subtasks, so the lines belong to one that only waits.
        bot.background.append(Job(asyncio.Event().wait, NEVER, subtasks=self._reading))

    @staticmethod
    def of(interaction: Interaction) -> "Relay":
        return cast(Relay, interaction.client.get_cog(Relay.__cog_name__))

    async def cog_unload(self) -> None:
        await self._reading.cancel(*self._reading)

    async def grant(self, interaction: Interaction, board_id: int, home: _Home) -> Mailbox:
        """Makes a line. A board has one at a time, and so has a member."""
        asker, receiver = asker_of(interaction), self._bot.app.receiver
        async with self._granting:
            await self.revoke(board_id, asker.member_id)
            webhook = await home.create_webhook(name=words.WEBHOOK_NAME)
            try:
                mailbox = Mailbox(webhook.id, 0, webhook.token or "")
                content = mailbox.seal(Note(LinkState.UNUSED))
                message = await webhook.send(content, wait=True, silent=True)
                mailbox = replace(mailbox, message_id=message.id)
                grant = Grant(webhook.id, message.id, board_id, asker.channel_id)
                await receiver.grants.add(grant)
                async with receiver.link(board_id, asker) as view:
                    await redraw(self._bot, view)
            except BaseException:
                with suppress(*DISCORD_FAILURES):
                    await webhook.delete()
                raise
            line = Line(self._bot, grant, webhook, mailbox, home.guild, asker)
            self._lines[webhook.id] = line
            self._reading.start(webhook.id, line.run)
            self._reading[webhook.id].add_done_callback(lambda _: self._forget(webhook.id))
        return mailbox

    def _forget(self, webhook_id: int) -> None:
        del self._lines[webhook_id]
        self._reading.pop(webhook_id, None)

    async def revoke(self, board_id: int, member_id: int | None = None) -> None:
        """Ends the board's line and the member's, and waits until they are dead."""
        for line in list(self._lines.values()):
            if line.grant.board_id == board_id or line.member.member_id == member_id:
                line.end(LinkState.REVOKED)
                if reading := self._reading.get(line.webhook.id):
                    await asyncio.wait([reading])

    async def sweep(self) -> None:
        """Deletes the webhooks that a crash, or a failure of Discord's, left behind."""
        async with self._granting:
            for grant in await self._bot.app.receiver.grants.all():
                if grant.webhook_id not in self._lines:
                    boards = {line.grant.board_id for line in self._lines.values()}
                    ending = None if grant.board_id in boards else LinkState.BOT_STOPPED
                    await close(self._bot, grant, None, ending)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        """Discord cannot hold a webhook to one message, so a second one ends its line."""
        line = self._lines.get(message.webhook_id or 0)
        if line and message.id != line.mailbox.message_id:
            line.strays.append(message)
            line.end(LinkState.MISUSED)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        if line := self._lines.get(event.message.webhook_id or 0):
            line.news.set()

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        for line in list(self._lines.values()):
            if line.grant.channel_id == event.channel_id:
                shown_in = await self._bot.app.boards.message_id(line.grant.board_id)
                if event.message_id in (shown_in, line.mailbox.message_id):
                    line.end(LinkState.REVOKED)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for line in self._lines.values():
            if line.guild.id == guild.id:
                line.end(LinkState.REVOKED)


@FOLLOW_CLIENT.handler
async def _give_line(interaction: Interaction, board_id: str) -> None:
    await defer(interaction, private=True)
    board = await interaction.client.app.boards.editable(int(board_id), asker_of(interaction))
    home = _home(interaction, board.private)
    try:
        mailbox = await Relay.of(interaction).grant(interaction, board.id, home)
    except discord.Forbidden:
        raise ExplainedError("link_lacks_permissions", permissions=["manage_webhooks"]) from None
    except discord.HTTPException as error:
        if error.code in _TOO_MANY_WEBHOOKS:
            raise ExplainedError("link_too_many_webhooks") from None
        raise
    stop = buttons(STOP_FOLLOWING.button(words.STOP, board.id))
    await interaction.edit_original_response(content=words.line_to_run(mailbox.code), view=stop)


@STOP_FOLLOWING.handler
async def _stop(interaction: Interaction, board_id: str) -> None:
    await defer(interaction, private=True)
    app, asker = interaction.client.app, asker_of(interaction)
    board = await app.boards.editable(int(board_id), asker)
    await Relay.of(interaction).revoke(board.id)
    # It may not have been told at the time.
    if (await app.boards.editable(board.id, asker)).is_following:
        async with app.receiver.apply(board.id, asker.channel_id, LinkState.REVOKED) as view:
            await redraw(interaction.client, view)
    await interaction.edit_original_response(content=words.STOPPED)


def _home(interaction: Interaction, private: bool) -> _Home:
    """Chooses the webhook's channel: one that is set aside, or one that the member may post in."""
    guild, channel = interaction.client.get_guild(interaction.guild_id or 0), interaction.channel
    if guild is None:
        raise ExplainedError("link_needs_server")
    if private:
        raise ExplainedError("link_needs_public_board")
    if missing := [right for right in _TO_SHOW if not getattr(interaction.app_permissions, right)]:
        raise ExplainedError("link_lacks_permissions", permissions=missing)
    if aside := relay_channel(guild):
        return aside
    if not isinstance(channel, _Home) or not interaction.permissions.send_messages:
        raise ExplainedError("link_needs_channel", name=RELAY_CHANNEL)
    if not interaction.app_permissions.manage_webhooks:
        raise ExplainedError("link_lacks_permissions", permissions=["manage_webhooks"])
    return channel
