"""What a reply's headers say about the rate limits."""

import re
from collections.abc import Mapping
from typing import NamedTuple

_LONGEST_PAUSE_SECONDS = 3600


class Reading(NamedTuple):
    limit: int
    seconds: int
    spent: int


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
    """`backoff` is the pause for a 429 that names none."""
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
