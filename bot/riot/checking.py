"""Asks Riot whether a key works."""

import asyncio
import itertools
from collections import defaultdict

from bot.riot.api import account_request
from bot.riot.key import Key, KeyKind
from bot.riot.request import status_request
from bot.riot.transport import Transport
from bot.riot.urgency import INTERACTIVE_LOOKUP, Priority, Urgency

# Whether this player exists does not matter: only a good key gets a 200 or a 404.
_ANY_ACCOUNT = account_request("riftstory", "check")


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
