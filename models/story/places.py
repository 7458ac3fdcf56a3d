"""Where on the map something happened."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from models.league.modes import ARAM, RIFT, Mode
from models.records.timeline import LANES, TOWER_TIERS, Event, Kind

Position = tuple[int, int]

BASES = ("blue_base", "red_base")

_MAP_SIZE = 14_800
_ONE_FIGHT_APART, _ONE_FIGHT_PAUSE_MS = 4_500, 25_000
# A code, a centre, a radius, and the minute from which people would speak of it.
_LANDMARKS = (
    ("baron_pit", (4_900, 10_300), 1_900, 19),
    ("dragon_pit", (9_800, 4_400), 1_900, 5),
    ("blue_base", (500, 500), 5_000, 0),
    ("red_base", (14_200, 14_200), 5_000, 0),
)
# ARAM's map is one bridge, so a place is how far along it lies: x + y, up to each limit.
_BRIDGE = (
    (7_100, "blue_base"),
    (11_000, "blue_bridge"),
    (14_500, "mid_bridge"),
    (18_400, "red_bridge"),
    (math.inf, "red_base"),
)
_LAIRS: dict[int, str] = {
    Kind.BARON: "baron_pit",
    Kind.DRAKE: "dragon_pit",
    Kind.ELDER: "dragon_pit",
    Kind.HERALD: "top_river",
    Kind.GRUB: "top_river",
}


class Scene(NamedTuple):
    """Kills that belong to one fight."""

    place: str
    kills: list[Event]


def scenes_of(kills: Sequence[Event], mode: Mode = RIFT) -> list[Scene]:
    """Groups kills by where they fell, in the order that the fights began."""
    fights: list[list[Event]] = []
    for kill in kills:
        if near := [fight for fight in fights if any(same_fight(kill, each) for each in fight)]:
            near[-1].append(kill)
        else:
            fights.append([kill])
    by_place: dict[str, list[Event]] = {}
    for fight in fights:
        by_place.setdefault(place_of(_central(fight), mode), []).extend(fight)
    return [Scene(place, sorted(there, key=kills.index)) for place, there in by_place.items()]


def same_fight(one: Event, other: Event) -> bool:
    soon = abs(one.ms - other.ms) <= _ONE_FIGHT_PAUSE_MS
    return soon and is_near((one.x, one.y), (other.x, other.y))


def is_near(one: Position, other: Position) -> bool:
    return math.dist(one, other) <= _ONE_FIGHT_APART


def place_of(event: Event, mode: Mode = RIFT) -> str:
    """Gives a code such as "top_river", or "unknown" where Riot recorded no position."""
    if event.kind in _LAIRS:
        return _LAIRS[event.kind]
    if event.kind in (Kind.TOWER, Kind.INHIBITOR) and mode is not ARAM:
        inside = event.kind == Kind.INHIBITOR or event.tier >= TOWER_TIERS.index("base")
        return BASES[1 - event.side] if inside else f"{LANES[event.target]}_lane"
    return place_at((event.x, event.y), event.ms, mode)


def place_at(position: Position, ms: int, mode: Mode = RIFT) -> str:
    x, y = position
    if not x and not y:
        return "unknown"
    if mode is ARAM:
        return next(name for limit, name in _BRIDGE if x + y < limit)
    for name, centre, radius, minute in _LANDMARKS:
        if math.dist(position, centre) < radius and ms >= 60_000 * minute:
            return name
    if abs(x - y) < 1_600:
        return "mid_lane"
    lane = "top" if y > x else "bot"
    if min(x, y) < 2_200 or max(x, y) > _MAP_SIZE - 2_300 or abs(x - y) > 8_000:
        return f"{lane}_lane"
    if abs(x + y - _MAP_SIZE) < 1_500:
        return f"{lane}_river"
    return f"{'blue' if x + y < _MAP_SIZE else 'red'}_{lane}_jungle"


def _central(fight: list[Event]) -> Event:
    return min(fight, key=lambda a: sum(math.dist((a.x, a.y), (b.x, b.y)) for b in fight))
