"""Reads a player's match history, where Riot also lists strangers' games and ones it lacks."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Generic

from bot.riot.errors import WithheldError
from bot.riot.urgency import IF_ROOM, Urgency
from bot.services.games.matches import Found, Matches, UnpublishedGameError
from models.errors import ExplainedError, Reason, because
from models.league.platforms import platform_in
from models.records.record import R

MOST_MISSES = 20
_AT_ONCE = 5  # more would spend a busy key on matches whose timelines it then lacks


class Listing(Generic[R]):
    """Yields each game, or the error that says why Riot does not give it, newest first.

    `match_ids` are in order within each platform. Each one not yet stored costs a call.
    While the key has room, the `wanted` games are fetched several at a time.
    """

    def __init__(
        self, matches: Matches[R], match_ids: Iterable[str], urgency: Urgency, wanted: int = 1
    ) -> None:
        self._wanted = wanted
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
        ids_like: Callable[[R], Awaitable[list[str]]] | None = None,
    ) -> AsyncIterator[Found[R]]:
        """Yields the player's own games. `ids_like` lists more of an unwanted game's kind."""
        note, is_latest, none_found = None, True, True
        async for game in self:
            if isinstance(game, ExplainedError):
                if is_latest and isinstance(game, UnpublishedGameError):
                    note = because("newer_game_unpublished")
                elif none_found and isinstance(game, WithheldError):
                    note = note or because("newer_game_withheld")
                reason, is_latest = game.reason, False
            elif unwanted := why_unwanted(game):
                reason, is_latest = unwanted, False
                if ids_like and self._waiting:
                    alike = set(await ids_like(game))
                    self._waiting = [each for each in self._waiting if each not in alike]
            elif (slot := await self._matches.slot_of(game.match_id, puuid, self._urgency)) is None:
                reason = because("strangers_game")
            else:
                is_latest = none_found = False
                self._wanted -= 1
                yield Found(game, slot, note)
                continue
            self.misses.append(reason)
            if len(self.misses) == MOST_MISSES:
                return

    async def _newest(self) -> str:
        """Fetches each platform's first game, since numbers do not compare across platforms."""
        heads: dict[str, str] = {}
        for match_id in self._waiting:
            heads.setdefault(platform_in(match_id), match_id)
        if due := set(heads.values()) - self._fetched.keys():
            soon = set(self._waiting[: max(0, min(self._wanted, _AT_ONCE))]) - self._fetched.keys()
            await asyncio.gather(*map(self._fetch, due), *map(self._fetch_early, soon - due))
        times = {
            match_id: self._matches.played_at(game)
            for match_id in heads.values()
            if not isinstance(game := self._fetched[match_id], ExplainedError)
        }
        # A game that Riot does not give has no time, so it keeps its place in the list.
        first = self._waiting[0]
        return max(times, key=times.__getitem__) if first in times else first

    async def _fetch_early(self, match_id: str) -> None:
        with suppress(ExplainedError):  # it is asked for again in its turn
            await self._fetch(match_id, IF_ROOM)

    async def _fetch(self, match_id: str, urgency: Urgency | None = None) -> None:
        try:
            self._fetched[match_id] = await self._matches.match(match_id, urgency or self._urgency)
        except (UnpublishedGameError, WithheldError) as error:
            self._fetched[match_id] = error
