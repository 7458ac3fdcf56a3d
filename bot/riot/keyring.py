"""The deployment's Riot keys: which one is in use, whether it works, and changing it."""

import asyncio
import itertools
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import aiohttp

from bot.riot.api import RiotApi, account_request
from bot.riot.client import Client
from bot.riot.errors import KeyRejectedError, NoKeyError
from bot.riot.key import Key, KeyKind
from bot.riot.transport import Transport, status_request
from bot.riot.urgency import INTERACTIVE_LOOKUP, Priority, Urgency
from bot.runtime.clock import Clock
from bot.runtime.settings import PREFIX, Settings
from bot.store import keys as store
from bot.store.database import Database
from models.errors import ExplainedError, Reason, because

REPROBE_SECONDS = 900.0

# Whether this player exists does not matter: only a good key gets a 200 or a 404.
_ANY_ACCOUNT = account_request("riftstory", "check")
_SETTINGS = {KeyKind.LEAGUE: f"{PREFIX}RIOT_KEY", KeyKind.TFT: f"{PREFIX}TFT_KEY"}


class KeyStatus(StrEnum):
    MISSING = "missing"
    WORKING = "working"
    REJECTED = "rejected"
    UNREADABLE = "unreadable"


@dataclass(frozen=True)
class KeyState:
    status: KeyStatus
    problem: Reason | None = None
    """What is wrong and what to do, unless the key is working."""
    rejected_since: float | None = None
    borrowed: bool = False
    """TFT has no key of its own, so this is the League key's state."""


class _Holding(NamedTuple):
    owner: KeyKind
    key: Key | None
    row: store.KeyRow
    is_set: bool
    advice: Reason = because("get_a_key")
    """What to do if the key does not work."""

    @property
    def is_rejected(self) -> bool:
        return self.key is not None and self.key.fingerprint == self.row.rejected_fingerprint

    def rejection(self) -> KeyRejectedError:
        return KeyRejectedError("key_rejected", kind=self.owner, advice=self.advice)

    def absence(self) -> NoKeyError:
        if not self.is_set:
            return NoKeyError("no_key")
        if self.row.sealed is None:
            return NoKeyError("key_setting_malformed", kind=self.owner)
        return NoKeyError(
            "key_unreadable", kind=self.owner, file=store.SECRET_FILE, advice=self.advice
        )


class KeyChecker:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._order = itertools.count()
        self._verdicts: dict[Key, tuple[int, bool]] = {}
        # By patience, so that a command never waits behind a batch's probe.
        self._probing: defaultdict[float | None, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def is_accepted(self, key: Key, max_wait: float | None) -> bool:
        """Callers that ask together share a probe, if it began after they asked."""
        asked = next(self._order)
        async with self._probing[max_wait]:
            if key not in self._verdicts or self._verdicts[key][0] < asked:
                began = next(self._order)
                urgency = Urgency(Priority.LOOKUP, max_wait)
                reply = await self._transport.send(key, _ANY_ACCOUNT, urgency)
                self._verdicts[key] = (began, not reply.refused)
            return self._verdicts[key][1]

    async def covers(self, key: Key, kind: KeyKind) -> bool:
        """Whether an accepted key was issued for this game."""
        return not (
            await self._transport.send(key, status_request(kind), INTERACTIVE_LOOKUP)
        ).refused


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

    async def set(self, game: str, text: str) -> None:
        """Check a pasted key with Riot and store it. A bad one leaves the old key in use."""
        kind, key = KeyKind(game), Key.parse(text)
        if key is None:
            raise ExplainedError("entered_key_malformed")
        if not await self._checker.is_accepted(key, INTERACTIVE_LOOKUP.max_wait):
            raise KeyRejectedError("entered_key_rejected")
        if not await self._checker.covers(key, kind):
            raise ExplainedError("entered_key_for_other_game", kind=kind)
        sealed = await asyncio.to_thread(store.seal, self._data_dir, key.secret)
        await store.save_key(self._db, kind, sealed)

    async def remove(self, game: str) -> KeyState:
        """Delete the stored key, and give the state of the one that takes its place."""
        kind = KeyKind(game)
        if not await store.remove_key(self._db, kind):
            raise ExplainedError("no_stored_key", kind=kind, setting=_SETTINGS[kind])
        return await self.state(kind)

    async def state(self, kind: KeyKind) -> KeyState:
        """What is known without calling Riot. A key counts as working until it is rejected."""
        held = await self._holding(kind)
        borrowed = held.owner is not kind
        if held.key is None:
            status = KeyStatus.UNREADABLE if held.is_set else KeyStatus.MISSING
            return KeyState(status, held.absence().reason, borrowed=borrowed)
        if held.is_rejected:
            problem = held.rejection().reason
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
                return _Holding(owner, key, row, is_set=True, advice=self._advice(owner))
            if setting := self._from_settings[owner]:
                return _Holding(owner, Key.parse(setting), row, is_set=True)
        return _Holding(KeyKind.LEAGUE, None, store.KeyRow(), is_set=False)

    def _advice(self, kind: KeyKind) -> Reason:
        """Name the key that would be in use if the stored one were removed."""
        if self._from_settings[kind]:
            return because("key_overrides_setting", kind=kind, setting=_SETTINGS[kind])
        return because("key_overrides_league" if kind is KeyKind.TFT else "get_a_key")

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
