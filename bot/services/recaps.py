"""Fetches the games for a recap, as many as the key allows within a minute or so."""

import asyncio
from collections.abc import AsyncIterator, Sequence

from bot.riot.errors import KeyBusyError, RiotUnavailableError, WithheldError
from bot.riot.urgency import Priority, Urgency
from bot.services.games.history import Appearance, games_of, games_together
from bot.services.games.league import LostGameError
from bot.services.games.matches import UnpublishedGameError
from bot.services.stories import story_of
from bot.startup.app import App
from bot.store.links import Account
from models.errors import ExplainedError, Reason, because
from models.story.recap import Recap
from models.story.story import Story

MOST_GAMES = 20

_TOGETHER = 3
_PATIENT = Urgency(Priority.STORY, 30.0)
_LONGEST_SEARCH_SECONDS = 45
_PASSING = (KeyBusyError, RiotUnavailableError)
_NO_TIMELINE = (LostGameError, UnpublishedGameError, WithheldError)


async def member_recap(app: App, accounts: Sequence[Account], count: int) -> Recap:
    nothing = because("nothing_to_recap")
    return await _recap(app, games_of(app, accounts, _PATIENT), count, nothing)


async def roster_accounts(app: App, guild_id: int | None) -> list[list[Account]]:
    """The accounts that each of the roster's members has linked in this server."""
    roster = await app.drafts.pools.roster(guild_id)
    if not roster:
        raise ExplainedError("no_roster_to_recap")
    team = [await app.links.shared(member_id, guild_id) for member_id in roster.values()]
    if not any(team):
        raise ExplainedError("roster_not_linked")
    return [accounts for accounts in team if accounts]


async def roster_recap(app: App, team: Sequence[Sequence[Account]], count: int) -> Recap:
    fewest = min(_TOGETHER, len(team))
    nothing = because("no_roster_games", fewest=fewest)
    return await _recap(app, games_together(app, team, fewest, _PATIENT), count, nothing)


async def _recap(app: App, games: AsyncIterator[Appearance], count: int, nothing: Reason) -> Recap:
    await app.models.usable("winchance")  # before any call is spent
    deadline = app.clock.now() + _LONGEST_SEARCH_SECONDS
    telling: list[asyncio.Task[Story | None]] = []
    troubles: list[ExplainedError] = []

    async def tell(appearance: Appearance) -> Story | None:
        try:
            return await story_of(app, appearance.reference, _PATIENT)
        except _PASSING as error:
            troubles.append(error)
        except _NO_TIMELINE:
            pass
        return None

    async def search() -> None:
        # Each timeline is asked for while the next match is, so a busy key leaves whole games.
        async for appearance in games:
            telling.append(asyncio.create_task(tell(appearance)))
            if len(telling) == count:
                break
            if app.clock.now() > deadline:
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
    return Recap(stories, troubles[0].reason if troubles else None)
