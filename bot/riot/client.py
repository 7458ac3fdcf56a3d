"""Chooses the key for a request, and turns Riot's status codes into errors."""

from dataclasses import dataclass, field
from typing import TypeVar

import msgspec

from bot.network.causes import RIOT, bad_status
from bot.riot.errors import (
    BadRequestError,
    ForeignPuuidError,
    KeyRejectedError,
    NotFoundError,
    NoTftAccessError,
    RiotUnavailableError,
    WithheldError,
)
from bot.riot.key import Key, KeyKind
from bot.riot.keyring import Keyring
from bot.riot.transport import Reply, Request, Transport, status_request
from bot.riot.urgency import Priority, Urgency
from bot.runtime.asker import permit
from bot.runtime.clock import DAY, Clock

T = TypeVar("T")

# Each try without access is a 403, and too many of those get a key blacklisted.
_TFT_RETRY_SECONDS = 600.0
_TFT_BACKGROUND_RETRY_SECONDS = DAY
_TFT_MATCH = "/tft/match/v1/matches/{}"


@dataclass
class Client:
    transport: Transport
    keys: Keyring
    clock: Clock
    _tft_refused_at: dict[Key, float] = field(default_factory=dict)

    async def fetch(self, request: Request, urgency: Urgency) -> bytes:
        """Get the reply's JSON, or no bytes for an empty page."""
        if check := permit.get():
            await check()
        while True:
            key = await self.keys.usable(request.kind)
            try:
                return _body(await self._send(key, request, urgency), request)
            except KeyRejectedError:
                # The key may have been replaced while this call was under way.
                if await self.keys.usable(request.kind) == key:
                    raise

    async def read(self, request: Request, urgency: Urgency, shape: type[T]) -> T:
        body = await self.fetch(request, urgency)
        try:
            return msgspec.json.decode(body or b"[]", type=shape)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise RiotUnavailableError("riot_odd_answer") from error

    async def _send(self, key: Key, request: Request, urgency: Urgency) -> Reply:
        is_tft = request.method.startswith("/tft/")
        if is_tft and self._lacks_tft(key, urgency):
            raise NoTftAccessError("no_tft_access")
        reply = await self.transport.send(key, request, urgency)
        if reply.refused:
            await self.keys.confirm(request.kind, key, urgency)
            if is_tft and not await self._is_tft_match_withheld(key, request, urgency):
                self._tft_refused_at[key] = self.clock.now()
                raise NoTftAccessError("no_tft_access")
        return reply

    async def _is_tft_match_withheld(self, key: Key, request: Request, urgency: Urgency) -> bool:
        """Tell one refused match from a key that may see no TFT at all."""
        if request.method != _TFT_MATCH:
            return False
        return not (await self.transport.send(key, status_request(KeyKind.TFT), urgency)).refused

    def _lacks_tft(self, key: Key, urgency: Urgency) -> bool:
        unasked = urgency.priority >= Priority.BACKGROUND
        pause = _TFT_BACKGROUND_RETRY_SECONDS if unasked else _TFT_RETRY_SECONDS
        refused_at = self._tft_refused_at.get(key)
        return refused_at is not None and 0 <= self.clock.now() - refused_at < pause


def _body(reply: Reply, request: Request) -> bytes:
    if reply.status in (200, 204):
        return reply.body
    if reply.foreign_puuid:
        raise ForeignPuuidError("foreign_puuid")
    if reply.status == 403 and request.method.startswith(("/lol/match/", _TFT_MATCH)):
        raise WithheldError("player_withheld" if "by-puuid" in request.method else "match_withheld")
    if reply.status == 404:
        raise NotFoundError(request.if_missing)
    kind = BadRequestError if reply.status == 400 else RiotUnavailableError
    raise kind.of(bad_status(RIOT, reply.status))
