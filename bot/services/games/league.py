"""League games, and their timelines."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from functools import cached_property

from bot.riot.errors import NotFoundError
from bot.riot.urgency import Urgency
from bot.services.games.matches import Matches, UnpublishedGameError, read_reply
from models.errors import ExplainedError
from models.records.eligibility import CUSTOM_QUEUES, require_eligible
from models.records.game import Game
from models.records.riot_match import Participant, read_match
from models.records.riot_timeline import read_timeline

_PUBLISHED_WITHIN_SECONDS = 3 * 3600
_TIMELINES_KEPT_SECONDS = 360 * 86_400
_ASK_AGAIN_AFTER_SECONDS = 300
_TIMELINES_AT_ONCE = 24  # each is about 1 MB until it is read


class LostGameError(ExplainedError):
    """Riot does not have it, and never will."""


class Games(Matches[Game]):
    record_type = Game
    not_found = (
        "Riot has no match {match_id}. If it has just ended, it is not published yet: try again in "
        "a minute or two. Otherwise check the id and region. Custom games are never published, and "
        "matches expire after two years."
    )

    async def with_timeline(self, match_id: str, urgency: Urgency) -> Game:
        """An eligible game and its timeline. No timeline call is spent on any other game."""

        async def get() -> Game:
            game = await self.stored(match_id)
            if game is None:
                game = await self.match(match_id, urgency)
            require_eligible(game)
            if game.timeline is None:
                game = await self._fetch_timeline(game, urgency)
            elif game.gaps and self._clock.now() >= self._ask_again_at.get(match_id, 0):
                # Riot may have the rest by now. If not, part of a story is better than an error.
                with suppress(ExplainedError):
                    game = await self._fetch_timeline(game, urgency)
            else:
                return game
            if game.gaps:
                self._ask_again_at[match_id] = self._clock.now() + _ASK_AGAIN_AFTER_SECONDS
            return game

        return await self._fetches.run(("timeline", match_id, urgency), get)

    def played_at(self, record: Game) -> float:
        return record.started_at

    def _has_match(self, record: Game) -> bool:
        return record.queue is not None

    async def _download(self, match_id: str, urgency: Urgency) -> tuple[Game, list[Participant]]:
        game, players = await read_reply(read_match, await self._riot.match(match_id, urgency))
        custom = game.custom or game.queue in CUSTOM_QUEUES
        return game.completed_by(await self.stored(match_id) or game), [] if custom else players

    @cached_property
    def _downloads(self) -> dict[tuple[str, Urgency], asyncio.Semaphore]:
        """By platform and urgency, so that nobody waits behind calls that have another quota."""
        return defaultdict(lambda: asyncio.Semaphore(_TIMELINES_AT_ONCE))

    @cached_property
    def _ask_again_at(self) -> dict[str, float]:
        """For the few games whose timelines have gaps, so that a button does not cost a call."""
        return {}

    async def _fetch_timeline(self, game: Game, urgency: Urgency) -> Game:
        match_id = game.match_id
        try:
            async with (
                self._downloads[match_id.partition("_")[0], urgency],
                self._unless_withheld("timeline", match_id),
            ):
                read = await read_reply(read_timeline, await self._riot.timeline(match_id, urgency))
        except NotFoundError:
            raise self._no_timeline(game) from None
        game = game.completed_by(read)
        if game.timeline is None:
            raise self._no_timeline(game)
        await self._save(game)
        return game

    def _no_timeline(self, game: Game) -> ExplainedError:
        age = self._clock.now() - game.started_at - game.duration_s
        if age < _PUBLISHED_WITHIN_SECONDS:
            return UnpublishedGameError(
                "Riot has not published this game's timeline yet. Try again in a minute or two."
            )
        if age > _TIMELINES_KEPT_SECONDS:
            return LostGameError(
                "This game's timeline has expired: Riot keeps them for a year. Try a newer game."
            )
        return LostGameError("Riot has the result of this game but lost its timeline. Try another.")
