"""Matches of either game: from the store, or else fetched from Riot once and kept."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import ClassVar, Generic, NamedTuple, TypeVar

from bot.parsing.references import MatchReference, PlayerReference, same_riot_id
from bot.riot.api import RiotApi
from bot.riot.errors import NotFoundError, RiotUnavailableError, ShareSpentError, WithheldError
from bot.riot.urgency import Urgency
from bot.runtime.asker import asking_member, work_began
from bot.runtime.clock import Clock
from bot.runtime.shared_work import SingleFlight
from bot.runtime.worker import compute
from bot.store.connection import DiskFullError
from bot.store.database import Database
from bot.store.failures import WithheldStore
from bot.store.participants import ParticipantStore
from bot.store.records import Origin, Packed, RecordStore
from models.errors import ExplainedError, Reason, TemporaryError
from models.records.record import R
from models.records.riot_document import UnreadableDocumentError
from models.records.riot_match import Participant

T = TypeVar("T")

_ABSENCES_REMEMBERED = 200
_UNSAVED_KEPT = 100


class UnpublishedGameError(TemporaryError):
    """Riot does not have it, but may in a minute."""


class Found(NamedTuple, Generic[R]):
    """A loaded game, and the player whose side it is seen from."""

    game: R
    slot: int | None = None
    note: Reason | None = None  # why it may not be the game that was meant

    @property
    def match_id(self) -> str:
        return self.game.match_id

    @property
    def reference(self) -> MatchReference:
        return MatchReference(self.match_id, self.slot)


@dataclass
class Matches(ABC, Generic[R]):
    db: Database
    riot: RiotApi
    clock: Clock
    record_type: type[R] = field(init=False)
    not_found: ClassVar[str]  # a reason's code

    def __post_init__(self) -> None:
        self._records = RecordStore(self.db)
        self._participants = ParticipantStore(self.db)
        self._withheld = WithheldStore(self.db)
        self._absences = deque[tuple[str, str]](maxlen=_ABSENCES_REMEMBERED)
        self._unsaved = deque[R](maxlen=_UNSAVED_KEPT)  # while the disk is full, newest first
        self._fetches = SingleFlight(unshared=ShareSpentError)

    async def stored(self, match_id: str) -> R | None:
        return self._unsaved_one(match_id) or await self._records.get(self.record_type, match_id)

    async def load(self, match_id: str, urgency: Urgency) -> R:
        """Returns whatever is stored of it, or else fetches the match."""

        async def get() -> R:
            return await self.stored(match_id) or (await self._fetch(match_id, urgency))[0]

        record = await self._fetches.run(("load", match_id, urgency), get)
        if (member_id := asking_member.get()) is not None:
            with suppress(DiskFullError):
                await self._participants.keep_for(match_id, member_id)
        return record

    async def match(self, match_id: str, urgency: Urgency) -> R:
        """Loads it with its players and result, whatever its mode."""
        record = await self.load(match_id, urgency)
        if not self._has_match(record):
            record, _ = await self._fetch_again(match_id, urgency)
        return record

    async def participants(self, match_id: str) -> list[Participant]:
        return await self._participants.of(match_id)

    async def named_by(self, match: MatchReference, urgency: Urgency) -> Found[R]:
        """Loads the game, from the side of the player whom its link points at or names."""
        record = await self.load(match.match_id, urgency)
        if match.player is None:
            return Found(record, match.slot)
        name, _, tag = match.player.rpartition("-")
        named = PlayerReference(name, tag)
        return await self.seen_by(record, lambda p: same_riot_id(p.name, p.tag, named), urgency)

    async def seen_by(
        self, record: R, is_meant: Callable[[Participant], bool], urgency: Urgency
    ) -> Found[R]:
        """Finds a player's slot, fetching the names for a game that was stored without them."""
        players = await self.participants(record.match_id)
        if not players and self._keeps_names(record):
            # The stored game can be told without them, so no trouble here may stop that.
            with suppress(ExplainedError):
                record, fetched = await self._fetch_again(record.match_id, urgency)
                # Those stored lack the erased. On a full disk none are stored.
                players = await self.participants(record.match_id) or fetched
        return Found(record, next((each.slot for each in players if is_meant(each)), None))

    async def slot_of(self, match_id: str, puuid: str, urgency: Urgency) -> int | None:
        """Finds where a player stood in a match that Riot lists for them. None if not in it."""
        slot = _slot_among(await self.participants(match_id), puuid)
        if slot is None and (match_id, puuid) not in self._absences:
            # It may have been stored without names, or under another application's player ids.
            _, players = await self._fetch_again(match_id, urgency)
            slot = _slot_among(players, puuid)
            if slot is None:
                self._absences.append((match_id, puuid))
        return slot

    @abstractmethod
    def played_at(self, record: R) -> float: ...

    @abstractmethod
    async def _download(self, match_id: str, urgency: Urgency) -> tuple[R, list[Participant]]: ...

    @abstractmethod
    def _keeps_names(self, record: R) -> bool: ...

    def _has_match(self, record: R) -> bool:
        return True

    def _unsaved_one(self, match_id: str) -> R | None:
        return next((each for each in self._unsaved if each.match_id == match_id), None)

    @asynccontextmanager
    async def _unless_withheld(self, kind: str, match_id: str) -> AsyncIterator[None]:
        """Guards a download, so that what Riot has withheld is not asked for again."""
        document = f"{kind} {match_id}"
        if await self._withheld.holds(document, self.clock.now()):
            raise WithheldError("match_withheld")
        try:
            yield
        except WithheldError:
            with suppress(DiskFullError):
                await self._withheld.add(document, self.clock.now())
            raise

    async def _fetch_again(self, match_id: str, urgency: Urgency) -> tuple[R, list[Participant]]:
        fetch = partial(self._fetch, match_id, urgency)
        return await self._fetches.run(("players", match_id, urgency), fetch)

    async def _fetch(self, match_id: str, urgency: Urgency) -> tuple[R, list[Participant]]:
        began = work_began.get() or self.clock.now()
        try:
            async with self._unless_withheld(self.record_type.kind, match_id):
                record, participants = await self._download(match_id, urgency)
        except NotFoundError:
            raise UnpublishedGameError(self.not_found, match_id=match_id) from None
        participants = participants if self._keeps_names(record) else []
        await self._save(record)
        with suppress(DiskFullError):
            await self._participants.save(match_id, participants, began, asking_member.get())
        return record, participants

    async def _save(self, record: R) -> None:
        packed = await compute(Packed.of, record)
        try:
            await self._records.save([packed], Origin.REQUESTED, self.clock.now())
        except DiskFullError:
            self._unsaved.appendleft(record)
        else:
            self._unsaved.clear()


def _slot_among(participants: list[Participant], puuid: str) -> int | None:
    return next((each.slot for each in participants if each.puuid == puuid), None)


async def read_reply(reader: Callable[[bytes], T], data: bytes) -> T:
    try:
        return await compute(reader, data)
    except UnreadableDocumentError as error:
        raise RiotUnavailableError("riot_unreadable_game") from error
