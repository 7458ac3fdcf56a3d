"""Repeats a fetch from Data Dragon. While it fails, what was last fetched serves."""

import logging
from collections.abc import Awaitable, Callable

from bot.jobs.scheduler import Job
from bot.riot.ddragon import DataDragonError
from models.errors import StorageError

log = logging.getLogger(__name__)

REFRESH_SECONDS = 6 * 3600
RETRY_SECONDS = 15 * 60


def refresh_job(refresh: Callable[[], Awaitable[None]]) -> Job:
    async def step() -> float:
        try:
            await refresh()
        except (DataDragonError, StorageError) as error:
            log.info("Keeping the names in use, as a refresh failed: %s", error)
            return RETRY_SECONDS
        return REFRESH_SECONDS

    return Job(step, every=REFRESH_SECONDS)
