"""Reads a player's match history, where Riot also lists strangers' games and ones it lacks."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from typing import Generic

from bot.riot.errors import WithheldError
from bot.riot.urgency import Urgency
from bot.services.games.matches import Found, Matches, UnpublishedGameError
from models.errors import ExplainedError, Reason, because
from models.league.platforms import platform_in
from models.records.record import R

MOST_MISSES = 20
_MISSES_BEFORE_NARROWING = 3


class Listing(Generic[R]):
    """Yields each game, or the error that says why Riot does not give it, newest first.

    `match_ids` are in order within each platform. Each one not yet stored costs a call.
    """

    def __init__(self, matches: Matches[R], match_ids: Iterable[str], urgency: Urgency) -> None:
        self.misses: list[Reason] = []  # why `played_by` passed over each game
        self._matches = matches
        self._waiting = list(match_ids)
        self._urgency = urgency
        self._fetched: dict[str, R | ExplainedError] = {}

    async def __aiter__(self) -> AsyncIterator[R | ExplainedError]:
        while self._waiting:
            self._waiting.remove(match_id := await self._newest())
            yield self._fetched.pop(match_id)

    async def played_by(
        self,
        puuid: str,
        why_unwanted: Callable[[R], Reason | None],
        wanted_ids: Callable[[], Awaitable[set[str]]] | None = None,
    ) -> AsyncIterator[Found[R]]:
        """Yields the player's own games. After a few misses, `wanted_ids` narrows the search."""
        note, is_latest = None, True
        async for game in self:
            if isinstance(game, ExplainedError):
                if is_latest and isinstance(game, UnpublishedGameError):
                    note = because("newer_game_unpublished")
                reason, is_latest = game.reason, False
            elif unwanted := why_unwanted(game):
                reason, is_latest = unwanted, False
            elif (slot := await self._matches.slot_of(game.match_id, puuid, self._urgency)) is None:
                reason = because("strangers_game")
            else:
                is_latest = False
                yield Found(game, slot, note)
                continue
            self.misses.append(reason)
            if len(self.misses) == MOST_MISSES:
                return
            if wanted_ids and len(self.misses) == _MISSES_BEFORE_NARROWING:
                wanted = await wanted_ids()
                self._waiting = [match_id for match_id in self._waiting if match_id in wanted]

    async def _newest(self) -> str:
        """Fetches each platform's first game, since numbers do not compare across platforms."""
        heads: dict[str, str] = {}
        for match_id in self._waiting:
            heads.setdefault(platform_in(match_id), match_id)
        await asyncio.gather(*map(self._fetch, set(heads.values()) - self._fetched.keys()))
        times = {
            match_id: self._matches.played_at(game)
            for match_id in heads.values()
            if not isinstance(game := self._fetched[match_id], ExplainedError)
        }
        # A game that Riot does not give has no time, so it keeps its place in the list.
        first = self._waiting[0]
        return max(times, key=times.__getitem__) if first in times else first

    async def _fetch(self, match_id: str) -> None:
        try:
            self._fetched[match_id] = await self._matches.match(match_id, self._urgency)
        except (UnpublishedGameError, WithheldError) as error:
            self._fetched[match_id] = error
