"""Which Riot key is in use, and what is known of it without calling Riot."""

import asyncio
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.riot.budget import Budget, WindowUse
from bot.riot.errors import KeyRejectedError, NoKeyError
from bot.riot.key import Key, KeyKind
from bot.runtime.clock import Clock
from bot.runtime.settings import PREFIX, Settings
from bot.store import keys as store
from bot.store.database import Database
from models.errors import Reason, because

KEY_SETTINGS = {KeyKind.LEAGUE: f"{PREFIX}RIOT_KEY", KeyKind.TFT: f"{PREFIX}TFT_KEY"}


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


class KeyInUse(NamedTuple):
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
class KnownKeys:
    """Reads the database on every use, so a key stored by another process counts at once."""

    settings: Settings
    db: Database
    clock: Clock
    _unsealed: dict[bytes, Key] = field(default_factory=dict, init=False)

    async def state(self, kind: KeyKind) -> KeyState:
        """Describe the key in use, which counts as working until it is rejected."""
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

    async def require(self, kind: KeyKind) -> None:
        """Raise NoKeyError unless there is a key, though it may be a rejected one."""
        if (held := await self._in_use(kind)).key is None:
            raise held.absence()

    async def usage(self) -> list[WindowUse]:
        """List the League key's application limits on each route that it has called."""
        key, now = await self.current(KeyKind.LEAGUE), self.clock.now()
        budgets = await store.budgets_by_route(self.db, key.fingerprint) if key else {}
        return [
            use
            for route, data in budgets.items()
            for use in Budget.decode(data, now).usage(route, now)
        ]

    async def _in_use(self, kind: KeyKind) -> KeyInUse:
        rows = await store.key_rows(self.db)
        for owner in (kind, KeyKind.LEAGUE):
            row = rows.get(owner, store.KeyRow())
            if row.sealed:
                key = await self._unseal(row.sealed)
                return KeyInUse(owner, key, row, is_set=True, advice=self._advice(owner))
            if setting := self._setting(owner):
                return KeyInUse(owner, Key.parse(setting), row, is_set=True)
        return KeyInUse(KeyKind.LEAGUE, None, store.KeyRow(), is_set=False)

    def _setting(self, kind: KeyKind) -> str | None:
        return self.settings.tft_key if kind is KeyKind.TFT else self.settings.riot_key

    def _advice(self, kind: KeyKind) -> Reason:
        """Name the key that would be in use if the stored one were removed."""
        if self._setting(kind):
            return because("key_overrides_setting", kind=kind, setting=KEY_SETTINGS[kind])
        return because("key_overrides_league" if kind is KeyKind.TFT else "get_a_key")

    async def _unseal(self, sealed: bytes) -> Key | None:
        if sealed not in self._unsealed:
            secret = await asyncio.to_thread(store.unseal, self.settings.data_dir, sealed)
            if secret is None:
                return None
            self._unsealed[sealed] = Key(secret)
        return self._unsealed[sealed]
