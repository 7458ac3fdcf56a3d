"""An endless supply of ranked players: one from each division of each platform in turn."""

import asyncio
import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from typing import NamedTuple

from bot.riot.api import RiotApi
from bot.riot.errors import NotFoundError, RiotUnavailableError
from bot.riot.key import KeyKind
from bot.riot.replies import LeagueEntry
from bot.riot.urgency import BACKGROUND
from bot.runtime.clock import Clock
from bot.store.database import NoteStore
from models.league.ranks import APEX_TIERS, DIVIDED_TIERS, DIVISIONS

# A division that has been read to its end has no new games to offer for a while.
_REST_SECONDS = 3600
# One that stays empty, as the top ones do early in a season, rests four times as long each time.
_LONGEST_REST_SECONDS = 16 * 3600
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
    met_before: bool  # their division has been read to its end


@dataclass
class _Division:
    platform: str
    tier: str
    numeral: str = ""  # none in an apex tier, which has a single page
    waiting: list[str] = field(default_factory=list)  # PUUIDs, which never leave memory
    page: int = 0
    rest: float = 0.0
    rests_until: float = 0.0
    read_through: bool = False

    def begin_rest(self, now: float, seconds: float) -> None:
        self.rest, self.rests_until = seconds, now + seconds

    def rest_left(self, now: float) -> float:
        """Give the seconds left. More than it began with means a clock set back, which ends it."""
        left = self.rests_until - now
        return left if 0 < left <= self.rest + 1 else 0.0


@dataclass
class Ladder:
    notes: NoteStore
    riot: RiotApi
    clock: Clock
    kind: KeyKind
    platforms: Sequence[str]

    def __post_init__(self) -> None:
        self._divisions = [
            _Division(each, *rank) for rank in _RANKS[self.kind] for each in self.platforms
        ]
        self._turns = cycle(self._divisions)
        self._choosing = asyncio.Lock()

    async def next_player(self) -> RankedPlayer:
        clock = self.clock
        async with self._choosing:
            while True:
                for division in islice(self._turns, len(self._divisions)):
                    if not division.waiting and not division.rest_left(clock.now()):
                        await self._refill(division)
                    if division.waiting:
                        puuid = division.waiting.pop()
                        return RankedPlayer(
                            puuid, division.platform, division.tier, division.read_through
                        )
                await clock.sleep(min(each.rest_left(clock.now()) for each in self._divisions))

    async def _refill(self, division: _Division) -> None:
        """Take up the next page, or after a restart the one that was being read."""
        bookmark = f"ladder.{self.kind}.{division.platform}.{division.tier}.{division.numeral}"
        page = division.page + 1 if division.page else await self.notes.get(bookmark, int)
        page = page or 1
        try:
            entries = await self._entries(division, page)
        except RiotUnavailableError:
            division.begin_rest(self.clock.now(), _TROUBLE_SECONDS)
            return
        except NotFoundError:
            entries = []
        division.waiting = [entry.puuid for entry in entries if entry.puuid]
        random.shuffle(division.waiting)  # so that a restart does not begin with the same players
        division.read_through |= bool(division.page) and not division.waiting
        division.page = page if division.waiting else 0
        rest = 0 if division.waiting else max(_REST_SECONDS, 4 * division.rest)
        division.begin_rest(self.clock.now(), min(rest, _LONGEST_REST_SECONDS))
        if page > 1:
            await self.notes.set(bookmark, division.page)

    async def _entries(self, division: _Division, page: int) -> list[LeagueEntry]:
        riot, platform, tier = self.riot, division.platform, division.tier
        if not division.numeral:
            return await riot.apex_league(platform, tier, BACKGROUND) if page == 1 else []
        read = riot.tft_ladder_page if self.kind is KeyKind.TFT else riot.ladder_page
        return await read(platform, tier, division.numeral, BACKGROUND, page=page)
