"""From what someone typed to the game they mean."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial
from typing import TypeVar

from bot.parsing.references import MatchReference, Reference
from bot.riot.api import RiotApi
from bot.riot.urgency import Urgency
from bot.services.games.league import Games
from bot.services.games.listing import Listed, Listing
from bot.services.games.players import Located, locate
from models.errors import ExplainedError
from models.records.eligibility import RIFT_QUEUES, why_ineligible
from models.records.game import Game

T = TypeVar("T")

_HISTORY = 100
_LINK_SLACK_SECONDS = 600
_LONGEST_GAME_SECONDS = 2 * 3600


class GameFinder:
    def __init__(self, games: Games, riot: RiotApi) -> None:
        self._games = games
        self._riot = riot

    async def find(self, reference: Reference, urgency: Urgency) -> MatchReference:
        if isinstance(reference, MatchReference):
            return await self._games.with_named_player(reference, urgency)
        player, meant = await locate(self._riot, reference, urgency)
        if meant.around_ms is not None:
            return await self._played_at(player, meant.around_ms / 1000, urgency)
        game, slot, note = await nth_game(self.rift_games(player, urgency), meant.nth)
        return MatchReference(game.match_id, slot, note=note)

    async def rift_games(self, player: Located, urgency: Urgency) -> AsyncIterator[Listed[Game]]:
        """Their eligible games, newest first. Each one not yet stored costs a call."""
        listed = await self._riot.match_ids(*player, urgency.for_lookup(), count=_HISTORY)
        listing = Listing(self._games, listed, urgency)
        on_rift = partial(self._rift_ids, player, urgency)
        async for each in listing.played_by(player.puuid, why_ineligible, on_rift):
            yield each

    async def _rift_ids(self, player: Located, urgency: Urgency) -> set[str]:
        """Lists each Rift queue, which is cheaper than fetching a long run of other modes."""
        listed = partial(self._riot.match_ids, *player, urgency, count=_HISTORY)
        return set().union(*await asyncio.gather(*(listed(queue=queue) for queue in RIFT_QUEUES)))

    async def _played_at(self, player: Located, when: float, urgency: Urgency) -> MatchReference:
        """OP.GG's links give a time, which may be the game's start or its end."""
        listed = await self._riot.match_ids(
            *player,
            urgency.for_lookup(),
            count=6,
            start_time=when - _LONGEST_GAME_SECONDS,
            end_time=when + _LONGEST_GAME_SECONDS / 2,
        )
        listing = Listing(self._games, listed, urgency)
        games = [game async for game in listing if isinstance(game, Game)]

        def distance(game: Game) -> float:
            return abs(when - game.started_at - game.duration_s / 2) - game.duration_s / 2

        for game in sorted(games, key=distance):
            if distance(game) > _LINK_SLACK_SECONDS:
                break
            if why_ineligible(game):  # which is explained when it is told
                return MatchReference(game.match_id)
            if (
                slot := await self._games.slot_of(game.match_id, player.puuid, urgency)
            ) is not None:
                return MatchReference(game.match_id, slot)
        raise ExplainedError(
            "That player has no published game at the time in that link. "
            "Give their Riot ID or the match id instead."
        )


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
