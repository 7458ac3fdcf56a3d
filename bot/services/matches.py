"""Matches of either game: from the store, or else fetched from Riot once and kept."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from bot.clock import Clock
from bot.riot.api import RiotApi
from bot.riot.errors import NotFoundError, RiotUnavailableError, ShareSpentError
from bot.riot.urgency import Urgency
from bot.single_flight import SingleFlight
from bot.store.database import Database
from bot.store.participants import ParticipantStore
from bot.store.records import Origin, Packed, RecordStore
from bot.worker import compute
from models.errors import ExplainedError
from models.records.record import R
from models.records.riot_document import UnreadableDocumentError
from models.records.riot_match import Participant

T = TypeVar("T")


class UnpublishedGameError(ExplainedError):
    """Riot does not have it, but may in a minute."""


class Matches(ABC, Generic[R]):
    record_type: type[R]
    not_found: str  # with a {match_id}

    def __init__(self, db: Database, riot: RiotApi, clock: Clock) -> None:
        self._records = RecordStore(db)
        self._participants = ParticipantStore(db)
        self._riot = riot
        self._clock = clock
        self._fetches = SingleFlight(unshared=ShareSpentError)

    async def stored(self, match_id: str) -> R | None:
        return await self._records.get(self.record_type, match_id)

    async def match(self, match_id: str, urgency: Urgency) -> R:
        """With its players and result, whatever its mode."""

        async def get() -> R:
            stored = await self.stored(match_id)
            if stored and self._has_match(stored):
                return stored
            return await self._fetch(match_id, urgency)

        return await self._fetches.run(("match", match_id, urgency), get)

    async def participants(self, match_id: str) -> list[Participant]:
        return await self._participants.of(match_id)

    async def slot_of(self, match_id: str, puuid: str, urgency: Urgency) -> int | None:
        """Where a player, known to have been in the match, stood in it."""
        if (slot := await self._stored_slot(match_id, puuid)) is not None:
            return slot
        # It was stored without names, or under another application's player ids.
        fetch = partial(self._fetch, match_id, urgency)
        await self._fetches.run(("players", match_id, urgency), fetch)
        return await self._stored_slot(match_id, puuid)

    @abstractmethod
    async def _download(self, match_id: str, urgency: Urgency) -> tuple[R, list[Participant]]: ...

    def _has_match(self, record: R) -> bool:
        return True

    async def _stored_slot(self, match_id: str, puuid: str) -> int | None:
        return next((p.slot for p in await self.participants(match_id) if p.puuid == puuid), None)

    async def _fetch(self, match_id: str, urgency: Urgency) -> R:
        try:
            record, participants = await self._download(match_id, urgency)
        except NotFoundError:
            raise UnpublishedGameError(self.not_found.format(match_id=match_id)) from None
        await self._save(record)
        await self._participants.save(match_id, participants, self._clock.now())
        return record

    async def _save(self, record: R) -> None:
        packed = await compute(Packed.of, record)
        await self._records.save([packed], Origin.REQUESTED, self._clock.now())


async def read_reply(reader: Callable[[bytes], T], data: bytes) -> T:
    try:
        return await compute(reader, data)
    except UnreadableDocumentError as error:
        raise RiotUnavailableError("it sent a game that cannot be read") from error
