"""The Rift games that a player, a member or a team has played, newest first."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from functools import partial

from bot.riot.api import RiotApi, in_order
from bot.riot.urgency import Urgency
from bot.services.games.league import Games
from bot.services.games.listing import MOST_MISSES, Listing
from bot.services.games.matches import Found
from bot.services.games.players import Located
from bot.services.links import Links, LostAccountError
from bot.store.links import Account, LinkStore
from models.errors import ExplainedError
from models.league.modes import RIFT_QUEUES
from models.league.sides import Side
from models.records.eligibility import why_not_shown
from models.records.game import Game

_LISTED = 100
_STORED_GAMES_READ = 10
_LINK_SLACK_SECONDS = 600
_LONGEST_GAME_SECONDS = 2 * 3600


@dataclass
class History:
    """Each game that is not yet stored costs a call."""

    games: Games
    links: Links
    store: LinkStore
    riot: RiotApi

    async def of_player(self, player: Located, urgency: Urgency) -> AsyncIterator[Found[Game]]:
        listed = await self.riot.match_ids(*player, urgency.for_lookup(), count=_LISTED)
        listing = Listing(self.games, listed, urgency)
        on_rift = partial(self._rift_ids, player, urgency)
        async for found in listing.played_by(player.puuid, why_not_shown, on_rift):
            yield found

    async def of_member(
        self, accounts: Sequence[Account], urgency: Urgency
    ) -> AsyncIterator[Found[Game]]:
        """Merges the histories of all their accounts."""
        histories = [
            self.of_player(Located(account.puuid, account.platform), urgency)
            for account in await self._confirmed(accounts, urgency)
        ]
        heads = {history: head for history in histories if (head := await anext(history, None))}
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
        self, team: Sequence[Sequence[Account]], fewest: int, urgency: Urgency
    ) -> AsyncIterator[Found[Game]]:
        """Yields the games with at least `fewest` of the members on one side."""
        accounts = await self._confirmed([each for member in team for each in member], urgency)
        histories = await asyncio.gather(
            *(self.riot.match_ids(a.puuid, a.platform, urgency, count=_LISTED) for a in accounts)
        )
        players: dict[str, list[str]] = {}
        for account, history in zip(accounts, histories, strict=True):
            for match_id in history:
                players.setdefault(match_id, []).append(account.puuid)
        shared = [match_id for match_id, puuids in players.items() if len(puuids) >= fewest]
        misses = 0
        async for game in Listing(self.games, in_order(shared), urgency):
            if isinstance(game, Game) and (
                found := await self._on_one_side(game, players[game.match_id], fewest, urgency)
            ):
                yield found
            elif (misses := misses + 1) == MOST_MISSES:
                return

    async def stored_games(self, accounts: Sequence[Account]) -> list[Found[Game]]:
        """Returns the latest few that have a story. Makes no call."""
        each = _STORED_GAMES_READ // max(len(accounts), 1)
        stored = [
            Found(game, slot)
            for account in accounts
            for game, slot in await self.store.appearances(account, each)
            if not why_not_shown(game)
        ]
        return sorted(stored, key=lambda found: -found.game.started_at)

    async def game_at(self, player: Located, when: float, urgency: Urgency) -> Found[Game]:
        """Finds the game at the time in an OP.GG link, which may be its start or its end."""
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

    async def _rift_ids(self, player: Located, urgency: Urgency) -> set[str]:
        """Lists each Rift queue, which is cheaper than fetching a long run of other modes."""
        listed = partial(self.riot.match_ids, *player, urgency, count=_LISTED)
        return set().union(*await asyncio.gather(*(listed(queue=queue) for queue in RIFT_QUEUES)))

    async def _on_one_side(
        self, game: Game, puuids: list[str], fewest: int, urgency: Urgency
    ) -> Found[Game] | None:
        if why_not_shown(game):
            return None
        found = [await self.games.slot_of(game.match_id, puuid, urgency) for puuid in puuids]
        for side in Side:
            slots = [slot for slot in found if slot is not None and Side.of_slot(slot) is side]
            if len(slots) >= fewest:
                return Found(game, slots[0])
        return None

    async def _confirmed(self, accounts: Sequence[Account], urgency: Urgency) -> list[Account]:
        """Returns each player once. A lost account spoils nothing while there are others."""
        outcomes = await asyncio.gather(
            *(self.links.confirmed(account, urgency) for account in set(accounts)),
            return_exceptions=True,
        )
        known = {each.puuid: each for each in outcomes if isinstance(each, Account)}
        for each in outcomes:
            is_tolerable = known and isinstance(each, LostAccountError)
            if isinstance(each, BaseException) and not is_tolerable:
                raise each
        return sorted(known.values())
