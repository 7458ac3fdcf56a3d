"""From a Riot ID or a linked account to the player's list of games, in few round trips."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeVar

from bot.parsing.references import PlayerReference, other_reading
from bot.riot.api import RiotApi, in_order
from bot.riot.errors import KeyBusyError, RiotUnavailableError
from bot.riot.urgency import Urgency
from bot.runtime.clock import Clock
from bot.services.games.players import EVERY_ROUTE, Located, account_of, listed_on, region_of
from bot.services.links import Links, LostAccountError
from bot.store.links import Account
from bot.store.participants import ParticipantStore
from models.errors import ExplainedError
from models.league.platforms import PLATFORMS, match_route

T = TypeVar("T")

LISTED = 100

_CHECK_MAY_LAG_SECONDS = 1.5


class Played(NamedTuple):
    """The ids of a player's latest games."""

    puuid: str
    platforms: tuple[str, ...]  # where they were listed: on every route, if Riot gives no region
    match_ids: list[str]


class _Answer(NamedTuple):
    """Who Riot says that a player is."""

    puuid: str
    platform: str | None


@dataclass
class Lookup:
    """Lists a known player's games at once, and asks Riot who they are meanwhile.

    So a rename, a move or another key is noticed every time, and only then costs a round trip.
    A player is known by a link or a stored game: nothing is kept for this alone.
    """

    riot: RiotApi
    links: Links
    participants: ParticipantStore
    clock: Clock

    async def typed(
        self, typed: PlayerReference, urgency: Urgency
    ) -> tuple[Played, PlayerReference]:
        """Lists a player's games, and says which reading of what was typed led to them."""
        urgency = urgency.for_lookup()
        known, meant = await self._known(typed)
        region = partial(region_of, self.riot, urgency=urgency)

        async def known_region() -> str | None:
            return await region(known.puuid) if known and not meant.platform else None

        async def check() -> _Answer:
            nonlocal meant
            async with _meanwhile(known_region()) as early:
                before = meant
                account, meant = await account_of(self.riot, typed, urgency)
                is_as_known = known and known.puuid == account.puuid and meant == before
                platform = meant.platform or await (early if is_as_known else region(account.puuid))
                return _Answer(account.puuid, platform)

        played = await self._played(known, check(), urgency)
        if not played.match_ids and meant.platform:
            name = PLATFORMS.get(meant.platform, meant.platform)
            raise ExplainedError("no_games_in_region", region=name)
        if not played.match_ids and len(played.platforms) > 1:
            raise ExplainedError("player_without_region")
        return played, meant

    async def linked(
        self, accounts: Sequence[Account], urgency: Urgency, queues: Sequence[int] = ()
    ) -> list[Played]:
        """Lists each player's games, of the `queues` if any are given.

        A lost account spoils nothing while there are others.
        """
        outcomes = await asyncio.gather(
            *(self._of_account(account, urgency) for account in sorted(set(accounts))),
            return_exceptions=True,
        )
        lists = list({each.puuid: each for each in outcomes if isinstance(each, Played)}.values())
        for each in outcomes:
            is_tolerable = lists and isinstance(each, LostAccountError)
            if isinstance(each, BaseException) and not is_tolerable:
                raise each
        if not queues:
            return lists
        return await asyncio.gather(*(self._narrowed(each, queues, urgency) for each in lists))

    async def _narrowed(self, played: Played, queues: Sequence[int], urgency: Urgency) -> Played:
        """Has Riot pick out the queues' games, so that no other is fetched."""
        ask = partial(self.riot.match_ids, played.puuid, urgency=urgency, count=LISTED)
        lists = [await listed_on(played.platforms, partial(ask, queue=q)) for q in queues]
        return played._replace(match_ids=in_order(each for ids in lists for each in ids))

    async def _of_account(self, account: Account, urgency: Urgency) -> Played:
        async def check() -> _Answer:
            confirmed, is_placed = await self.links.confirm(account, urgency)
            return _Answer(confirmed.puuid, confirmed.platform if is_placed else None)

        known = Located(account.puuid, account.platform)
        return await self._played(known, check(), urgency.for_lookup())

    async def _known(self, typed: PlayerReference) -> tuple[Located | None, PlayerReference]:
        for reading in filter(None, (typed, other_reading(typed))):
            if found := await self.participants.last_seen(reading.name, reading.tag):
                puuid, platform = found
                return Located(puuid, reading.platform or platform), reading
        return None, typed

    async def _played(
        self, known: Located | None, check: Coroutine[Any, Any, _Answer], urgency: Urgency
    ) -> Played:
        ask = partial(self.riot.match_ids, urgency=urgency, count=LISTED)
        if known is None:
            return await _listed(await check, ask)
        async with _meanwhile(check) as answer, _meanwhile(ask(*known)) as early:
            await asyncio.wait([early])
            if early.exception():
                # A PUUID from another key, perhaps, which the check mends.
                player = await answer
            else:
                player = await self._unless_it_fails(answer) or _Answer(*known)

            def ask_once(puuid: str, platform: str) -> Awaitable[list[str]]:
                is_asked = (puuid, match_route(platform)) == (known[0], match_route(known[1]))
                return early if is_asked else ask(puuid, platform)

            return await _listed(player, ask_once)

    async def _unless_it_fails(self, answer: asyncio.Task[_Answer]) -> _Answer | None:
        """Gives up on an account API that is down, busy or slow: what is known will do."""
        async with _meanwhile(self.clock.sleep(_CHECK_MAY_LAG_SECONDS)) as timer:
            await asyncio.wait([answer, timer], return_when=asyncio.FIRST_COMPLETED)
        if not answer.done() or isinstance(answer.exception(), RiotUnavailableError | KeyBusyError):
            return None
        return answer.result()


async def _listed(player: _Answer, ask: Callable[[str, str], Awaitable[list[str]]]) -> Played:
    platforms = (player.platform,) if player.platform else EVERY_ROUTE
    return Played(player.puuid, platforms, await listed_on(platforms, partial(ask, player.puuid)))


@asynccontextmanager
async def _meanwhile(work: Coroutine[Any, Any, T]) -> AsyncIterator[asyncio.Task[T]]:
    """Runs work beside the block. If the block does not await it, its outcome is dropped."""
    task = asyncio.create_task(work)
    try:
        yield task
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
