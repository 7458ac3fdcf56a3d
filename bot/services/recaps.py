"""Fetches the games for a recap, as many as the key allows within a minute or so."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass

from bot.riot.errors import KeyBusyError, RiotUnavailableError, WithheldError
from bot.riot.urgency import Priority, Urgency
from bot.runtime.clock import Clock
from bot.services.games.history import History
from bot.services.games.league import LostGameError
from bot.services.games.matches import Found, UnpublishedGameError
from bot.services.links import Links
from bot.services.stories import Stories
from bot.store.links import Account
from bot.store.pools import RosterStore
from models.errors import ExplainedError, Reason, because
from models.records.game import Game
from models.story.recap import Recap
from models.story.story import Story

MOST_GAMES = 20

_TOGETHER = 3
_PATIENT = Urgency(Priority.STORY, 30.0)
_LONGEST_SEARCH_SECONDS = 45
_PASSING = (KeyBusyError, RiotUnavailableError)
_NO_TIMELINE = (LostGameError, UnpublishedGameError, WithheldError)


@dataclass
class Recaps:
    stories: Stories
    history: History
    links: Links
    rosters: RosterStore
    clock: Clock

    async def of_member(self, accounts: Sequence[Account], count: int) -> Recap:
        games = self.history.of_member(accounts, _PATIENT, count)
        return await self._recap(games, count, because("nothing_to_recap"))

    async def of_roster(self, team: Sequence[Sequence[Account]], count: int) -> Recap:
        fewest = min(_TOGETHER, len(team))
        games = self.history.of_team(team, fewest, _PATIENT, count)
        return await self._recap(games, count, because("no_roster_games", fewest=fewest))

    async def roster_accounts(self, guild_id: int | None) -> list[list[Account]]:
        """Returns the accounts that each of the roster's members has linked in this server."""
        roster = await self.rosters.get(guild_id)
        if not roster:
            raise ExplainedError("no_roster_to_recap")
        team = [await self.links.shared(member_id, guild_id) for member_id in roster.values()]
        if not any(team):
            raise ExplainedError("roster_not_linked")
        return [accounts for accounts in team if accounts]

    async def _recap(self, games: AsyncIterator[Found[Game]], count: int, nothing: Reason) -> Recap:
        await self.stories.require_model()
        deadline = self.clock.now() + _LONGEST_SEARCH_SECONDS
        telling: list[asyncio.Task[Story | None]] = []
        troubles: list[ExplainedError] = []
        notes: list[Reason] = []

        async def tell(found: Found[Game]) -> Story | None:
            try:
                return await self.stories.tell(found, _PATIENT)
            except _PASSING as error:
                troubles.append(error)
            except _NO_TIMELINE:
                pass
            return None

        async def search() -> None:
            # Each timeline is asked for while the next match is, so a busy key leaves whole games.
            async for found in games:
                notes.extend(filter(None, [found.note]))
                telling.append(asyncio.create_task(tell(found)))
                if len(telling) == count:
                    break
                if self.clock.now() > deadline:
                    raise KeyBusyError(_LONGEST_SEARCH_SECONDS)

        try:
            try:
                await search()
            except _PASSING as error:
                troubles.append(error)
            stories = [story for story in await asyncio.gather(*telling) if story]
        finally:
            for task in telling:
                task.cancel()
            await asyncio.gather(*telling, return_exceptions=True)
        if not stories:
            raise troubles[0] if troubles else ExplainedError.of(nothing)
        return Recap(stories, troubles[0].reason if troubles else None, next(iter(notes), None))
