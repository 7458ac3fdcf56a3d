"""Games by match id: from the store, or else fetched from Riot once and kept."""

from collections.abc import Callable
from typing import TypeVar

from bot.clock import Clock
from bot.riot.api import RiotApi
from bot.riot.errors import NotFoundError, RiotUnavailableError
from bot.riot.urgency import Urgency
from bot.single_flight import SingleFlight
from bot.store.database import Database
from bot.store.participants import ParticipantStore
from bot.store.records import Origin, Packed, RecordStore
from bot.worker import compute
from models.errors import ExplainedError
from models.records.eligibility import require_eligible
from models.records.game import Game
from models.records.riot_document import UnreadableDocumentError
from models.records.riot_match import Participant, read_match
from models.records.riot_timeline import read_timeline

T = TypeVar("T")

_PUBLISHED_WITHIN_SECONDS = 3 * 3600
_TIMELINES_KEPT_SECONDS = 360 * 86_400


class UnpublishedGameError(ExplainedError):
    """Riot does not have it, but may in a minute."""


class LostGameError(ExplainedError):
    """Riot does not have it, and never will."""


class Games:
    def __init__(self, db: Database, riot: RiotApi, clock: Clock) -> None:
        self._records = RecordStore(db)
        self._participants = ParticipantStore(db)
        self._riot = riot
        self._clock = clock
        self._fetches = SingleFlight()

    async def stored(self, match_id: str) -> Game | None:
        return await self._records.get(Game, match_id)

    async def match(self, match_id: str, urgency: Urgency) -> Game:
        """The game with its players and result, whether or not it is eligible."""

        async def get() -> Game:
            game = await self.stored(match_id)
            known = game is not None and game.queue is not None
            return game if game and known else await self._fetch_match(match_id, urgency)

        return await self._fetches.run(("match", match_id, urgency), get)

    async def with_timeline(self, match_id: str, urgency: Urgency) -> Game:
        """An eligible game, whole. No timeline call is spent on one that is not eligible."""

        async def get() -> Game:
            game = await self.stored(match_id)
            if game is None:
                game = await self.match(match_id, urgency)
            require_eligible(game)
            return game if game.timeline else await self._fetch_timeline(game, urgency)

        return await self._fetches.run(("timeline", match_id, urgency), get)

    async def participants(self, match_id: str) -> list[Participant]:
        return await self._participants.of(match_id)

    async def slot_of(self, match_id: str, puuid: str, urgency: Urgency) -> int | None:
        """Where a player, known to have been in the game, stood in it."""
        if (slot := await self._stored_slot(match_id, puuid)) is not None:
            return slot
        # It was stored without names, or under another application's player ids.
        await self._fetch_match(match_id, urgency)
        return await self._stored_slot(match_id, puuid)

    async def _stored_slot(self, match_id: str, puuid: str) -> int | None:
        return next((p.slot for p in await self.participants(match_id) if p.puuid == puuid), None)

    async def _fetch_match(self, match_id: str, urgency: Urgency) -> Game:
        try:
            data = await self._riot.match(match_id, urgency)
        except NotFoundError:
            raise UnpublishedGameError(
                f"Riot has no match {match_id}. If it has just ended, it is not published yet: try "
                "again in a minute or two. Otherwise check the id and region. Custom games are "
                "never published, and matches expire after two years."
            ) from None
        game, participants = await _read(read_match, data)
        game = game.completed_by(await self.stored(match_id) or game)
        await self._save(game)
        if not game.custom:
            await self._participants.save(match_id, participants)
        return game

    async def _fetch_timeline(self, game: Game, urgency: Urgency) -> Game:
        try:
            data = await self._riot.timeline(game.match_id, urgency)
        except NotFoundError:
            raise self._no_timeline(game) from None
        game = game.completed_by(await _read(read_timeline, data))
        if game.timeline is None:
            raise self._no_timeline(game)
        await self._save(game)
        return game

    async def _save(self, game: Game) -> None:
        packed = await compute(Packed.of, game)
        await self._records.save([packed], Origin.REQUESTED, self._clock.now())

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


async def _read(reader: Callable[[bytes], T], data: bytes) -> T:
    try:
        return await compute(reader, data)
    except UnreadableDocumentError as error:
        raise RiotUnavailableError("it sent a game that cannot be read") from error
