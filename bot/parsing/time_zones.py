"""Time zones as people type them: Europe/Berlin, berlin or new york."""

from functools import cache
from zoneinfo import available_timezones

from models.errors import ExplainedError
from models.league.platforms import USUAL_ZONES


def zones_like(typed: str) -> list[str]:
    """Lists the zones whose names hold the text: exact matches, then the regions' own."""
    wanted = _plain(typed)
    found = [zone for zone in _zones() if wanted in _plain(zone)]
    usual = USUAL_ZONES.values()
    return sorted(found, key=lambda zone: (not _is_named(zone, wanted), zone not in usual))


def parse_zone(typed: str) -> str:
    wanted = _plain(typed)
    if named := [zone for zone in _zones() if _is_named(zone, wanted)]:
        return min(named, key=lambda zone: _plain(zone) != wanted)
    raise ExplainedError("unknown_time_zone", text=typed)


@cache
def _zones() -> list[str]:
    """Leaves out Etc/GMT+2, whose sign is the opposite of what people mean, and EST, which
    has no daylight saving."""
    places = (zone for zone in available_timezones() if "/" in zone)
    return ["UTC", *sorted(zone for zone in places if not zone.startswith("Etc/"))]


def _is_named(zone: str, wanted: str) -> bool:
    return wanted in (_plain(zone), _plain(zone.rpartition("/")[2]))


def _plain(text: str) -> str:
    return " ".join(text.replace("_", " ").casefold().split())
