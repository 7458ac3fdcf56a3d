"""From what someone typed to the game they mean."""

from collections.abc import AsyncIterator
from typing import NamedTuple, TypeVar

from bot.riot.api import RiotApi
from bot.riot.errors import NotFoundError
from bot.riot.key import KeyKind
from bot.riot.urgency import Priority, Urgency
from bot.services.games import Games
from bot.services.references import MatchReference, PlayerReference, Reference
from models.errors import ExplainedError
from models.records.eligibility import RIFT_QUEUES
from models.records.game import Game

T = TypeVar("T")

_HISTORY = 100
# After this many games of other modes, asking for each Rift queue's list is the cheaper way on.
_MISSES_BEFORE_FILTERING = 3
_MOST_MISSES = 20
_LINK_SLACK_SECONDS = 600
_LONGEST_GAME_SECONDS = 2 * 3600


class Located(NamedTuple):
    puuid: str
    platform: str


class GameFinder:
    def __init__(self, games: Games, riot: RiotApi) -> None:
        self._games = games
        self._riot = riot

    async def find(
        self, reference: Reference, default_platform: str | None, urgency: Urgency
    ) -> MatchReference:
        if isinstance(reference, MatchReference):
            return reference
        player = await self.locate(reference, default_platform, urgency)
        if reference.around_ms is None:
            game = await nth_game(self.rift_games(player, urgency), reference.nth)
        else:
            game = await self._played_at(player, reference.around_ms / 1000, urgency)
        slot = await self._games.slot_of(game.match_id, player.puuid, urgency)
        return MatchReference(game.match_id, slot)

    async def locate(
        self, player: PlayerReference, default_platform: str | None, urgency: Urgency
    ) -> Located:
        return await locate(self._riot, player, default_platform, urgency, KeyKind.LEAGUE)

    async def rift_games(self, player: Located, urgency: Urgency) -> AsyncIterator[Game]:
        """Their eligible games, newest first. Each one not yet stored costs a call."""
        waiting = await self._riot.match_ids(*player, _as_lookup(urgency), count=_HISTORY)
        misses = 0
        while waiting and misses < _MOST_MISSES:
            if game := await self._games.eligible(waiting.pop(0), urgency):
                yield game
            elif (misses := misses + 1) == _MISSES_BEFORE_FILTERING:
                on_rift = await self._rift_ids(player, urgency)
                waiting = [match_id for match_id in waiting if match_id in on_rift]

    async def _rift_ids(self, player: Located, urgency: Urgency) -> set[str]:
        return {
            match_id
            for queue in RIFT_QUEUES
            for match_id in await self._riot.match_ids(
                *player, urgency, count=_HISTORY, queue=queue
            )
        }

    async def _played_at(self, player: Located, when: float, urgency: Urgency) -> Game:
        """OP.GG's links give a time, which may be the game's start or its end."""
        listed = await self._riot.match_ids(
            *player,
            _as_lookup(urgency),
            count=6,
            start_time=when - _LONGEST_GAME_SECONDS,
            end_time=when + _LONGEST_GAME_SECONDS / 2,
        )
        games = [game for each in listed if (game := await self._games.published(each, urgency))]

        def distance(game: Game) -> float:
            return abs(when - game.started_at - game.duration_s / 2) - game.duration_s / 2

        nearest = min(games, key=distance, default=None)
        if nearest is None or distance(nearest) > _LINK_SLACK_SECONDS:
            raise ExplainedError(
                "That player has no published game at the time in that link. "
                "Give their Riot ID or the match id instead."
            )
        return nearest


async def nth_game(games: AsyncIterator[T], nth: int) -> T:
    found = 0
    async for game in games:
        if (found := found + 1) == nth:
            return game
    raise ExplainedError(
        f"Riot lists only {found} recent games on Summoner's Rift. Ask for a later one."
        if found
        else "Riot lists no recent games on Summoner's Rift. Other modes get no curve."
    )


async def locate(
    riot: RiotApi, player: PlayerReference, default: str | None, urgency: Urgency, kind: KeyKind
) -> Located:
    lookup = _as_lookup(urgency)
    puuid = (await riot.account(player.name, player.tag, lookup, kind=kind)).puuid
    return Located(puuid, player.platform or await platform_or(default, riot, puuid, lookup, kind))


async def platform_or(
    default: str | None, riot: RiotApi, puuid: str, urgency: Urgency, kind: KeyKind = KeyKind.LEAGUE
) -> str:
    try:
        return await riot.platform_of(puuid, urgency, kind=kind)
    except NotFoundError:
        if default is None:
            raise ExplainedError(
                "Riot does not say which region that player is in. Give a link to their profile."
            ) from None
        return default


def _as_lookup(urgency: Urgency) -> Urgency:
    """Someone is waiting for an interactive look-up, so it goes first."""
    return urgency if urgency.max_wait is None else Urgency(Priority.LOOKUP, urgency.max_wait)
