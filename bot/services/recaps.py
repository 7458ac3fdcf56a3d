"""Fetches the games for a recap, as many as the key allows within a minute or so."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.riot.errors import KeyBusyError, RiotUnavailableError, WithheldError
from bot.riot.urgency import Priority, Urgency
from bot.runtime.clock import Clock
from bot.services.games.history import History
from bot.services.games.league import LostGameError, lacks_placements
from bot.services.games.matches import Found, UnpublishedGameError
from bot.services.links import Links
from bot.services.stories import Stories
from bot.store.links import Account
from bot.store.pools import RosterStore
from models.errors import ExplainedError, Reason, because
from models.league.modes import ARENA_QUEUES, RANKED_QUEUES, SWIFTPLAY_QUEUE
from models.records.game import Game
from models.story.recap import Recap, RecapGame, Run, is_rift, recap_game

MOST_GAMES = 20
QUEUE_FILTERS = (*RANKED_QUEUES, 400, SWIFTPLAY_QUEUE, 700, 450, ARENA_QUEUES[0])

_TOGETHER, _FRIENDS_TOGETHER = 3, 2
_MOST_FRIENDS = 8  # each account costs three calls before any game is fetched
_PATIENT = Urgency(Priority.STORY, 30.0)
_LONGEST_SEARCH_SECONDS = 45
_PASSING = (KeyBusyError, RiotUnavailableError)
_NOT_GIVEN = (LostGameError, UnpublishedGameError, WithheldError)


class Teammates(NamedTuple):
    members: list[list[Account]]  # the accounts that each has linked in the server
    is_roster: bool


@dataclass
class Recaps:
    stories: Stories
    history: History
    links: Links
    rosters: RosterStore
    clock: Clock

    async def of_member(self, accounts: Sequence[Account], count: int, queue: int = 0) -> Recap:
        games = self.history.of_member(accounts, _PATIENT, count, _queues_like(queue))
        nothing = because("nothing_in_queue" if queue else "nothing_to_recap")
        return await self._recap(games, count, nothing)

    async def of_team(self, team: Teammates, count: int, queue: int = 0) -> Recap:
        fewest = min(_TOGETHER if team.is_roster else _FRIENDS_TOGETHER, len(team.members))
        games = self.history.of_team(team.members, fewest, _PATIENT, count, _queues_like(queue))
        nothing = "no_roster_games" if team.is_roster else "no_games_together"
        return await self._recap(games, count, because(nothing, fewest=fewest))

    async def team_of(self, guild_id: int | None) -> Teammates:
        """Takes the server's roster, or with none all who have linked there. Makes no call."""
        member_ids = list((await self.rosters.get(guild_id)).values())
        if not (is_roster := bool(member_ids)):
            member_ids = await self.links.store.members(guild_id) if guild_id else []
            if len(member_ids) < _FRIENDS_TOGETHER:
                raise ExplainedError("no_roster_to_recap")
            if len(member_ids) > _MOST_FRIENDS:
                raise ExplainedError("too_many_to_recap", limit=_MOST_FRIENDS)
        members = [await self.links.shared(member_id, guild_id) for member_id in member_ids]
        if not any(members):
            raise ExplainedError("roster_not_linked")
        return Teammates([accounts for accounts in members if accounts], is_roster)

    async def _recap(self, games: AsyncIterator[Found[Game]], count: int, nothing: Reason) -> Recap:
        deadline = self.clock.now() + _LONGEST_SEARCH_SECONDS
        telling: list[asyncio.Task[RecapGame | None]] = []
        troubles: list[ExplainedError] = []
        notes: list[Reason] = []

        async def search() -> None:
            # Each timeline is asked for while the next match is, so a busy key leaves whole games.
            async for found in games:
                notes.extend(filter(None, [found.note]))
                telling.append(asyncio.create_task(self._tell(found, troubles)))
                if len(telling) == count:
                    break
                if self.clock.now() > deadline:
                    raise KeyBusyError(_LONGEST_SEARCH_SECONDS)

        try:
            try:
                await search()
            except _PASSING as error:
                troubles.append(error)
            played = list(filter(None, await asyncio.gather(*telling)))
        finally:
            for task in telling:
                task.cancel()
            await asyncio.gather(*telling, return_exceptions=True)
        if not played:
            raise troubles[0] if troubles else ExplainedError.of(nothing)
        return Recap(Run(played), troubles[0].reason if troubles else None, next(iter(notes), None))

    async def _tell(self, found: Found[Game], troubles: list[ExplainedError]) -> RecapGame | None:
        """Works out one game's part. Of the other modes, none needs a timeline."""
        game, slot, story = found.game, found.slot, None
        assert slot is not None  # a history gives only games that they played in
        try:
            game = await self.stories.games.add_placements(game, _PATIENT)
            story = await self.stories.tell(found, _PATIENT) if is_rift(game) else None
        except _PASSING as error:
            troubles.append(error)
        except _NOT_GIVEN:
            pass
        if lacks_placements(game):
            return None
        return recap_game(game, slot, self.stories.names.current, story)


def _queues_like(queue: int) -> Sequence[int]:
    return ARENA_QUEUES if queue in ARENA_QUEUES else [queue] if queue else []
