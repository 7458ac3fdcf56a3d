"""From lists of match ids to the games that a person or a team played, newest first."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass

from bot.parsing.references import PlayerReference
from bot.riot.api import RiotApi, in_order
from bot.riot.urgency import Urgency
from bot.services.games.league import Games, lacks_placements
from bot.services.games.listing import MOST_MISSES, Listing
from bot.services.games.lookup import LISTED, Played
from bot.services.games.matches import Found
from bot.services.games.players import locate
from bot.store.links import Account, LinkStore
from models.errors import ExplainedError, because
from models.league.modes import RIFT_QUEUES
from models.league.platforms import platform_in
from models.records.eligibility import why_not_rift, why_not_shown
from models.records.game import Game
from models.story.result import teams_of

_STORED_GAMES_READ = 10
_LINK_SLACK_SECONDS = 600
_LONGEST_GAME_SECONDS = 2 * 3600


@dataclass
class History:
    """Loads the games on players' lists. Each that is not yet stored costs a call."""

    games: Games
    store: LinkStore
    riot: RiotApi

    async def of_person(
        self, lists: Sequence[Played], urgency: Urgency, wanted: int = 1, any_mode: bool = False
    ) -> AsyncIterator[Found[Game]]:
        """Merges the games of one person's accounts: those on the Rift, unless `any_mode`."""
        histories = [self._of_player(played, urgency, wanted, any_mode) for played in lists]
        firsts = await asyncio.gather(*(anext(history, None) for history in histories))
        heads = {history: head for history, head in zip(histories, firsts, strict=True) if head}
        seen = set()  # a member may have linked two players of one game
        while heads:
            history = max(heads, key=lambda each: heads[each].game.started_at)
            found = heads.pop(history)
            if found.game.match_id not in seen:
                seen.add(found.game.match_id)
                yield found
            if following := await anext(history, None):
                heads[history] = following

    async def of_team(
        self, lists: Sequence[Played], fewest: int, urgency: Urgency, wanted: int = 1
    ) -> AsyncIterator[Found[Game]]:
        """Yields the games of any mode with at least `fewest` of the members on one team."""
        players: dict[str, list[str]] = {}
        for played in lists:
            for match_id in played.match_ids:
                players.setdefault(match_id, []).append(played.puuid)
        shared = [match_id for match_id, puuids in players.items() if len(puuids) >= fewest]
        misses = 0
        async for game in Listing(self.games, in_order(shared), urgency, wanted):
            if isinstance(game, Game) and (
                found := await self._on_one_team(game, players[game.match_id], fewest, urgency)
            ):
                yield found
            elif (misses := misses + 1) == MOST_MISSES:
                return

    async def stored_games(self, accounts: Sequence[Account]) -> list[Found[Game]]:
        """Returns the latest few that can be shown, in any mode. Makes no call."""
        each = _STORED_GAMES_READ // max(len(accounts), 1)
        stored = [
            Found(game, slot)
            for account in accounts
            for game, slot in await self.store.appearances(account, each)
            if not why_not_shown(game) and not lacks_placements(game)
        ]
        return sorted(stored, key=lambda found: -found.game.started_at)

    async def game_at(self, typed: PlayerReference, when: float, urgency: Urgency) -> Found[Game]:
        """Finds the game at the time in an OP.GG link, which may be its start or its end."""
        player, _ = await locate(self.riot, typed, urgency)
        listed = await self.riot.match_ids(
            *player,
            urgency.for_lookup(),
            count=6,
            start_time=when - _LONGEST_GAME_SECONDS,
            end_time=when + _LONGEST_GAME_SECONDS / 2,
        )
        games = [g async for g in Listing(self.games, listed, urgency) if isinstance(g, Game)]

        def distance(game: Game) -> float:
            return abs(when - game.started_at - game.duration_s / 2) - game.duration_s / 2

        for game in sorted(games, key=distance):
            if distance(game) > _LINK_SLACK_SECONDS:
                break
            if why_not_shown(game):  # which is explained when it is told
                return Found(game)
            if (slot := await self.games.slot_of(game.match_id, player.puuid, urgency)) is not None:
                return Found(game, slot)
        raise ExplainedError("no_game_at_that_time")

    async def _of_player(
        self, played: Played, urgency: Urgency, wanted: int, any_mode: bool
    ) -> AsyncIterator[Found[Game]]:
        listing, skipped = Listing(self.games, played.match_ids, urgency, wanted), None

        async def ids_like(game: Game) -> list[str]:
            nonlocal skipped
            if not why_not_shown(game):
                skipped = because("other_games_skipped")
            elif any_mode and not game.is_custom:  # a remake says nothing of its queue's others
                return []
            return await self._ids_of_its_mode(played, urgency, game)

        why_unwanted = why_not_shown if any_mode else why_not_rift
        async for found in listing.played_by(played.puuid, why_unwanted, ids_like):
            yield found._replace(note=found.note or skipped)

    async def _ids_of_its_mode(self, played: Played, urgency: Urgency, game: Game) -> list[str]:
        """Lists an unwanted game's queue, so that one call passes over a whole run of them."""
        if game.queue is None or game.queue in RIFT_QUEUES:  # a remake, say
            return []
        platform = platform_in(game.match_id)
        return await self.riot.match_ids(
            played.puuid, platform, urgency, count=LISTED, queue=game.queue
        )

    async def _on_one_team(
        self, game: Game, puuids: list[str], fewest: int, urgency: Urgency
    ) -> Found[Game] | None:
        if why_not_shown(game):
            return None
        found = [await self.games.slot_of(game.match_id, puuid, urgency) for puuid in puuids]
        for team in teams_of(game):
            slots = [slot for slot in team.slots if slot in found]
            if len(slots) >= fewest:
                return Found(game, slots[0])
        return None
