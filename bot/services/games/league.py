"""League games, and their timelines."""

from asyncio import Semaphore
from collections import defaultdict
from functools import partial

from bot.riot.errors import NotFoundError
from bot.riot.urgency import INTERACTIVE_STORY, Urgency
from bot.services.games.matches import Matches, UnpublishedGameError, read_reply
from models.errors import ExplainedError
from models.league.platforms import platform_in
from models.records.eligibility import require_shown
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
    not_found = "no_such_match"

    def __post_init__(self) -> None:
        super().__post_init__()
        # By platform and urgency, so that nobody waits behind calls that have another quota.
        self._downloads = defaultdict[object, Semaphore](lambda: Semaphore(_TIMELINES_AT_ONCE))
        # For the few games whose timelines have gaps, so that a button does not cost a call.
        self._ask_again_at: dict[str, float] = {}

    async def with_timeline(self, match_id: str, urgency: Urgency = INTERACTIVE_STORY) -> Game:
        return await self.add_timeline(await self.load(match_id, urgency), urgency)

    async def add_match(self, game: Game, urgency: Urgency = INTERACTIVE_STORY) -> Game:
        """Fetches the players and result of a game that was stored from its timeline alone."""
        return game if self._has_match(game) else await self.match(game.match_id, urgency)

    async def add_timeline(self, game: Game, urgency: Urgency = INTERACTIVE_STORY) -> Game:
        """Fetches the timeline if the game lacks it. One that cannot be shown is refused first."""
        require_shown(game)
        if not self._needs_timeline(game):
            return game
        complete = partial(self._complete, game, urgency)
        return await self._fetches.run(("timeline", game.match_id, urgency), complete)

    def played_at(self, record: Game) -> float:
        return record.started_at

    def _has_match(self, record: Game) -> bool:
        return record.queue is not None

    def _keeps_names(self, record: Game) -> bool:
        return not record.is_custom

    async def _download(self, match_id: str, urgency: Urgency) -> tuple[Game, list[Participant]]:
        game, players = await read_reply(read_match, await self.riot.match(match_id, urgency))
        # A timeline may be stored alone, and saving the bare match must not lose it.
        return game.completed_by(await self.stored(match_id) or game), players

    def _needs_timeline(self, game: Game) -> bool:
        is_due = self.clock.now() >= self._ask_again_at.get(game.match_id, 0)
        return game.timeline is None or (is_due and bool(game.gaps))

    async def _complete(self, game: Game, urgency: Urgency) -> Game:
        game = await self.stored(game.match_id) or game  # someone may have fetched it meanwhile
        if not self._needs_timeline(game):
            return game
        try:
            game = await self._fetch_timeline(game, urgency)
        except ExplainedError:
            if game.timeline is None:  # otherwise, part of a story is better than an error
                raise
        if game.gaps:
            self._ask_again_at[game.match_id] = self.clock.now() + _ASK_AGAIN_AFTER_SECONDS
        return game

    async def _fetch_timeline(self, game: Game, urgency: Urgency) -> Game:
        match_id = game.match_id
        try:
            async with (
                self._downloads[platform_in(match_id), urgency],
                self._unless_withheld("timeline", match_id),
            ):
                read = await read_reply(read_timeline, await self.riot.timeline(match_id, urgency))
        except NotFoundError:
            raise self._no_timeline(game) from None
        game = game.completed_by(read)
        if game.timeline is None:
            raise self._no_timeline(game)
        await self._save(game)
        return game

    def _no_timeline(self, game: Game) -> ExplainedError:
        age = self.clock.now() - game.started_at - game.duration_s
        if age < _PUBLISHED_WITHIN_SECONDS:
            return UnpublishedGameError("timeline_unpublished")
        is_expired = age > _TIMELINES_KEPT_SECONDS
        return LostGameError("timeline_expired" if is_expired else "timeline_lost")
