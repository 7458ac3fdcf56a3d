"""The work that runs for as long as the bot does, and needs no Discord."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from bot.app import App
from bot.services.collector.service import Collector
from bot.services.housekeeping import keep_house
from bot.services.nightly import refit_nightly

Job = Callable[[], Coroutine[Any, Any, None]]


def background_jobs(app: App) -> list[Job]:
    return [
        partial(app.names.keep_fresh, app.clock),
        Collector(app).run,
        partial(refit_nightly, app),
        partial(keep_house, app),
    ]
