"""An endless supply of ranked players: one from each division of each platform in turn."""

import asyncio
import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from typing import NamedTuple

from bot.riot.api import DIVISIONS
from bot.riot.errors import NotFoundError, RiotUnavailableError
from bot.riot.key import KeyKind
from bot.riot.replies import LeagueEntry
from bot.riot.urgency import BACKGROUND
from bot.startup.app import App
from bot.store.notes import NoteStore
from models.league.tiers import APEX_TIERS, DIVIDED_TIERS

# A division that has been read to its end has no new games to offer for a while.
_REST_SECONDS = 3600
_TROUBLE_SECONDS = 300
_RANKS = {
    KeyKind.LEAGUE: [(tier, division) for division in DIVISIONS for tier in DIVIDED_TIERS]
    + [(tier, "") for tier in APEX_TIERS],
    KeyKind.TFT: [(tier, DIVISIONS[0]) for tier in DIVIDED_TIERS],
}


class RankedPlayer(NamedTuple):
    puuid: str
    platform: str
    tier: str


@dataclass
class _Rung:
    platform: str
    tier: str
    division: str = ""  # none in an apex tier, which has a single page
    waiting: list[str] = field(default_factory=list)  # PUUIDs, which never leave memory
    page_in_hand: int = 0
    rests_until: float = 0.0

    def rest_left(self, now: float) -> float:
        """Seconds. More than any rest lasts means that the clock was set back, which ends it."""
        left = self.rests_until - now
        return left if 0 < left <= _REST_SECONDS else 0.0


class Ladder:
    def __init__(self, app: App, kind: KeyKind, platforms: Sequence[str]) -> None:
        self._app = app
        self._kind = kind
        self._notes = NoteStore(app.db)
        self._rungs = [_Rung(platform, *rank) for rank in _RANKS[kind] for platform in platforms]
        self._turns = cycle(self._rungs)
        self._choosing = asyncio.Lock()

    async def next_player(self) -> RankedPlayer:
        clock = self._app.clock
        async with self._choosing:
            while True:
                for rung in islice(self._turns, len(self._rungs)):
                    if not rung.waiting and not rung.rest_left(clock.now()):
                        await self._refill(rung)
                    if rung.waiting:
                        return RankedPlayer(rung.waiting.pop(), rung.platform, rung.tier)
                await clock.sleep(min(rung.rest_left(clock.now()) for rung in self._rungs))

    async def _refill(self, rung: _Rung) -> None:
        """Take up the next page, or after a restart the one that was in hand."""
        bookmark = f"ladder.{self._kind}.{rung.platform}.{rung.tier}.{rung.division}"
        page = rung.page_in_hand + 1 if rung.page_in_hand else await self._notes.get(bookmark, int)
        page = page or 1
        try:
            entries = await self._entries(rung, page)
        except RiotUnavailableError:
            rung.rests_until = self._app.clock.now() + _TROUBLE_SECONDS
            return
        except NotFoundError:
            entries = []
        rung.waiting = [entry.puuid for entry in entries if entry.puuid]
        random.shuffle(rung.waiting)  # so that a restart does not begin with the same players
        rung.page_in_hand = page if rung.waiting else 0
        if not rung.waiting:
            rung.rests_until = self._app.clock.now() + _REST_SECONDS
        if page > 1:
            await self._notes.set(bookmark, rung.page_in_hand)

    async def _entries(self, rung: _Rung, page: int) -> list[LeagueEntry]:
        riot = self._app.riot
        if not rung.division:
            return await riot.apex_league(rung.platform, rung.tier, BACKGROUND) if page == 1 else []
        read = riot.tft_ladder_page if self._kind is KeyKind.TFT else riot.ladder_page
        return await read(rung.platform, rung.tier, rung.division, BACKGROUND, page=page)
