"""The deployment's Riot keys: which one is in use, whether it works, and changing it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import aiohttp

from bot.clock import Clock
from bot.riot.api import RiotApi
from bot.riot.checking import KeyChecker
from bot.riot.client import Client
from bot.riot.errors import KeyRejectedError, NoKeyError
from bot.riot.key import Key, KeyKind
from bot.riot.transport import Transport
from bot.riot.urgency import INTERACTIVE_LOOKUP, Urgency
from bot.settings import Settings
from bot.store import keys as store
from bot.store.database import Database
from models.errors import ExplainedError

REPROBE_SECONDS = 900.0

_GAMES = {KeyKind.LEAGUE: "League of Legends", KeyKind.TFT: "TFT"}
_NAMES = {KeyKind.LEAGUE: "Riot API key", KeyKind.TFT: "Riot API key for TFT"}


class KeyStatus(StrEnum):
    MISSING = "missing"
    WORKING = "working"
    REJECTED = "rejected"
    UNREADABLE = "unreadable"


@dataclass(frozen=True)
class KeyState:
    status: KeyStatus
    problem: str | None = None
    """What is wrong and what to do, unless the key is working."""
    rejected_since: float | None = None
    borrowed: bool = False
    """TFT has no key of its own, so this is the League key's state."""


class _Holding(NamedTuple):
    owner: KeyKind
    key: Key | None
    row: store.KeyRow
    is_set: bool

    @property
    def is_rejected(self) -> bool:
        return self.key is not None and self.key.fingerprint == self.row.rejected_fingerprint

    def absence(self) -> NoKeyError:
        if not self.is_set:
            return NoKeyError()
        if self.row.sealed is None:
            return NoKeyError(f"The {_NAMES[self.owner]} in the settings is not a well-formed key.")
        return NoKeyError(
            f"The stored {_NAMES[self.owner]} cannot be read, because {store.SECRET_FILE} "
            "in the data folder was lost or changed."
        )


class Keyring:
    """Reads the database on every use, so a key stored by another process counts at once."""

    def __init__(
        self, settings: Settings, db: Database, transport: Transport, clock: Clock
    ) -> None:
        self._data_dir = settings.data_dir
        self._from_settings = {KeyKind.LEAGUE: settings.riot_key, KeyKind.TFT: settings.tft_key}
        self._db = db
        self._transport = transport
        self._checker = KeyChecker(transport)
        self._clock = clock
        self._unsealed: dict[bytes, Key] = {}

    async def set(self, kind: KeyKind, text: str) -> None:
        """Check a pasted key with Riot and store it. A bad one leaves the old key in use."""
        key = Key.parse(text)
        if key is None:
            raise ExplainedError(
                "That is not a Riot API key. Copy the whole key, which starts with RGAPI-, "
                "from developer.riotgames.com."
            )
        if not await self._checker.is_accepted(key, INTERACTIVE_LOOKUP.max_wait):
            raise KeyRejectedError("key you entered")
        if not await self._checker.covers(key, kind):
            raise ExplainedError(
                f"That key works, but has no access to {_GAMES[kind]}, so it was not saved. "
                f"Register a key for {_GAMES[kind]} at developer.riotgames.com."
            )
        sealed = await asyncio.to_thread(store.seal, self._data_dir, key.secret)
        await store.save_key(self._db, kind, sealed)

    async def state(self, kind: KeyKind) -> KeyState:
        """What is known without calling Riot. A key counts as working until it is rejected."""
        held = await self._holding(kind)
        borrowed = held.owner is not kind
        if held.key is None:
            status = KeyStatus.UNREADABLE if held.is_set else KeyStatus.MISSING
            return KeyState(status, str(held.absence()), borrowed=borrowed)
        if held.is_rejected:
            problem = str(KeyRejectedError(_NAMES[held.owner]))
            return KeyState(KeyStatus.REJECTED, problem, held.row.rejected_since, borrowed)
        return KeyState(KeyStatus.WORKING, borrowed=borrowed)

    async def current(self, kind: KeyKind) -> Key | None:
        return (await self._holding(kind)).key

    async def usable(self, kind: KeyKind) -> Key:
        """The key to call with. Calls on a rejected key risk a ban, so it is tried only rarely."""
        held = await self._holding(kind)
        if held.key is None:
            raise held.absence()
        if held.is_rejected:
            if abs(self._clock.now() - held.row.probed_at) < REPROBE_SECONDS:
                raise KeyRejectedError(_NAMES[held.owner])
            await self._probe(held.owner, held.key, INTERACTIVE_LOOKUP)
            await store.clear_rejection(self._db, held.key.fingerprint)
        return held.key

    async def confirm(self, kind: KeyKind, key: Key, urgency: Urgency) -> None:
        """After Riot refused a call: raise KeyRejectedError if the key was to blame."""
        held = await self._holding(kind)
        if held.key != key or held.is_rejected:
            raise KeyRejectedError(_NAMES[held.owner])
        await self._probe(held.owner, key, urgency)

    async def _probe(self, owner: KeyKind, key: Key, urgency: Urgency) -> None:
        if not await self._checker.is_accepted(key, urgency.max_wait):
            await store.mark_rejected(self._db, owner, key.fingerprint, self._clock.now())
            self._transport.dismiss(key, KeyRejectedError(_NAMES[owner]))
            raise KeyRejectedError(_NAMES[owner])

    async def _holding(self, kind: KeyKind) -> _Holding:
        rows = await store.key_rows(self._db)
        for owner in (kind, KeyKind.LEAGUE):
            row = rows.get(owner, store.KeyRow())
            if row.sealed:
                return _Holding(owner, await self._unseal(row.sealed), row, is_set=True)
            if setting := self._from_settings[owner]:
                return _Holding(owner, Key.parse(setting.get_secret_value()), row, is_set=True)
        return _Holding(KeyKind.LEAGUE, None, store.KeyRow(), is_set=False)

    async def _unseal(self, sealed: bytes) -> Key | None:
        if sealed not in self._unsealed:
            secret = await asyncio.to_thread(store.unseal, self._data_dir, sealed)
            if secret is None:
                return None
            self._unsealed[sealed] = Key(secret)
        return self._unsealed[sealed]


@asynccontextmanager
async def open_riot(
    settings: Settings, db: Database, session: aiohttp.ClientSession, clock: Clock
) -> AsyncIterator[tuple[Keyring, RiotApi]]:
    """Opening makes no network call."""
    async with aclosing(Transport(settings.riot_url, db, session, clock)) as transport:
        keys = Keyring(settings, db, transport, clock)
        yield keys, RiotApi(Client(transport, keys, clock))
