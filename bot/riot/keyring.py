"""The deployment's Riot keys: which one is in use, whether it works, and changing it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import aiohttp

from bot.riot.api import RiotApi
from bot.riot.checking import KeyChecker
from bot.riot.client import Client
from bot.riot.errors import GET_A_KEY, KeyRejectedError, NoKeyError
from bot.riot.key import Key, KeyKind
from bot.riot.transport import Transport
from bot.riot.urgency import INTERACTIVE_LOOKUP, Urgency
from bot.runtime.clock import Clock
from bot.runtime.settings import PREFIX, Settings
from bot.store import keys as store
from bot.store.database import Database
from models.errors import ExplainedError

REPROBE_SECONDS = 900.0

_NAMES = {KeyKind.LEAGUE: "Riot API key", KeyKind.TFT: "Riot API key for TFT"}
_SETTINGS = {KeyKind.LEAGUE: f"{PREFIX}RIOT_KEY", KeyKind.TFT: f"{PREFIX}TFT_KEY"}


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
    overrides: str | None = None
    """What would be in use if this stored key were removed."""

    @property
    def is_rejected(self) -> bool:
        return self.key is not None and self.key.fingerprint == self.row.rejected_fingerprint

    @property
    def advice(self) -> str:
        if self.overrides is None:
            return GET_A_KEY
        return (
            f"{GET_A_KEY} The stored key overrides {self.overrides}: "
            f"to use that instead, run /admin key for {self.owner.game} with remove:True."
        )

    def rejection(self) -> KeyRejectedError:
        return KeyRejectedError(_NAMES[self.owner], self.advice)

    def absence(self) -> NoKeyError:
        if not self.is_set:
            return NoKeyError()
        if self.row.sealed is None:
            return NoKeyError(f"The {_NAMES[self.owner]} in the settings is not a well-formed key.")
        return NoKeyError(
            f"The stored {_NAMES[self.owner]} cannot be read, because {store.SECRET_FILE} "
            "in the data folder is lost, changed or not open to the bot.",
            self.advice,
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
                f"That key works, but has no access to {kind.game}, so it was not saved. "
                f"Register a key for {kind.game} at developer.riotgames.com."
            )
        sealed = await asyncio.to_thread(store.seal, self._data_dir, key.secret)
        await store.save_key(self._db, kind, sealed)

    async def remove(self, kind: KeyKind) -> None:
        """Forget the stored key, so that the one in the settings counts again."""
        if not await store.remove_key(self._db, kind):
            raise ExplainedError(
                f"No key for {kind.game} is stored. One in {_SETTINGS[kind]} goes when you "
                "remove that setting and restart the bot."
            )

    async def state(self, kind: KeyKind) -> KeyState:
        """What is known without calling Riot. A key counts as working until it is rejected."""
        held = await self._holding(kind)
        borrowed = held.owner is not kind
        if held.key is None:
            status = KeyStatus.UNREADABLE if held.is_set else KeyStatus.MISSING
            return KeyState(status, str(held.absence()), borrowed=borrowed)
        if held.is_rejected:
            problem = str(held.rejection())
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
                raise held.rejection()
            await self._probe(held, held.key, INTERACTIVE_LOOKUP)
            await store.clear_rejection(self._db, held.key.fingerprint)
        return held.key

    async def confirm(self, kind: KeyKind, key: Key, urgency: Urgency) -> None:
        """After Riot refused a call: raise KeyRejectedError if the key was to blame."""
        held = await self._holding(kind)
        if held.key != key or held.is_rejected:
            raise held.rejection()
        await self._probe(held, key, urgency)

    async def _probe(self, held: _Holding, key: Key, urgency: Urgency) -> None:
        if not await self._checker.is_accepted(key, urgency.max_wait):
            await store.mark_rejected(self._db, held.owner, key.fingerprint, self._clock.now())
            self._transport.dismiss(key, held.rejection())
            raise held.rejection()

    async def _holding(self, kind: KeyKind) -> _Holding:
        rows = await store.key_rows(self._db)
        for owner in (kind, KeyKind.LEAGUE):
            row = rows.get(owner, store.KeyRow())
            if row.sealed:
                key = await self._unseal(row.sealed)
                return _Holding(owner, key, row, is_set=True, overrides=self._behind(owner))
            if setting := self._from_settings[owner]:
                return _Holding(owner, Key.parse(setting), row, is_set=True)
        return _Holding(KeyKind.LEAGUE, None, store.KeyRow(), is_set=False)

    def _behind(self, kind: KeyKind) -> str | None:
        if self._from_settings[kind]:
            return _SETTINGS[kind]
        return "the League key" if kind is KeyKind.TFT else None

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
