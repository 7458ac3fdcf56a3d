"""Fetches and stores a ranked player's recent games. Who played in them is never kept."""

import asyncio
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import TypeVar

from msgspec.structs import replace

from bot.jobs.collector.ladder import RankedPlayer
from bot.jobs.collector.patches import PatchWatch
from bot.riot.api import RiotApi
from bot.riot.errors import BadRequestError, NotFoundError, WithheldError
from bot.riot.urgency import Urgency
from bot.runtime.clock import Clock
from bot.runtime.worker import compute
from bot.services.collecting import Collecting
from bot.store.corpus import CorpusStore
from bot.store.database import Database
from bot.store.records import Origin, Packed, RecordStore
from models.records.eligibility import may_learn_from
from models.records.game import Game
from models.records.record import Record
from models.records.riot_document import UnreadableDocumentError
from models.records.riot_match import read_match
from models.records.riot_tft import read_tft_match
from models.records.riot_timeline import read_timeline
from models.records.table_rows import DraftRecord
from models.records.tft import TftMatch

R = TypeVar("R", bound=Record)

_SOLO_QUEUE = 420
_RECENT_SECONDS = 14 * 86_400
_GAMES_A_PLAYER = 100  # Riot's most, as a listing costs as much as a game
# Riot cannot filter a TFT history by date, so only its top is recent.
_TFT_GAMES_A_PLAYER = 5
_UNOBTAINABLE = (BadRequestError, NotFoundError, WithheldError, UnreadableDocumentError)
_UNOBTAINABLE_REMEMBERED = 2000
_REFUSAL_PAUSE_SECONDS = 1800


@dataclass
class Downloader:
    db: Database
    riot: RiotApi
    collecting: Collecting
    clock: Clock
    tally: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self._records = RecordStore(self.db)
        self._corpus = CorpusStore(self.db)
        self._fetching: set[str] = set()
        self._unobtainable: deque[str] = deque(maxlen=_UNOBTAINABLE_REMEMBERED)
        self._turns = count()
        self._patches = PatchWatch()
        # One game at a time, so that a command never queues behind more than one.
        self._storing = asyncio.Lock()

    async def league(self, player: RankedPlayer, urgency: Urgency) -> None:
        """Fetch a player's games of the current patch, and older ones if the ladder ran out."""

        def since() -> float:
            began = 0 if player.met_before else self._patches.began_after(player.platform)
            return max(began + 1, self.clock.now() - _RECENT_SECONDS)

        async def fetch(match_id: str) -> bool:
            game = await self._game(match_id, player.tier, urgency)
            return game.started_at >= since()  # the list is newest first

        listing = self.riot.match_ids(
            player.puuid,
            player.platform,
            urgency,
            count=_GAMES_A_PLAYER,
            queue=_SOLO_QUEUE,
            start_time=since(),
        )
        await self._each_new((Game.kind, DraftRecord.kind), listing, fetch)

    async def tft(self, player: RankedPlayer, urgency: Urgency) -> None:
        async def fetch(match_id: str) -> bool:
            match = await self.riot.tft_match(match_id, urgency)
            await self._store(lambda: read_tft_match(match)[0])
            self.tally["tft"] += 1
            return True

        listing = self.riot.tft_match_ids(
            player.puuid, player.platform, urgency, count=_TFT_GAMES_A_PLAYER
        )
        await self._each_new((TftMatch.kind,), listing, fetch)

    async def _each_new(
        self,
        kinds: Sequence[str],
        listing: Awaitable[list[str]],
        fetch: Callable[[str], Awaitable[bool]],
    ) -> None:
        """Fetch what is stored as none of these kinds, for as long as `fetch` says to go on."""
        try:
            match_ids = await listing
        except WithheldError:
            # Riot may be refusing every list, and many 403s get a key banned.
            await self.clock.sleep(_REFUSAL_PAUSE_SECONDS)
            return
        except _UNOBTAINABLE:
            return
        for match_id in match_ids:
            if match_id in self._fetching or match_id in self._unobtainable:
                continue
            self._fetching.add(match_id)
            try:
                if not await self._corpus.holds(kinds, match_id) and not await fetch(match_id):
                    return
            except _UNOBTAINABLE:
                self._unobtainable.append(match_id)
            finally:
                self._fetching.remove(match_id)

    async def _game(self, match_id: str, tier: str, urgency: Urgency) -> Game:
        # A remake is stored too, so that it is not fetched again. No model reads it.
        match = await self.riot.match(match_id, urgency)
        game = await self._store(lambda: replace(read_match(match)[0], tier=tier))
        self.tally["games"] += 1
        self._patches.note(game, self.clock.now())
        if may_learn_from(game, "winchance") and await self._is_timelines_turn(game):
            with suppress(*_UNOBTAINABLE):
                timeline = await self.riot.timeline(match_id, urgency)
                whole = await self._store(lambda: game.completed_by(read_timeline(timeline)))
                self.tally["timelines"] += whole.timeline is not None
        return game

    async def _is_timelines_turn(self, game: Game) -> bool:
        one_in = await self.collecting.games_a_timeline(game.patch)
        return one_in is not None and next(self._turns) % one_in == 0

    async def _store(self, read: Callable[[], R]) -> R:
        async with self._storing:
            record, packed = await compute(lambda: (record := read(), Packed.of(record)))
            await self._records.save([packed], Origin.COLLECTED, self.clock.now())
            await self.collecting.keep_under_cap()
        return record
