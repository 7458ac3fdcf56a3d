"""Gathers the status, without calling Riot or reading any game."""

from collections import Counter, defaultdict

from msgspec import Struct

from bot.riot.key import KeyKind
from bot.riot.keyring import KeyState
from bot.riot.transport import WindowUse
from bot.startup.app import App
from bot.store.corpus import CorpusStore, Count
from bot.store.feeds import FeedStatus
from bot.store.nights import Night, last_night
from bot.store.refits import RefitOutcome, last_outcome
from models.catalogue import RECIPES
from models.errors import Reason
from models.league.patch import patch_of_version
from models.league.platforms import platform_named
from models.records.game import Game

TIMELINES = "timeline"

_DETAIL_OF_A_TIMELINE = 2


class CollectorStatus(Struct):
    on: bool
    obstacle: Reason | None
    platforms: list[str] | None  # None where other servers' business may not be shown
    last_collected_at: float | None


class ModelStatus(Struct):
    games: int
    fitted_at: float
    withheld: str | None
    damaged: bool
    last_refit: RefitOutcome | None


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


async def status_of(app: App, only_guild_id: int | None = None) -> Status:
    """With `only_guild_id`, it leaves out whatever tells of other servers."""
    corpus, whole = CorpusStore(app.db), only_guild_id is None
    windows = sorted(await app.riot.usage(), key=lambda window: window.seconds)
    windows = [window for window in windows if whole or not platform_named(window.route)]
    return Status(
        at=app.clock.now(),
        keys={kind: await app.keys.state(kind) for kind in KeyKind},
        usage=list({window.route: window for window in windows}.values()),
        collector=CollectorStatus(
            on=await app.collecting.is_on(),
            obstacle=await app.collecting.obstacle(),
            platforms=sorted(await app.collecting.platforms()) if whole else None,
            last_collected_at=await corpus.last_collected_at(),
        ),
        corpus=_by_patch(await corpus.counts()),
        database_mb=await corpus.size() / 1e6,
        max_database_mb=app.settings.max_database_mb,
        models={name: await _model(app, name) for name in RECIPES},
        nightly=await last_night(app.db),
        feeds=await app.feeds.statuses(only_guild_id),
    )


def _by_patch(counts: list[Count]) -> dict[str, Counter[str]]:
    by_patch: dict[str, Counter[str]] = defaultdict(Counter)
    for count in sorted(counts, key=lambda count: patch_of_version(count.patch), reverse=True):
        counted = by_patch[str(patch_of_version(count.patch))]  # 27.1 and 17.1 are one
        counted[count.kind] += count.records
        if count.kind == Game.kind and count.detail >= _DETAIL_OF_A_TIMELINE:
            counted[TIMELINES] += count.records
    return dict(by_patch)


async def _model(app: App, name: str) -> ModelStatus:
    model = await app.models.current(name)
    return ModelStatus(
        games=model.card.games,
        fitted_at=model.card.fitted_at,
        withheld=model.withheld,
        damaged=app.models.is_damaged(name),
        last_refit=await last_outcome(app.db, name),
    )
