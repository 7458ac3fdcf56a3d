"""The small chores: deleting what has expired, backing up, reporting keys, refreshing names."""

import logging
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress

from bot.jobs.scheduler import Job
from bot.riot.ddragon import DataDragonError
from bot.riot.key import KeyKind
from bot.riot.keyring import Keyring
from bot.runtime.clock import DAY, Clock
from bot.runtime.settings import Settings
from bot.store.backups import BACKUP_TROUBLE, back_up_daily
from bot.store.corpus import CorpusStore
from bot.store.database import Database
from bot.store.erasure_log import ErasureLog
from bot.store.housekeeping import correct_future_times, delete_expired_rows
from bot.store.scrubbing import scrub
from models.errors import Reason, StorageError, because

log = logging.getLogger(__name__)

REFRESH_SECONDS = 6 * 3600
RETRY_SECONDS = 15 * 60

# Above the collector's share, so that collecting stops before a member's game is dropped.
_SHARE_OF_CAP = 0.99
_NOTICES = {KeyKind.LEAGUE: "league_key_notice", KeyKind.TFT: "tft_key_notice"}

Tell = Callable[[Reason], Awaitable[None]]


async def delete_expired(db: Database, settings: Settings, clock: Clock) -> None:
    """Delete what is kept about people for a time only, and the oldest games over the size cap."""
    now, most_bytes = clock.now(), _SHARE_OF_CAP * settings.max_database_mb * 1e6
    await correct_future_times(db, now)
    await delete_expired_rows(db, now)
    await ErasureLog(db).prune(now)
    await CorpusStore(db).shrink_to(most_bytes, requested_before=now - 7 * DAY)
    await scrub(db)


def backup_job(db: Database, clock: Clock) -> Job:
    """Back up daily. It starts after housekeeping, so that a backup holds nothing expired."""

    async def step() -> None:
        trouble = await back_up_daily(db.path, clock.now())
        with suppress(StorageError):  # the status has a full disk from elsewhere
            await db.notes.set(BACKUP_TROUBLE, [trouble] if trouble else [])

    return Job(step, every=3600, first_after=300)


async def report_rejected_keys(db: Database, keys: Keyring, tell_owner: Tell) -> None:
    """Tell the bot's owner, once, when Riot has stopped accepting a key."""
    for kind, notice in _NOTICES.items():
        state, told = await keys.state(kind), f"told.{kind}"
        since = None if state.borrowed else state.rejected_since
        if since is not None and since != await db.notes.get(told, float):
            news = because(notice, cause=state.problem)
            log.warning("%s", news)
            await tell_owner(news)
            await db.notes.set(told, since)


def refresh_job(refresh: Callable[[], Awaitable[Collection[str] | None]]) -> Job:
    """Repeat a fetch from Data Dragon: sooner if it fails, or returns parts that it missed."""

    async def step() -> float:
        try:
            missed = await refresh()
        except (DataDragonError, StorageError) as error:
            log.info("Keeping the names in use, as a refresh failed: %s", error)
            return RETRY_SECONDS
        return RETRY_SECONDS if missed else REFRESH_SECONDS

    return Job(step, every=REFRESH_SECONDS)
