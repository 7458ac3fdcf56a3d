"""Checks keys with Riot: one that is entered, and one in use whose call was refused."""

import asyncio
import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.riot.errors import KeyRejectedError
from bot.riot.key import Key, KeyKind
from bot.riot.known_keys import KEY_SETTINGS, KeyInUse, KeyState, KnownKeys
from bot.riot.transport import Transport, account_request, status_request
from bot.riot.urgency import INTERACTIVE_LOOKUP, Priority, Urgency
from bot.store import keys as store
from models.errors import ExplainedError

REPROBE_SECONDS = 900.0

# Whether this player exists does not matter: only a good key gets a 200 or a 404.
ANYBODY = ("riftstory", "check")


@dataclass
class Keyring(KnownKeys):
    transport: Transport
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
            raise ExplainedError("no_stored_key", kind=kind, setting=KEY_SETTINGS[kind])
        return await self.state(kind)

    async def usable(self, kind: KeyKind) -> Key:
        """Give the key to call with. Calls on a rejected one risk a ban, so it is tried rarely."""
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
        """Raise KeyRejectedError if the key is to blame for a call that Riot refused."""
        held = await self._in_use(kind)
        if held.key != key or held.is_rejected:
            raise held.rejection()
        await self._probe(held, key, urgency)

    async def _probe(self, held: KeyInUse, key: Key, urgency: Urgency) -> None:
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
