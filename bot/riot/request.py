"""One call to Riot, with its path safely filled in."""

from typing import NamedTuple
from urllib.parse import quote, urlencode

from bot.riot.errors import NotFoundError
from bot.riot.key import KeyKind

_LONGEST_SEGMENT = 100


class Request(NamedTuple):
    route: str
    method: str
    """The path with its blanks unfilled, which is what Riot's method limits count."""
    target: str
    if_missing: str
    """The reason's code for when Riot has no such thing."""
    retried: bool = True
    """Whether trouble at Riot's end is worth waiting out."""


def request(
    if_missing: str, route: str, method: str, *segments: str, **query: str | int | None
) -> Request:
    # Servers resolve these to other paths, and calls to unknown paths get a key blacklisted.
    if any(not each.strip(". ") or len(each) > _LONGEST_SEGMENT for each in segments):
        raise NotFoundError(if_missing)
    path = method.format(*(quote(each, safe="", errors="replace") for each in segments))
    given = urlencode({name: value for name, value in query.items() if value is not None})
    return Request(route, method, f"{path}?{given}" if given else path, if_missing)


def status_request(kind: KeyKind) -> Request:
    """Asks what any key that was issued for this game may ask."""
    api = "tft/status/v1" if kind is KeyKind.TFT else "lol/status/v4"
    return request("region_not_found", "na1", f"/{api}/platform-data")
