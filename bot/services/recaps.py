"""Fetches the games for a recap, as many as the key allows within a minute or so."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import NamedTuple

from bot.riot.errors import KeyBusyError, RiotUnavailableError, WithheldError
from bot.riot.urgency import Priority, Urgency
from bot.runtime.clock import Clock
from bot.services.champions import ChampionNames
from bot.services.games.finder import GameFinder, Viewer
from bot.services.games.history import History
from bot.services.games.league import Games, LostGameError, lacks_placements
from bot.services.games.lookup import Lookup
from bot.services.games.matches import Found, UnpublishedGameError
from bot.services.stories import Stories
from bot.store.links import Account, LinkStore
from bot.store.teams import TeamStore
from models.errors import ExplainedError, Reason
from models.league.modes import ARENA_QUEUES, RANKED_QUEUES, SWIFTPLAY_QUEUE
from models.records.game import Game
from models.story.recap import Recap, RecapGame, RecapKind, Run, is_rift, recap_game
from models.story.story import Story

MOST_GAMES = 20
QUEUE_FILTERS = (*RANKED_QUEUES, 400, SWIFTPLAY_QUEUE, 700, 450, ARENA_QUEUES[0])

_TOGETHER, _FRIENDS_TOGETHER = 3, 2
_MOST_FRIENDS = 8  # each account costs three calls before any game is fetched
_PATIENT = Urgency(Priority.STORY, 30.0)
_LONGEST_SEARCH_SECONDS = 45
_PASSING = (KeyBusyError, RiotUnavailableError)
_NOT_GIVEN = (LostGameError, UnpublishedGameError, WithheldError)


class RecapSubject(NamedTuple):
    """Whose games a recap is of."""

    accounts: list[Account]
    kind: RecapKind
    together: int = 0  # of a team, the fewest members who make a game the team's
    is_roster: bool = False


@dataclass
class Recaps:
    finder: GameFinder
    lookup: Lookup
    history: History
    games: Games
    stories: Stories
    names: ChampionNames
    links: LinkStore
    teams: TeamStore
    clock: Clock

    async def member(self, member_id: int, viewer: Viewer, share: bool = False) -> RecapSubject:
        """Takes a member. Only their own recap, unless they `share` it, is frank. Makes no call."""
        is_frank = member_id == viewer.user_id and not share
        kind = RecapKind.FRANK if is_frank else RecapKind.HIGHLIGHTS
        return RecapSubject(await self.finder.accounts_of(member_id, viewer), kind)

    async def team(self, guild_id: int | None) -> RecapSubject:
        """Takes the server's roster, or with none all who have linked there. Makes no call."""
        roster = await self.teams.get(guild_id, None)
        member_ids = [place.member_id for place in roster.values() if place.member_id]
        if not (is_roster := bool(member_ids)):
            member_ids = await self.links.members(guild_id) if guild_id else []
            if len(member_ids) < _FRIENDS_TOGETHER:
                raise ExplainedError("no_roster_to_recap")
            if len(member_ids) > _MOST_FRIENDS:
                raise ExplainedError("too_many_to_recap", limit=_MOST_FRIENDS)
        linked = [own for each in member_ids if (own := await self.links.accounts(each, guild_id))]
        if not linked:
            raise ExplainedError("roster_not_linked")
        # A roster with one linked member is that member, whose bad games are not for the channel.
        kind = RecapKind.TEAM if len(linked) > 1 else RecapKind.HIGHLIGHTS
        together = min(_TOGETHER if is_roster else _FRIENDS_TOGETHER, len(linked))
        return RecapSubject([each for own in linked for each in own], kind, together, is_roster)

    async def recap(self, subject: RecapSubject, count: int, queue: int = 0) -> Recap:
        deadline = self.clock.now() + _LONGEST_SEARCH_SECONDS
        games = await self._games(subject, count, queue)
        telling: list[asyncio.Task[RecapGame | None]] = []
        troubles: list[ExplainedError] = []
        note: Reason | None = None
        try:
            try:
                # A timeline is asked for beside the next match, so a busy key leaves whole games.
                async for found in games:
                    note = note or found.note
                    telling.append(asyncio.create_task(self._tell(found, troubles)))
                    if len(telling) == count:
                        break
                    if self.clock.now() > deadline:
                        raise KeyBusyError(_LONGEST_SEARCH_SECONDS)
            except _PASSING as error:
                troubles.append(error)
            played = list(filter(None, await asyncio.gather(*telling)))
        finally:
            for task in telling:
                task.cancel()
            await asyncio.gather(*telling, return_exceptions=True)
        if not played:
            raise troubles[0] if troubles else _no_games(subject, queue)
        return Recap(Run(played), subject.kind, troubles[0].reason if troubles else None, note)

    async def _games(
        self, subject: RecapSubject, count: int, queue: int
    ) -> AsyncIterator[Found[Game]]:
        queues = ARENA_QUEUES if queue in ARENA_QUEUES else [queue] if queue else []
        lists = await self.lookup.linked(subject.accounts, _PATIENT, queues)
        if subject.together:
            return self.history.of_team(lists, subject.together, _PATIENT, count)
        return self.history.of_person(lists, _PATIENT, count, any_mode=True)

    async def _tell(self, found: Found[Game], troubles: list[ExplainedError]) -> RecapGame | None:
        """Works out one game's part. Of the other modes, none needs a timeline."""
        game, slot, told = found.game, found.slot, None
        assert slot is not None  # a history gives only games that they played in
        try:
            game = await self.games.add_placements(game, _PATIENT)
            told = await self.stories.tell(found, _PATIENT) if is_rift(game) else None
        except _PASSING as error:
            troubles.append(error)
        except _NOT_GIVEN:
            pass
        if lacks_placements(game):
            return None
        story = told if isinstance(told, Story) else None
        return recap_game(game, slot, self.names.current, story)


def _no_games(subject: RecapSubject, queue: int) -> ExplainedError:
    if subject.together:
        code = "no_roster_games" if subject.is_roster else "no_games_together"
        return ExplainedError(code, fewest=subject.together)
    return ExplainedError("nothing_in_queue" if queue else "nothing_to_recap")
