"""Fetches and stores a ranked player's recent games. Who played in them is never kept."""

import asyncio
from collections import Counter, deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import cycle
from typing import TypeVar

from msgspec.structs import replace

from bot.jobs.collector.ladder import RankedPlayer
from bot.riot.api import RiotApi
from bot.riot.errors import NotFoundError, WithheldError
from bot.riot.urgency import BACKGROUND
from bot.runtime.clock import Clock
from bot.runtime.worker import compute
from bot.services.collecting import Collecting
from bot.store.database import Database
from bot.store.records import Origin, Packed, RecordStore
from models.records.eligibility import may_learn_from
from models.records.game import Game
from models.records.record import Record
from models.records.riot_document import UnreadableDocumentError
from models.records.riot_match import read_match
from models.records.riot_tft import read_tft_match
from models.records.riot_timeline import read_timeline
from models.records.tft import TftMatch

R = TypeVar("R", bound=Record)

_SOLO_QUEUE = 420
_RECENT_SECONDS = 14 * 86_400
_GAMES_A_PLAYER = 20
# Riot cannot filter a TFT history by date, so only its top is recent.
_TFT_GAMES_A_PLAYER = 5
_TIMELINE_ONE_IN = 3
_UNOBTAINABLE = (NotFoundError, WithheldError, UnreadableDocumentError)
_UNOBTAINABLE_REMEMBERED = 2000


@dataclass
class Downloader:
    db: Database
    riot: RiotApi
    collecting: Collecting
    clock: Clock
    tally: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self._records = RecordStore(self.db)
        self._fetching: set[str] = set()
        self._unobtainable: deque[str] = deque(maxlen=_UNOBTAINABLE_REMEMBERED)
        self._timeline_turns = cycle(range(_TIMELINE_ONE_IN))
        # One game at a time, so that a command never queues behind more than one.
        self._storing = asyncio.Lock()

    async def league(self, player: RankedPlayer) -> None:
        listing = self.riot.match_ids(
            player.puuid,
            player.platform,
            BACKGROUND,
            count=_GAMES_A_PLAYER,
            queue=_SOLO_QUEUE,
            start_time=self.clock.now() - _RECENT_SECONDS,
        )
        await self._each_new(Game, listing, lambda match_id: self._game(match_id, player.tier))

    async def tft(self, player: RankedPlayer) -> None:
        listing = self.riot.tft_match_ids(
            player.puuid, player.platform, BACKGROUND, count=_TFT_GAMES_A_PLAYER
        )
        await self._each_new(TftMatch, listing, self._tft_match)

    async def _each_new(
        self,
        record_type: type[Record],
        listing: Awaitable[list[str]],
        fetch: Callable[[str], Awaitable[None]],
    ) -> None:
        try:
            match_ids = await listing
        except _UNOBTAINABLE:
            return
        for match_id in match_ids:
            if match_id in self._fetching or match_id in self._unobtainable:
                continue
            self._fetching.add(match_id)
            try:
                if not await self._records.details(record_type.kind, [match_id]):
                    await fetch(match_id)
            except _UNOBTAINABLE:
                self._unobtainable.append(match_id)
            finally:
                self._fetching.remove(match_id)

    async def _game(self, match_id: str, tier: str) -> None:
        # A remake is stored too, so that it is not fetched again. No model reads it.
        match = await self.riot.match(match_id, BACKGROUND)
        game = await self._store(lambda: replace(read_match(match)[0], tier=tier))
        self.tally["games"] += 1
        if may_learn_from(game, "winchance") and next(self._timeline_turns) == 0:
            with suppress(*_UNOBTAINABLE):
                timeline = await self.riot.timeline(match_id, BACKGROUND)
                whole = await self._store(lambda: game.completed_by(read_timeline(timeline)))
                self.tally["timelines"] += whole.timeline is not None

    async def _tft_match(self, match_id: str) -> None:
        match = await self.riot.tft_match(match_id, BACKGROUND)
        await self._store(lambda: read_tft_match(match)[0])
        self.tally["tft"] += 1

    async def _store(self, read: Callable[[], R]) -> R:
        async with self._storing:
            record, packed = await compute(lambda: (record := read(), Packed.of(record)))
            await self._records.save([packed], Origin.COLLECTED, self.clock.now())
            await self.collecting.delete_games_over_cap()
        return record
