"""What kind of game it was."""

from typing import NamedTuple

import numpy as np

from models.learning.weights import Array
from models.story.moments import COMEBACKS_FROM_MS

_COMEBACK_FROM = 0.2
_BEHIND = 0.35
_SLOW_START = 0.3
_CLEAR_LEAD = 0.12  # from 50%
_DECIDED = 0.80
_STOMP_BY_MS = 14 * 60_000
_EARLY_MS = 5 * 60_000
_LAST_MINUTES_MS = 2 * 60_000
_LATE_MS = 22 * 60_000


class Headline(NamedTuple):
    """A kind of game and its figures. Chances are the winner's."""

    kind: str
    low: float  # from 10:00 on
    low_ms: int
    final: float
    peak: float
    dip: float
    lead_changes: int
    decided_ms: int  # when it was last in any doubt
    level_ms: int  # when it was last in the balance


def headline_of(ms: Array, winners_chance: Array, partial: bool = False) -> Headline:
    """Picks the first kind that fits. A `partial` game has too much missing to be any other."""
    lowest = np.where(ms >= min(COMEBACKS_FROM_MS, ms[-1]), winners_chance, 1).argmin()
    low, final = float(winners_chance[lowest]), float(winners_chance[-1])
    leaders = np.sign(winners_chance - 0.5)[np.abs(winners_chance - 0.5) > _CLEAR_LEAD]
    changes = int(np.count_nonzero(np.diff(leaders)))
    decided_at = ms[winners_chance < _DECIDED].max(initial=0)
    level_at = ms[winners_chance < 0.5 + _CLEAR_LEAD].max(initial=0)
    # The best that it looked before the game was last in the balance, and the worst after that.
    highest = np.where(ms <= level_at, winners_chance, 0).argmax()
    peak, dip = float(winners_chance[highest]), float(winners_chance[highest:].min())
    kinds = {
        "partial": partial,
        "upset": final < _BEHIND,
        "comeback": low < _COMEBACK_FROM,
        "back_and_forth": changes >= 3,
        "scare": peak > _DECIDED and (dip < 0.5 or level_at > _LATE_MS),
        "turnaround": low < _BEHIND,
        "stomp": decided_at < min(_STOMP_BY_MS, ms[-1]),
        "close": peak <= _DECIDED and level_at > min(_LATE_MS, ms[-1] - _LAST_MINUTES_MS),
        "slow_start": winners_chance.min() < _SLOW_START,
        "wire_to_wire": level_at < _EARLY_MS,
        "steady": True,
    }
    kind = next(kind for kind, applies in kinds.items() if applies)
    return Headline(kind, low, ms[lowest], final, peak, dip, changes, decided_at, level_at)
