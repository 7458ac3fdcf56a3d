"""One line's life: reading its mailbox, redrawing its board, and deleting its webhook."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.runtime.worker import compute
from bot.services.relay.mailbox import MOST_SCRIM_BYTES, SCRIM_FILE, Mailbox, MisuseError, Note
from bot.services.relay.receiver import LINE_HOURS, SCRIM_EVERY_S, SILENT_S, UNUSED_MINUTES
from bot.startup.client import DISCORD_FAILURES, Riftstory
from bot.text.draft.relay import SCRIM_FOOTER
from bot.text.markdown import safe
from bot.text.reasons import explain
from cogs.draft.screen import redraw
from cogs.story.message import Detail, story_message
from models.draft.board.board import Asker
from models.draft.board.client_link import Grant, LinkState
from models.draft.champion_select import ChampionSelect
from models.errors import ExplainedError, because
from models.records.client_game import ClientGame

log = logging.getLogger(__name__)

LOOK_EVERY_S = 10.0  # with no event, in case the gateway missed one
GAP_S = 1.0  # between redrawings, whatever the sender does

_MEMBER_EVERY_S = 60
_REFUSED = (400, 403)  # which another try would not mend


@dataclass
class Line:
    bot: Riftstory
    grant: Grant
    webhook: discord.Webhook = field(repr=False)
    mailbox: Mailbox
    guild: discord.Guild
    member: Asker

    def __post_init__(self) -> None:
        self.news = asyncio.Event()
        self.strays: list[discord.Message] = []  # what else the webhook has posted
        self._ending: LinkState | None = None
        self._clock = self.bot.app.clock
        self._began = self._heard_at = self._member_seen_at = self._clock.now()
        self._content, self._shown = "", Note(LinkState.UNUSED)
        self._scrim_id, self._scrim_at = 0, 0.0
        self._last_scrim_began: int | None = None

    def end(self, why: LinkState) -> None:
        self._ending = self._ending or why
        self.news.set()

    async def run(self) -> None:
        try:
            while not self._ending:
                with suppress(TimeoutError):
                    async with asyncio.timeout(LOOK_EVERY_S):
                        await self.news.wait()
                began, prompted = self._clock.now(), self.news.is_set()
                self.news.clear()
                await self._step()
                if prompted and not self._ending:  # a routine look must not delay the next pick
                    await self._clock.sleep(min(GAP_S, began + GAP_S - self._clock.now()))
        except Exception:
            log.exception("A board stopped following its client")
            self.end(LinkState.REVOKED)
        finally:
            for stray in self.strays[:]:  # a copy, or more of them would put off the end
                thread = stray.channel if isinstance(stray.channel, discord.Thread) else None
                with suppress(*DISCORD_FAILURES):
                    await self.webhook.delete_message(
                        stray.id, thread=thread or discord.utils.MISSING
                    )
            await close(self.bot, self.grant, self.webhook, self._ending or LinkState.BOT_STOPPED)

    async def _step(self) -> None:
        try:
            await self._check_grant()
            if not self._ending:
                await self._read()
        except MisuseError:
            self.end(LinkState.MISUSED)
        except (discord.NotFound, discord.Forbidden):  # the webhook, the mailbox or the member
            self.end(LinkState.REVOKED)
        except (*DISCORD_FAILURES, ExplainedError) as error:
            # By its kind alone, as its text may hold the webhook's address.
            log.warning("A board is behind its client: %s", type(error).__name__)

    async def _check_grant(self) -> None:
        now, unused = self._clock.now(), self._shown.state is LinkState.UNUSED
        if now - self._began > (UNUSED_MINUTES * 60 if unused else LINE_HOURS * 3600):
            self.end(LinkState.EXPIRED)
        elif not await self.bot.app.receiver.still_holds(self.grant, self.member):
            self.end(LinkState.REVOKED)
        elif now - self._member_seen_at > _MEMBER_EVERY_S:
            self._member_seen_at = now
            await self.bot.http.get_member(self.guild.id, self.member.member_id)

    async def _read(self) -> None:
        # With the webhook's token: the bot's own shows no content without a privileged intent.
        message = await self.webhook.fetch_message(self.mailbox.message_id)
        files = message.attachments
        odd = [
            file for file in files if file.filename != SCRIM_FILE or file.size > MOST_SCRIM_BYTES
        ]
        if message.embeds or message.components or odd or len(files) > 1:
            raise MisuseError
        note, now = self.mailbox.open(message.content), self._clock.now()
        if message.content != self._content:
            self._content, self._heard_at = message.content, now
        elif now - self._heard_at > SILENT_S and note.state is not LinkState.UNUSED:
            note = Note(LinkState.DROPPED)
        if note != self._shown:
            if not await _show(self.bot, self.grant, note.state, note.select):
                self.end(LinkState.REVOKED)
            self._shown = note
        if files and files[0].id != self._scrim_id and now - self._scrim_at > SCRIM_EVERY_S:
            await self._post_scrim(files[0])
            # Only now, so that the next look tries again if Discord has failed.
            self._scrim_id, self._scrim_at = files[0].id, now

    async def _post_scrim(self, file: discord.Attachment) -> None:
        game = await compute(self.mailbox.open_scrim, await file.read())
        if game.started_at == self._last_scrim_began:
            return  # `follow` sends it again if it is restarted on the end screen
        try:
            await self._tell(game, str(file.id))
        except discord.HTTPException as error:
            if error.status not in _REFUSED:
                raise
            # The board can still be redrawn, so the line lives.
            log.warning("A scrim was not posted: Discord refused it with error %d", error.status)
        self._last_scrim_began = game.started_at

    async def _tell(self, game: ClientGame, nonce: str) -> None:
        """Posts its story. By the nonce, Discord drops a repeat of one whose answer was lost."""
        app = self.bot.app
        send = partial(self.bot.get_partial_messageable(self.grant.channel_id).send, nonce=nonce)
        try:
            story = await app.receiver.story(self.grant, game)
        except ExplainedError as error:
            await send(safe(explain(because("scrim_untold", cause=error.reason)), 1900))
            return
        # No buttons: they would need the game to be stored.
        embed, picture, _ = await story_message(story, Detail(), app.gallery)
        await send(embed=embed.set_footer(text=SCRIM_FOOTER), file=picture.attach_to(embed))


async def close(
    bot: Riftstory, grant: Grant, webhook: discord.Webhook | None, why: LinkState | None
) -> None:
    """Deletes the webhook and tells the board. The grant is kept while Discord fails."""
    try:
        with suppress(discord.NotFound, discord.Forbidden):
            # Discord gives an application its own webhook's token again.
            webhook = webhook or await bot.fetch_webhook(grant.webhook_id)
            if webhook.token:
                with suppress(discord.HTTPException):
                    await webhook.delete_message(grant.message_id)
            await webhook.delete(prefer_auth=not webhook.token)  # its token needs no permission
        await bot.app.receiver.grants.remove(grant)
    except (*DISCORD_FAILURES, ExplainedError) as error:
        log.warning("A webhook has yet to be deleted: %s", type(error).__name__)
    if why:
        with suppress(*DISCORD_FAILURES, ExplainedError):
            await _show(bot, grant, why)


async def _show(
    bot: Riftstory, grant: Grant, state: LinkState, select: ChampionSelect | None = None
) -> bool:
    async with bot.app.receiver.apply(grant.board_id, grant.channel_id, state, select) as view:
        return await redraw(bot, view)
