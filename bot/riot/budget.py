"""What one key may still spend on one route, by Riot's headers. The limiter does the waiting."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple, Self

import msgspec

from bot.riot.urgency import Priority, Urgency
from bot.riot.window import Window

APPLICATION = "application"
"""The scope that covers the whole route. Every other scope is a method's name."""

TIMEOUT_SECONDS = 10.0
MEMBERS_ACTIVE_SECONDS = 300.0

_UNLEARNED_GAP_SECONDS = 1.0
_PAUSE_MARGIN_SECONDS = 0.25
_LONGEST_PAUSE_SECONDS = 3600
_CLOCK_SET_BACK_SECONDS = 60.0


class Reading(NamedTuple):
    limit: int
    seconds: int
    spent: int


_PERSONAL_KEY = (Reading(20, 1, 0), Reading(100, 120, 0))


class Pause(NamedTuple):
    seconds: float
    whole_route: bool


class RateReport(NamedTuple):
    application: tuple[Reading, ...] = ()
    method: tuple[Reading, ...] = ()
    pause: Pause | None = None
    served: bool = False
    """Riot dealt with the call, so any limit that it did not name does not exist."""


def read_rate_headers(status: int, headers: Mapping[str, str], backoff: float) -> RateReport:
    """Read the limits and their counts. `backoff` is the pause for a 429 that names none."""
    return RateReport(
        _readings(headers, "X-App-Rate-Limit"),
        _readings(headers, "X-Method-Rate-Limit"),
        _pause(headers, backoff) if status == 429 else None,
        served=status in (200, 204, 404),
    )


def _readings(headers: Mapping[str, str], name: str) -> tuple[Reading, ...]:
    spent = _by_seconds(headers.get(f"{name}-Count", ""))
    return tuple(
        Reading(limit, seconds, spent.get(seconds, 0))
        for seconds, limit in _by_seconds(headers.get(name, "")).items()
        if limit and seconds
    )


def _by_seconds(header: str) -> dict[int, int]:
    pairs = re.findall(r"([0-9]{1,9}):([0-9]{1,9})", header)
    return {int(seconds): int(number) for number, seconds in pairs}


def _pause(headers: Mapping[str, str], backoff: float) -> Pause:
    named = re.fullmatch(r"[0-9]+(\.[0-9]+)?", headers.get("Retry-After", ""))
    seconds = min(float(named[0]), _LONGEST_PAUSE_SECONDS) if named else backoff
    return Pause(seconds, whole_route=headers.get("X-Rate-Limit-Type") == "application")


class Flight(NamedTuple):
    """A call that has been paid for and not yet answered."""

    id: int
    method: str
    sent: float


class WindowUse(msgspec.Struct, frozen=True):
    route: str
    used: int
    limit: int
    seconds: int


class Budget(msgspec.Struct):
    windows: dict[str, list[Window]] = {}
    """By scope. A scope is absent until its limits are learned."""
    paused_until: dict[str, float] = {}
    flights: list[Flight] = []
    member_seen_at: float = float("-inf")
    updated_at: float = 0.0

    @classmethod
    def decode(cls, data: bytes | None, now: float) -> Self:
        """Decode it. Damage or a clock that ran ahead gives a new one, which Riot refills."""
        try:
            budget = msgspec.msgpack.decode(data or b"", type=cls)
        except ValueError:
            return cls()
        return cls() if budget.updated_at > now + _CLOCK_SET_BACK_SECONDS else budget

    def encode(self) -> bytes:
        return msgspec.msgpack.encode(self)

    def advance(self, now: float) -> None:
        """Count calls whose process died as having arrived, and drop what no longer matters."""
        for flight in [each for each in self.flights if each.sent + TIMEOUT_SECONDS < now]:
            self._land(flight, flight.sent + TIMEOUT_SECONDS)
        # A reply's counts are compared with what was held when its call was sent.
        oldest = min((flight.sent for flight in self.flights), default=now)
        for windows in self.windows.values():
            for window in windows:
                window.forget(oldest)
        self.updated_at = now

    def usage(self, route: str, now: float) -> list[WindowUse]:
        self.advance(now)
        return [
            WindowUse(route, window.used(now) + len(self.flights), window.limit, window.seconds)
            for window in self.windows.get(APPLICATION, ())
        ]

    def wait(self, method: str, priority: Priority, now: float, ahead: int = 0) -> float:
        """Give the seconds until a call may go, when `ahead` others go first. Zero means now."""
        return max(0.0, *self._waits(method, priority, now, ahead))

    def spend(self, flight: Flight, urgency: Urgency) -> None:
        self.flights.append(flight)
        if urgency.max_wait is not None and urgency.priority < Priority.FEED:
            self.member_seen_at = flight.sent

    def settle(self, flight: Flight, report: RateReport, replied: float) -> None:
        if report.application or APPLICATION not in self.windows:
            self._learn(APPLICATION, report.application or _PERSONAL_KEY)
        if report.method or report.served:
            self._learn(flight.method, report.method)
        self._land(flight, replied)
        self._adopt(APPLICATION, report.application, flight, report, replied)
        self._adopt(flight.method, report.method, flight, report, replied)
        if report.pause:
            scope = APPLICATION if report.pause.whole_route else flight.method
            until = replied + report.pause.seconds + _PAUSE_MARGIN_SECONDS
            self.paused_until[scope] = max(until, self.paused_until.get(scope, until))

    def _waits(self, method: str, priority: Priority, now: float, ahead: int) -> Iterator[float]:
        members_active = now < self.member_seen_at + MEMBERS_ACTIVE_SECONDS
        for scope in (APPLICATION, method):
            yield self.paused_until.get(scope, now) - now
            flights = self._flights_in(scope)
            if scope not in self.windows and flights:
                yield flights[-1].sent + _UNLEARNED_GAP_SECONDS - now
            for window in self.windows.get(scope, ()):
                allowance = window.allowance(priority, members_active)
                yield window.wait(now, allowance, len(flights), ahead)
                if priority is Priority.SPARE:  # or a member's recap could wait a whole window
                    yield window.wait_to_spread(now, allowance, len(flights))

    def _flights_in(self, scope: str) -> list[Flight]:
        return [flight for flight in self.flights if scope in (APPLICATION, flight.method)]

    def _learn(self, scope: str, readings: tuple[Reading, ...]) -> None:
        if readings or scope not in self.windows:
            held = {window.seconds: window.held for window in self.windows.get(scope, ())}
            self.windows[scope] = [
                Window(limit, seconds, held.get(seconds, {})) for limit, seconds, _ in readings
            ]

    def _land(self, flight: Flight, arrived_by: float) -> None:
        self.flights = [other for other in self.flights if other.id != flight.id]
        for scope in (APPLICATION, flight.method):
            for window in self.windows.get(scope, ()):
                window.hold(1, arrived_by + window.seconds)

    def _adopt(
        self,
        scope: str,
        readings: tuple[Reading, ...],
        flight: Flight,
        report: RateReport,
        replied: float,
    ) -> None:
        """Hold places for calls that Riot counted and this ledger never saw."""
        in_flight = len(self._flights_in(scope))
        for reading, window in zip(readings, self.windows.get(scope, ()), strict=False):
            unseen = reading.spent - window.used(flight.sent) - in_flight
            if unseen > 0:
                # Only a 429 for this very window tells when it ends.
                overrun = report.pause if reading.spent >= reading.limit else None
                window.hold(unseen, replied + (overrun or window).seconds)
