"""The work that runs for as long as the bot does, and needs no Discord."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from bot.jobs.collector.service import Collector
from bot.jobs.housekeeping import keep_house
from bot.jobs.nightly import refit_nightly
from bot.jobs.refreshing import keep_fresh
from bot.services.tft.names import refresh_tft_names
from bot.startup.app import App
from bot.store.tft_names import TftNameStore

Job = Callable[[], Coroutine[Any, Any, None]]


def background_jobs(app: App) -> list[Job]:
    refresh_tft = partial(refresh_tft_names, TftNameStore(app.db), app.ddragon)
    return [
        partial(keep_fresh, app.names.refresh, app.clock),
        partial(keep_fresh, refresh_tft, app.clock),
        Collector(app).run,
        partial(refit_nightly, app),
        partial(keep_house, app),
    ]
