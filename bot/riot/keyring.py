"""The deployment's Riot keys: which one is in use, whether it works, and changing it."""

import asyncio
import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.riot.errors import KeyRejectedError, NoKeyError
from bot.riot.key import Key, KeyKind
from bot.riot.transport import Transport, account_request, status_request
from bot.riot.urgency import INTERACTIVE_LOOKUP, Priority, Urgency
from bot.runtime.clock import Clock
from bot.runtime.settings import PREFIX, Settings
from bot.store import keys as store
from bot.store.database import Database
from models.errors import ExplainedError, Reason, because

REPROBE_SECONDS = 900.0

# Whether this player exists does not matter: only a good key gets a 200 or a 404.
ANYBODY = ("riftstory", "check")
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


class _KeyInUse(NamedTuple):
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


@dataclass
class Keyring:
    """Reads the database on every use, so a key stored by another process counts at once."""

    settings: Settings
    db: Database
    transport: Transport
    clock: Clock
    _unsealed: dict[bytes, Key] = field(default_factory=dict)
    _order: Iterator[int] = field(default_factory=itertools.count)
    _verdicts: dict[Key, tuple[int, bool]] = field(default_factory=dict)
    # By the longest wait, so that a command never waits behind a batch's probe.
    _probing: dict[float | None, asyncio.Lock] = field(default_factory=dict)

    async def set(self, game: str, text: str) -> None:
        """Check a pasted key with Riot and store it. A bad one leaves the old key in use."""
        kind, key = KeyKind(game), Key.parse(text)
        if key is None:
            raise ExplainedError("entered_key_malformed")
        if not await self._is_accepted(key, INTERACTIVE_LOOKUP.max_wait):
            raise KeyRejectedError("entered_key_rejected")
        if (await self.transport.send(key, status_request(kind), INTERACTIVE_LOOKUP)).refused:
            raise ExplainedError("entered_key_for_other_game", kind=kind)
        sealed = await asyncio.to_thread(store.seal, self.settings.data_dir, key.secret)
        await store.save_key(self.db, kind, sealed)

    async def remove(self, game: str) -> KeyState:
        """Delete the stored key, and give the state of the one that takes its place."""
        kind = KeyKind(game)
        if not await store.remove_key(self.db, kind):
            raise ExplainedError("no_stored_key", kind=kind, setting=_SETTINGS[kind])
        return await self.state(kind)

    async def state(self, kind: KeyKind) -> KeyState:
        """What is known without calling Riot. A key counts as working until it is rejected."""
        held = await self._in_use(kind)
        borrowed = held.owner is not kind
        if held.key is None:
            status = KeyStatus.UNREADABLE if held.is_set else KeyStatus.MISSING
            return KeyState(status, held.absence().reason, borrowed=borrowed)
        if held.is_rejected:
            problem = held.rejection().reason
            return KeyState(KeyStatus.REJECTED, problem, held.row.rejected_since, borrowed)
        return KeyState(KeyStatus.WORKING, borrowed=borrowed)

    async def current(self, kind: KeyKind) -> Key | None:
        return (await self._in_use(kind)).key

    async def usable(self, kind: KeyKind) -> Key:
        """The key to call with. Calls on a rejected key risk a ban, so it is tried only rarely."""
        held = await self._in_use(kind)
        if held.key is None:
            raise held.absence()
        if held.is_rejected:
            if abs(self.clock.now() - held.row.probed_at) < REPROBE_SECONDS:
                raise held.rejection()
            await self._probe(held, held.key, INTERACTIVE_LOOKUP)
            await store.clear_rejection(self.db, held.key.fingerprint)
        return held.key

    async def confirm(self, kind: KeyKind, key: Key, urgency: Urgency) -> None:
        """After Riot refused a call: raise KeyRejectedError if the key was to blame."""
        held = await self._in_use(kind)
        if held.key != key or held.is_rejected:
            raise held.rejection()
        await self._probe(held, key, urgency)

    async def _probe(self, held: _KeyInUse, key: Key, urgency: Urgency) -> None:
        if not await self._is_accepted(key, urgency.max_wait):
            await store.mark_rejected(self.db, held.owner, key.fingerprint, self.clock.now())
            self.transport.dismiss(key, held.rejection())
            raise held.rejection()

    async def _is_accepted(self, key: Key, max_wait: float | None) -> bool:
        """Ask Riot. Callers that ask together share a probe, if it began after they asked."""
        asked = next(self._order)
        async with self._probing.setdefault(max_wait, asyncio.Lock()):
            if key not in self._verdicts or self._verdicts[key][0] < asked:
                began = next(self._order)
                urgency = Urgency(Priority.LOOKUP, max_wait)
                reply = await self.transport.send(key, account_request(*ANYBODY), urgency)
                self._verdicts[key] = (began, not reply.refused)
            return self._verdicts[key][1]

    async def _in_use(self, kind: KeyKind) -> _KeyInUse:
        rows = await store.key_rows(self.db)
        for owner in (kind, KeyKind.LEAGUE):
            row = rows.get(owner, store.KeyRow())
            if row.sealed:
                key = await self._unseal(row.sealed)
                return _KeyInUse(owner, key, row, is_set=True, advice=self._advice(owner))
            if setting := self._setting(owner):
                return _KeyInUse(owner, Key.parse(setting), row, is_set=True)
        return _KeyInUse(KeyKind.LEAGUE, None, store.KeyRow(), is_set=False)

    def _setting(self, kind: KeyKind) -> str | None:
        return self.settings.tft_key if kind is KeyKind.TFT else self.settings.riot_key

    def _advice(self, kind: KeyKind) -> Reason:
        """Name the key that would be in use if the stored one were removed."""
        if self._setting(kind):
            return because("key_overrides_setting", kind=kind, setting=_SETTINGS[kind])
        return because("key_overrides_league" if kind is KeyKind.TFT else "get_a_key")

    async def _unseal(self, sealed: bytes) -> Key | None:
        if sealed not in self._unsealed:
            secret = await asyncio.to_thread(store.unseal, self.settings.data_dir, sealed)
            if secret is None:
                return None
            self._unsealed[sealed] = Key(secret)
        return self._unsealed[sealed]
