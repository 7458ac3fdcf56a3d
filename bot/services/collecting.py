"""Whether to collect, and what. It is read from the database, so every process agrees."""

import asyncio
import shutil
from dataclasses import dataclass

from bot.riot.key import KeyKind
from bot.riot.known_keys import KnownKeys
from bot.runtime.settings import Settings
from bot.services.admissions import Admissions
from bot.store.corpus import CorpusStore
from bot.store.database import Database
from models.errors import Reason, because
from models.league.patch import Patch
from models.league.platforms import PLATFORMS, platform_named, platform_route
from models.records.tft import TftMatch

_SWITCH = "collector.on"
# The rest of the cap is for what arrives before the next trim.
_SHARE_OF_CAP = 0.98
# Room for members' games, new weights, and SQLite's log, which grows while a refit reads.
_LEAST_FREE_MB = 500
_FULL_MB = 20
# While a patch has fewer timelines than the first number, one game in the second gets its own.
# The draft model gains from millions of games, and the others have enough far sooner.
_TIMELINE_SHARES = ((1_000, 3), (20_000, 15))
_TFT_A_DAY = 1_500  # in four weeks, all that its model reads


@dataclass
class Collecting:
    db: Database
    settings: Settings
    keys: KnownKeys
    admissions: Admissions

    async def is_on(self) -> bool:
        """Say whether to collect. An admin's choice wins over the setting."""
        chosen = await self.db.notes.get(_SWITCH, bool)
        return self.settings.collect if chosen is None else chosen

    async def switch(self, *, on: bool) -> None:
        await self.db.notes.set(_SWITCH, on)

    async def platforms(self) -> set[str]:
        """List the platforms that the admitted servers play on."""
        named = await CorpusStore(self.db).platforms_in_use(self.admissions.admitted)
        # By way of their hosts, since old match ids name platforms that have merged.
        hosts = {platform_route(each) for each in named if platform_named(each) == each}
        return {platform for platform in PLATFORMS if platform_route(platform) in hosts}

    async def games_a_timeline(self, patch: Patch) -> int | None:
        """Say how many games to collect for each timeline. None once the patch has enough."""
        stored = await CorpusStore(self.db).timelines_of(patch)
        return next((games for fewer, games in _TIMELINE_SHARES if stored < fewer), None)

    async def has_enough_tft(self, now: float) -> bool:
        today = await CorpusStore(self.db).collected_by_day(TftMatch.kind, now, days=1)
        return sum(today.values()) >= _TFT_A_DAY

    async def disk_trouble(self) -> Reason | None:
        """Say whether the disk is full, or so nearly that the rest is left to members."""
        free_mb = (await asyncio.to_thread(shutil.disk_usage, self.settings.data_dir)).free / 1e6
        if free_mb < _FULL_MB or not await self.db.has_room():  # a quota leaves space free
            return because("disk_is_full")
        return because("disk_low", mb=_LEAST_FREE_MB) if free_mb < _LEAST_FREE_MB else None

    async def keep_under_cap(self) -> bool:
        """Thin or delete the oldest collected games. False if the database is still at its cap."""
        return await CorpusStore(self.db).shrink_to(self._most_bytes)

    async def obstacle(self) -> Reason | None:
        """Say what keeps the collector from working, if anything."""
        if trouble := await self.disk_trouble():
            return trouble
        corpus = CorpusStore(self.db)
        if await corpus.size() > self._most_bytes and await corpus.last_collected_at() is None:
            return because("database_at_cap")
        return (await self.keys.state(KeyKind.LEAGUE)).problem

    @property
    def _most_bytes(self) -> float:
        return _SHARE_OF_CAP * self.settings.max_database_mb * 1e6
