"""Gathers the status, without calling Riot or reading any game."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from msgspec import Struct

from bot.riot.budget import WindowUse
from bot.riot.key import KeyKind
from bot.riot.known_keys import KeyState, KnownKeys
from bot.runtime.clock import DAY, Clock
from bot.runtime.settings import Settings
from bot.services.collecting import Collecting
from bot.services.models import ModelShelf
from bot.store.backups import BACKUP_TROUBLE
from bot.store.corpus import CorpusStore, Count
from bot.store.database import Database
from bot.store.failures import FailureStore, Streak
from bot.store.feeds import FeedStatus, FeedStore
from bot.store.refits import Night, RefitOutcome, last_night, last_outcome
from bot.store.season import SeasonStore
from models.catalogue import RECIPES
from models.errors import Reason
from models.league.patch import Patch, patch_of_version
from models.league.platforms import platform_named
from models.learning.age import Age, age_of
from models.records.game import SOME_TIMELINE, Game
from models.records.table_rows import DraftRecord
from models.winchance.rule_check import RuleCheck

TIMELINES = "timeline"
_DAYS_AVERAGED = 7


class CollectorStatus(Struct):
    on: bool
    obstacle: Reason | None
    platforms: list[str] | None  # the members'. None where other servers' business may not be shown
    last_collected_at: float | None
    games_today: int  # since midnight, UTC
    games_a_day: int  # over the last week's whole days since it began


class PatchProgress(Struct):
    name: str  # of the live patch, as players know it
    stored: int  # games and drafts
    learned: int  # by the draft model


class ModelStatus(Struct):
    games: int
    fitted_at: float
    withheld: Reason | None
    damaged: bool
    last_refit: RefitOutcome | None
    age: Age | None
    stale: bool


class Status(Struct):
    at: float
    keys: dict[KeyKind, KeyState]
    usage: list[WindowUse]  # each route's longest window
    collector: CollectorStatus
    corpus: dict[str, Counter[str]]  # by patch, newest first, then by record kind or TIMELINES
    database_mb: float
    max_database_mb: float
    models: dict[str, ModelStatus]
    nightly: Night | None
    feeds: list[FeedStatus]
    disk_trouble: Reason | None
    backup_trouble: Reason | None
    failing: list[Streak]
    patch: PatchProgress
    rules: RuleCheck | None


def _by_patch(counts: list[Count]) -> dict[str, Counter[str]]:
    by_patch: dict[str, Counter[str]] = defaultdict(Counter)
    for count in sorted(counts, key=lambda count: patch_of_version(count.patch), reverse=True):
        counted = by_patch[str(patch_of_version(count.patch))]  # 27.1 and 17.1 are one
        counted[count.kind] += count.records
        if count.kind == Game.kind and count.detail >= SOME_TIMELINE:
            counted[TIMELINES] += count.records
    return dict(by_patch)


def _daily_average(by_day: dict[int, int], today: int) -> int:
    """Leave out the first day and today, which may be parts of days."""
    days = range(min(by_day, default=today) + 1, today)
    return sum(by_day.get(day, 0) for day in days) // max(len(days), 1)


@dataclass
class StatusReader:
    db: Database
    settings: Settings
    keys: KnownKeys
    collecting: Collecting
    models: ModelShelf
    clock: Clock

    async def read(self, only_guild_id: int | None = None) -> Status:
        """Gather the status. With `only_guild_id`, leave out whatever tells of other servers."""
        corpus, whole = CorpusStore(self.db), only_guild_id is None
        windows = sorted(await self.keys.usage(), key=lambda window: window.seconds)
        windows = [window for window in windows if whole or not platform_named(window.route)]
        now, season = self.clock.now(), SeasonStore(self.db)
        live, by_patch = await season.live_patch(now), _by_patch(await corpus.counts())
        by_day = await corpus.collected_by_day(Game.kind, now, _DAYS_AVERAGED + 2)
        today = int(now // DAY)
        backup_troubles = await self.db.notes.get(BACKUP_TROUBLE, list[Reason])
        return Status(
            at=now,
            keys={kind: await self.keys.state(kind) for kind in KeyKind},
            usage=list({window.route: window for window in windows}.values()),
            collector=CollectorStatus(
                on=await self.collecting.is_on(),
                obstacle=await self.collecting.obstacle(),
                platforms=sorted(await self.collecting.platforms()) if whole else None,
                last_collected_at=await corpus.last_collected_at(),
                games_today=by_day.get(today, 0),
                games_a_day=_daily_average(by_day, today),
            ),
            corpus=by_patch,
            database_mb=await corpus.size() / 1e6,
            max_database_mb=self.settings.max_database_mb,
            models={name: await self._model(name, live) for name in RECIPES},
            nightly=await last_night(self.db),
            feeds=await FeedStore(self.db).statuses(only_guild_id),
            disk_trouble=await self.collecting.disk_trouble(),
            backup_trouble=backup_troubles[0] if backup_troubles else None,
            failing=await FailureStore(self.db).repeated(now),
            patch=await self._progress(live, by_patch.get(str(live), Counter())),
            rules=await season.rule_check(),
        )

    async def _progress(self, live: Patch, stored: Counter[str]) -> PatchProgress:
        learned = (await self.models.current("draft")).card.games_by_patch.get(str(live), 0)
        return PatchProgress(
            live.public_name, stored[Game.kind] + stored[DraftRecord.kind], learned
        )

    async def _model(self, name: str, live: Patch) -> ModelStatus:
        model = await self.models.current(name)
        age = age_of(model.card, live)
        return ModelStatus(
            games=model.card.games,
            fitted_at=model.card.fitted_at,
            withheld=model.withheld,
            damaged=self.models.is_damaged(name),
            last_refit=await last_outcome(self.db, name),
            age=age,
            stale=age is not None and age.is_stale_for(name),
        )
