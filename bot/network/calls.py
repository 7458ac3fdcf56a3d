"""Notes how each call went: a failure goes to the log, and a run of them to the status."""

import logging
from contextlib import suppress
from dataclasses import dataclass, field
from email.utils import mktime_tz, parsedate_tz
from typing import NamedTuple

from bot.runtime.clock import Clock
from bot.store.failures import FailureStore, Streak
from models.errors import Reason, StorageError

log = logging.getLogger(__name__)
log.setLevel(logging.INFO)  # so that a terminal command's failed calls reach the file too

FILE_ONLY = "file_only"  # an attribute of a log record

_LOOK_AGAIN_SECONDS = 60  # for a streak that another process began


class Endpoint(NamedTuple):
    service: str
    template: str
    """The path with its blanks unfilled, so that it names nobody."""
    route: str = ""

    @property
    def scope(self) -> str:
        return " ".join(filter(None, self))


@dataclass
class CallLog:
    store: FailureStore
    clock: Clock
    seconds_ahead: float | None = None
    """How far this computer's clock was ahead of the last answer's."""
    _worked_at: dict[str, float] = field(default_factory=dict)

    async def failed(
        self,
        endpoint: Endpoint,
        status: int | None,
        why: Reason,
        *,
        routine: bool = False,
        told: bool = False,
    ) -> None:
        """Log and count a failure. A `routine` one, such as a name that nobody has, is not counted.

        Neither that nor one that its caller has `told` in its own words is printed in the window.
        """
        where = {FILE_ONLY: routine or told}
        log.info("%s failed, status %s: %s", endpoint.scope, status or "none", why, extra=where)
        if routine:
            await self.worked(endpoint)
            return
        # With no answer at all it is the service that is out, and any answer ends that.
        scope = endpoint.scope if status else endpoint.service
        self._worked_at.clear()
        with suppress(StorageError):
            await self.store.add(
                scope, Streak(endpoint.service, endpoint.template, why, self.clock.now())
            )

    async def worked(self, endpoint: Endpoint) -> None:
        now, last = self.clock.now(), self._worked_at.get(endpoint.scope)
        if last is None or abs(now - last) > _LOOK_AGAIN_SECONDS:
            self._worked_at[endpoint.scope] = now
            with suppress(StorageError):
                await self.store.end([endpoint.scope, endpoint.service])

    def compare_clock(self, date_header: str | None) -> None:
        with suppress(ValueError, OverflowError):
            if date := parsedate_tz(date_header):
                self.seconds_ahead = self.clock.now() - mktime_tz(date)
