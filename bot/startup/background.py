"""Builds each job from what it needs."""

from collections.abc import Collection
from functools import partial

from bot.jobs.collector.job import Collector
from bot.jobs.feed.digest import DigestPoster, SendDigest
from bot.jobs.feed.job import Feed
from bot.jobs.feed.poster import Poster, Send
from bot.jobs.feed.ranks import RankReader
from bot.jobs.feed.watcher import Watcher
from bot.jobs.nightly import NightlyRefit
from bot.jobs.scheduler import Job
from bot.jobs.upkeep import Tell, backup_job, delete_expired, refresh_job, report_rejected_keys
from bot.services.tft import refresh_tft_names
from bot.startup.app import App
from bot.store.names import TftNameStore
from bot.store.ranks import RankStore
from bot.store.results import ResultStore
from bot.store.watches import WatchStore


def background_jobs(app: App) -> list[Job]:
    """Those that need no Discord. The client and cogs add the others to `bot.background`."""
    refresh_tft = partial(refresh_tft_names, TftNameStore(app.db), app.ddragon)

    async def refresh_champions() -> list[str]:
        missed = await app.names.refresh()
        await app.gallery.refresh()  # second, so that a new champion has its portrait at once
        return missed

    return [
        refresh_job(refresh_champions),
        refresh_job(refresh_tft),
        collector(app).job,
        *nightly_refit(app),
        housekeeping(app),
        backup_job(app.db, app.clock),
    ]


def collector(app: App, platforms: Collection[str] = ()) -> Collector:
    return Collector(app.db, app.riot, app.keys, app.collecting, app.clock, platforms)


def nightly_refit(app: App) -> list[Job]:
    return NightlyRefit(app.db, app.settings.data_dir, app.clock).jobs


def housekeeping(app: App) -> Job:
    return Job(partial(delete_expired, app.db, app.settings, app.clock), every=3600)


def key_notice(app: App, tell_owner: Tell) -> Job:
    return Job(partial(report_rejected_keys, app.db, app.keys, tell_owner), every=60)


def feed(app: App, send: Send) -> Feed:
    results, ranks = ResultStore(app.db), RankReader(RankStore(app.db), app.riot, app.clock)
    watcher = Watcher(
        WatchStore(app.db), app.feeds, results, app.riot, app.games, app.links, app.clock
    )
    poster = Poster(app.feeds, results, app.stories, ranks, app.clock, send)
    return Feed(app.db, app.keys, app.admissions, watcher, ranks, poster, app.clock)


def weekly_digest(app: App, send: SendDigest) -> Job:
    return DigestPoster(app.digests, app.feeds, app.admissions, app.keys, app.clock, send).job
