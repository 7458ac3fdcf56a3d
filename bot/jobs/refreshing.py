"""Repeats a fetch from Data Dragon. While it fails, what was last fetched serves."""

import logging
from collections.abc import Awaitable, Callable

from bot.riot.ddragon import DataDragonError
from bot.runtime.clock import Clock
from models.errors import StorageError

log = logging.getLogger(__name__)

REFRESH_SECONDS = 6 * 3600
RETRY_SECONDS = 15 * 60


async def keep_fresh(refresh: Callable[[], Awaitable[None]], clock: Clock) -> None:
    while True:
        try:
            await refresh()
        except (DataDragonError, StorageError) as error:
            log.info("Keeping the names in use, as a refresh failed: %s", error)
            await clock.sleep(RETRY_SECONDS)
        else:
            await clock.sleep(REFRESH_SECONDS)
