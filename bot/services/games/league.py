"""League games, and their timelines."""

from asyncio import Semaphore
from collections import defaultdict
from contextlib import suppress
from functools import partial

from bot.riot.errors import KeyBusyError, NotFoundError
from bot.riot.urgency import IF_ROOM, INTERACTIVE_STORY, Urgency
from bot.runtime.asker import NoPermitError
from bot.runtime.expiring import Expiring
from bot.runtime.shared_work import Errands
from bot.runtime.worker import compute
from bot.services.games.matches import Matches, UnpublishedGameError, read_reply
from bot.store.records import Packed
from models.errors import ExplainedError
from models.league.modes import ARENA
from models.league.platforms import platform_in
from models.records.eligibility import require, why_no_curve
from models.records.game import Game
from models.records.riot_match import Participant, read_match
from models.records.riot_timeline import read_timeline

_PUBLISHED_WITHIN_SECONDS = 3 * 3600
_TIMELINES_KEPT_SECONDS = 360 * 86_400
_PAUSE_AFTER_GAPS_SECONDS = 300
_PAUSE_AFTER_LOSS_SECONDS = 86_400
_TIMELINES_AT_ONCE = 24  # each is about 1 MB until it is read


class LostGameError(ExplainedError):
    """Riot does not have it, and never will."""


def lacks_placements(game: Game) -> bool:
    """Says whether it is an Arena game that was stored before placements were kept."""
    return game.played_in is ARENA and game.is_outdated


class Games(Matches[Game]):
    record_type = Game
    not_found = "no_such_match"

    def __post_init__(self) -> None:
        super().__post_init__()
        # By platform and urgency, so that nobody waits behind calls that have another quota.
        self._downloads = defaultdict[object, Semaphore](lambda: Semaphore(_TIMELINES_AT_ONCE))
        # By document and match id, for what Riot lacks, so that each click does not cost a call.
        self._paused = Expiring[tuple[str, str], bool](self.clock)
        self._errands = Errands[Game | None]()

    async def aclose(self) -> None:
        await self._errands.aclose()

    async def expect_timeline(self, match_id: str) -> None:
        """Starts a new game's timeline, if the key has room, for `add_timeline` to collect."""
        if self._unsaved_one(match_id) or await self._records.details(Game.kind, [match_id]):
            return
        if not await self._withheld.holds(f"{Game.kind} {match_id}", self.clock.now()):
            self._errands.start(
                ("timeline", match_id), partial(self._read_timeline, match_id, IF_ROOM)
            )

    def renew(self, game: Game) -> None:
        """Fetches an outdated record's match again if the key has room. Nobody waits for that."""
        # One that needs its timeline needs the key's next call for that.
        is_spare = not self._needs_timeline(game) and not self._paused.get(("match", game.match_id))
        if game.is_outdated and is_spare:
            self._errands.start(("match", game.match_id), partial(self._renew, game.match_id))

    async def with_timeline(self, match_id: str, urgency: Urgency = INTERACTIVE_STORY) -> Game:
        return await self.add_timeline(await self.load(match_id, urgency), urgency)

    async def add_match(self, game: Game, urgency: Urgency = INTERACTIVE_STORY) -> Game:
        """Fetches the players and result of a game that was stored from its timeline alone."""
        return game if self._has_match(game) else await self.match(game.match_id, urgency)

    async def add_timeline(self, game: Game, urgency: Urgency = INTERACTIVE_STORY) -> Game:
        """Fetches the timeline if the game lacks it. One with no curve is refused first."""
        require(why_no_curve(game))
        if not self._needs_timeline(game):
            return game
        complete = partial(self._complete, game, urgency)
        return await self._fetches.run(("timeline", game.match_id, urgency), complete)

    async def add_placements(self, game: Game, urgency: Urgency) -> Game:
        """Reads the match again if it `lacks_placements`."""
        if not lacks_placements(game):
            return game
        try:
            return await self._rewrite(game.match_id, urgency)
        except NotFoundError:
            raise LostGameError(self.not_found, match_id=game.match_id) from None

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
        is_paused = self._paused.get(("timeline", game.match_id))
        return game.timeline is None or (bool(game.gaps) and not is_paused)

    async def _complete(self, game: Game, urgency: Urgency) -> Game:
        game = await self.stored(game.match_id) or game  # someone may have fetched it meanwhile
        if not self._needs_timeline(game):
            return game
        if self._paused.get(("timeline", game.match_id)):
            raise self._no_timeline(game)
        try:
            game = await self._fetch_timeline(game, urgency)
        except ExplainedError as error:
            if game.timeline is None:  # otherwise, part of a story is better than an error
                if isinstance(error, LostGameError):
                    self._paused.set(("timeline", game.match_id), True, _PAUSE_AFTER_LOSS_SECONDS)
                raise
        if game.gaps:
            self._paused.set(("timeline", game.match_id), True, _PAUSE_AFTER_GAPS_SECONDS)
        return game

    async def _fetch_timeline(self, game: Game, urgency: Urgency) -> Game:
        try:
            game = game.completed_by(await self._collect_timeline(game.match_id, urgency))
        except NotFoundError:
            raise self._no_timeline(game) from None
        if game.timeline is None:
            raise self._no_timeline(game)
        await self._save(game)
        return game

    async def _renew(self, match_id: str) -> None:
        try:
            await self._rewrite(match_id, IF_ROOM)
        except NotFoundError:
            self._paused.set(("match", match_id), True, _PAUSE_AFTER_LOSS_SECONDS)

    async def _rewrite(self, match_id: str, urgency: Urgency) -> Game:
        """Fetches a stored match again. Stores no names, which may have expired or been erased."""
        async with self._unless_withheld(Game.kind, match_id):
            game, _ = await self._download(match_id, urgency)
        await self._records.rewrite(await compute(Packed.of, game))
        return game

    async def _collect_timeline(self, match_id: str, urgency: Urgency) -> Game:
        """Takes the timeline that was expected, or else fetches it."""
        with suppress(KeyBusyError, NoPermitError):  # so it was never asked for
            if read := await self._errands.collect(("timeline", match_id)):
                return read
        return await self._read_timeline(match_id, urgency)

    async def _read_timeline(self, match_id: str, urgency: Urgency) -> Game:
        async with (
            self._downloads[platform_in(match_id), urgency],
            self._unless_withheld("timeline", match_id),
        ):
            return await read_reply(read_timeline, await self.riot.timeline(match_id, urgency))

    def _no_timeline(self, game: Game) -> ExplainedError:
        age = self.clock.now() - game.ended_at
        if age < _PUBLISHED_WITHIN_SECONDS:
            return UnpublishedGameError("timeline_unpublished")
        is_expired = age > _TIMELINES_KEPT_SECONDS
        return LostGameError("timeline_expired" if is_expired else "timeline_lost")
