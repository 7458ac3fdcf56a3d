"""Where on the map something happened."""

import math
from collections.abc import Sequence
from itertools import combinations

from models.records.timeline import Event

_MAP_SIZE = 14_800
_ONE_FIGHT_APART = 8_000
# A name, a centre, a radius, and the minute from which people would use the name.
_LANDMARKS = (
    ("at the Baron pit", (4_900, 10_300), 1_800, 18),
    ("at the dragon pit", (9_800, 4_400), 1_800, 5),
    ("in Blue's base", (500, 500), 5_000, 0),
    ("in Red's base", (14_200, 14_200), 5_000, 0),
)


def scattered(kills: Sequence[Event]) -> bool:
    """Whether these kills were too far apart to be one fight."""
    return any(
        math.dist((a.x, a.y), (b.x, b.y)) > _ONE_FIGHT_APART for a, b in combinations(kills, 2)
    )


def place_of(kills: Sequence[Event]) -> str:
    if scattered(kills):
        return "across the map"
    x, y = kills[len(kills) // 2].x, kills[len(kills) // 2].y
    if not x and not y:
        return ""
    for name, centre, radius, minute in _LANDMARKS:
        if math.dist((x, y), centre) < radius and kills[0].ms >= 60_000 * minute:
            return name
    if abs(x - y) < 1_600:
        return "in mid lane"
    lane = "top" if y > x else "bot"
    if min(x, y) < 2_200 or max(x, y) > _MAP_SIZE - 2_300 or abs(x - y) > 8_000:
        return f"in {lane} lane"
    return f"in the {lane} {'river' if abs(x + y - _MAP_SIZE) < 1_500 else 'jungle'}"
