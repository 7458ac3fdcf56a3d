"""The player's end: keeps the mailbox up to date, within Discord's limits."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus
from typing import Any

import aiohttp

from bot.runtime.clock import Clock
from bot.services.following import Update
from bot.services.relay.mailbox import HEARTBEAT_S, SCRIM_FILE, Mailbox, Note
from models.draft.board.client_link import LinkState
from models.draft.champion_select import ChampionSelect, Stage
from models.errors import Reason, because
from models.records.client_game import ClientGame

# A webhook is allowed five requests in two seconds, and the bot reads once for each edit.
GAP_S = 1.0

_DISCORD = "https://discord.com"
_RETRY_S = 3
_TIMEOUT = aiohttp.ClientTimeout(total=10)
_GOODBYE_S = 3
_DEAD = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
_UNWANTED = (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)


class Sender:
    """Only the latest state is sent, so a slow Discord never leaves a queue behind."""

    def __init__(
        self, mailbox: Mailbox, discord_url: str | None, clock: Clock, *, scrims: bool
    ) -> None:
        self._mailbox, self._clock, self._sends_scrims = mailbox, clock, scrims
        webhook = f"{(discord_url or _DISCORD).rstrip('/')}/api/v10/webhooks/{mailbox.webhook_id}"
        self._url = f"{webhook}/{mailbox.token}/messages/{mailbox.message_id}"
        self._note = Note(LinkState.NO_CLIENT)
        self._scrim: ClientGame | None = None
        self._changed = asyncio.Event()

    def offer(self, update: Update) -> None:
        match update:
            case LinkState():
                self._note = Note(update)
            case ChampionSelect(stage=Stage.OTHER_MODE):
                self._note = Note(LinkState.OTHER_MODE)
            case ChampionSelect():
                self._note = Note(LinkState.DRAFTING, update)
            case Reason(code="unreadable_champion_select"):
                self._note = Note(LinkState.UNREADABLE)
            case ClientGame() if self._sends_scrims:
                self._scrim = update
            case _:
                return
        self._changed.set()

    async def run(self, say: Callable[[Reason], None]) -> None:
        """Sends until the line is dead, and says each change in how that goes."""
        said = None
        async with aiohttp.ClientSession(timeout=_TIMEOUT) as session:
            try:
                while True:
                    status, pause = await self._send(session)
                    if status in _DEAD:
                        break
                    sent = status == HTTPStatus.OK
                    news = because("board_follows") if sent else because("board_unreachable")
                    if news != said and status != HTTPStatus.TOO_MANY_REQUESTS:
                        say(said := news)
                    await self._clock.sleep(pause)
                    if sent:
                        await self._until_due()
            except asyncio.CancelledError:
                self._note, self._scrim = Note(LinkState.DROPPED), None
                with suppress(TimeoutError):
                    async with asyncio.timeout(_GOODBYE_S):
                        await self._send(session)
                raise
        say(because("board_line_dead"))

    async def _until_due(self) -> None:
        """Waits for a change, or until a sign of life is due."""
        with suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT_S):
                await self._changed.wait()

    async def _send(self, session: aiohttp.ClientSession) -> tuple[int | None, float]:
        """Gives Discord's status, and the seconds to wait before the next edit."""
        note, scrim = self._note, self._scrim
        self._changed.clear()
        try:
            body = self._body(note, scrim)
            async with session.patch(self._url, allow_redirects=False, **body) as reply:
                await reply.read()
        except (aiohttp.ClientError, TimeoutError):  # their text may hold the token
            return None, _RETRY_S
        headers = reply.headers
        if reply.status in _UNWANTED:
            self._scrim = None  # or it would hold up every later draft
        if reply.status == HTTPStatus.TOO_MANY_REQUESTS:
            return reply.status, max(GAP_S, float(headers.get("Retry-After", _RETRY_S)))
        if reply.status != HTTPStatus.OK:
            return reply.status, _RETRY_S
        if self._scrim is scrim:
            self._scrim = None
        spent = headers.get("X-RateLimit-Remaining") == "0"
        return reply.status, max(GAP_S, spent * float(headers.get("X-RateLimit-Reset-After", 0)))

    def _body(self, note: Note, scrim: ClientGame | None) -> dict[str, Any]:
        message = {"content": self._mailbox.seal(note)}
        if scrim is None:
            return {"json": message}
        form = aiohttp.FormData(quote_fields=False)
        # Listing only the new file drops the last scrim's.
        listed = message | {"attachments": [{"id": 0, "filename": SCRIM_FILE}]}
        form.add_field("payload_json", aiohttp.JsonPayload(listed))
        form.add_field("files[0]", self._mailbox.seal_scrim(scrim), filename=SCRIM_FILE)
        return {"data": form}


@asynccontextmanager
async def sending(sender: Sender, say: Callable[[Reason], None]) -> AsyncIterator[None]:
    """Runs the sender beside the block, and lets it say goodbye at the end."""
    task = asyncio.create_task(sender.run(say))
    try:
        yield
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
