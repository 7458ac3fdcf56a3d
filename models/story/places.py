"""Where on the map something happened."""

import math
from collections.abc import Sequence
from itertools import combinations

from models.records.timeline import Event

_MAP_SIZE = 14_800
_ONE_FIGHT_APART = 8_000
# A code, a centre, a radius, and the minute from which people would speak of it.
_LANDMARKS = (
    ("baron_pit", (4_900, 10_300), 1_800, 18),
    ("dragon_pit", (9_800, 4_400), 1_800, 5),
    ("blue_base", (500, 500), 5_000, 0),
    ("red_base", (14_200, 14_200), 5_000, 0),
)


def scattered(kills: Sequence[Event]) -> bool:
    """Whether these kills were too far apart to be one fight."""
    return any(
        math.dist((a.x, a.y), (b.x, b.y)) > _ONE_FIGHT_APART for a, b in combinations(kills, 2)
    )


def place_of(kills: Sequence[Event]) -> str | None:
    """Gives a code such as "top_river", or None where Riot recorded no position."""
    if scattered(kills):
        return "scattered"
    x, y = kills[len(kills) // 2].x, kills[len(kills) // 2].y
    if not x and not y:
        return None
    for name, centre, radius, minute in _LANDMARKS:
        if math.dist((x, y), centre) < radius and kills[0].ms >= 60_000 * minute:
            return name
    if abs(x - y) < 1_600:
        return "mid_lane"
    lane = "top" if y > x else "bot"
    if min(x, y) < 2_200 or max(x, y) > _MAP_SIZE - 2_300 or abs(x - y) > 8_000:
        return f"{lane}_lane"
    return f"{lane}_{'river' if abs(x + y - _MAP_SIZE) < 1_500 else 'jungle'}"
