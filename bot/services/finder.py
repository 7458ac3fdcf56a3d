"""From what someone typed to the game they mean."""

from collections.abc import AsyncIterator
from typing import NamedTuple, TypeVar

from bot.riot.api import RiotApi
from bot.riot.urgency import Urgency
from bot.services.games import Games
from bot.services.locating import Located, locate
from bot.services.references import MatchReference, Reference
from models.errors import ExplainedError
from models.records.eligibility import RIFT_QUEUES, why_ineligible
from models.records.game import Game

T = TypeVar("T")

_HISTORY = 100
# After this many games of other modes, asking for each Rift queue's list is the cheaper way on.
_MISSES_BEFORE_FILTERING = 3
_MOST_MISSES = 20
_LINK_SLACK_SECONDS = 600
_LONGEST_GAME_SECONDS = 2 * 3600


NEWER_GAME_MISSING = (
    "Riot lists a newer game that it has not published. If that has just ended, ask again in a "
    "minute or two."
)


class Listed(NamedTuple):
    game: Game
    note: str | None = None  # why it may not be the game that was meant


class GameFinder:
    def __init__(self, games: Games, riot: RiotApi) -> None:
        self._games = games
        self._riot = riot

    async def find(self, reference: Reference, urgency: Urgency) -> MatchReference:
        if isinstance(reference, MatchReference):
            return await self._with_named_player(reference, urgency)
        player = await locate(self._riot, reference, urgency)
        if reference.around_ms is None:
            game, note = await nth_game(self.rift_games(player, urgency), reference.nth)
        else:
            game, note = await self._played_at(player, reference.around_ms / 1000, urgency), None
        slot = await self._games.slot_of(game.match_id, player.puuid, urgency)
        return MatchReference(game.match_id, slot, note=note)

    async def rift_games(self, player: Located, urgency: Urgency) -> AsyncIterator[Listed]:
        """Their eligible games, newest first. Each one not yet stored costs a call."""
        waiting = await self._riot.match_ids(*player, urgency.for_lookup(), count=_HISTORY)
        newest, note, misses = waiting[:1], None, 0
        while waiting and misses < _MOST_MISSES:
            game = await self._games.published(match_id := waiting.pop(0), urgency)
            if game is None and match_id in newest:
                note = NEWER_GAME_MISSING
            if game and not why_ineligible(game):
                yield Listed(game, note)
            elif (misses := misses + 1) == _MISSES_BEFORE_FILTERING:
                on_rift = await self._rift_ids(player, urgency)
                waiting = [match_id for match_id in waiting if match_id in on_rift]

    async def _with_named_player(self, match: MatchReference, urgency: Urgency) -> MatchReference:
        if match.player is None:
            return match
        await self._games.match(match.match_id, urgency)
        players = await self._games.participants(match.match_id)
        slots = {f"{player.name}-{player.tag}".casefold(): player.slot for player in players}
        return MatchReference(match.match_id, slots.get(match.player.casefold()))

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
            urgency.for_lookup(),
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
        f"Riot lists only {found} recent games on Summoner's Rift. Ask for one of those."
        if found
        else "Riot lists no recent games on Summoner's Rift. Other modes get no curve."
    )
