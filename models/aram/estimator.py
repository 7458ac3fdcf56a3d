"""What the ARAM model sees of a game, and its fitted weights at work."""

from dataclasses import dataclass

import numpy as np

from models.league.sides import Side
from models.learning.weights import Array, Weights, chance_of
from models.records.timeline import Kind, Timeline
from models.winchance.replay import states_under
from models.winchance.rules import ARAM_RULES
from models.winchance.state import COLUMN

HEAD = "aram"
# Each lead, and about how much of it is notable. A table of minutes holds the first three.
UNITS = {
    "gold": 3000,
    "kills": 8,
    "first_tower": 2,
    "towers": 4,
    "inhibitors": 2,
    "nexus_turrets": 3,
    "levels": 8,
    "respawn": 120,
}
_KNOT_MINUTES = (0, 25)
COLUMNS = np.array([f"{name}@{minute}" for minute in _KNOT_MINUTES for name in ("bias", *UNITS)])


def leads_at(timeline: Timeline, ms: Array) -> Array:
    """Gives blue's leads at each time, as (len(ms), UNITS)."""
    states = states_under(ARAM_RULES, timeline, ms)
    towers = timeline.events[timeline.events["kind"] == Kind.TOWER]
    blue, red = ((towers["ms"][towers["side"] == s] <= ms[:, None]).any(axis=1) for s in Side)
    first_tower = blue.astype(float) - red
    return np.column_stack([states[:, COLUMN[n]] if n in COLUMN else first_tower for n in UNITS])


def design_matrix(leads: Array, minutes: Array) -> Array:
    """Gives (rows, COLUMNS). A weight runs in a straight line from one knot to the other."""
    values = np.column_stack([np.ones(len(leads)), leads / [*UNITS.values()]])
    late = np.minimum(minutes / _KNOT_MINUTES[-1], 1)[:, None]
    return np.hstack([(1 - late) * values, late * values])


@dataclass(frozen=True)
class AramEstimator:
    weights: Weights

    def terms(self, leads: Array, minutes: Array) -> Array:
        """Gives the parts of blue's log-odds, as (rows, 1 + UNITS), the bias first."""
        parts = design_matrix(leads, minutes) * self.weights.heads[HEAD].values_for(COLUMNS)
        return parts.reshape(len(leads), len(_KNOT_MINUTES), 1 + len(UNITS)).sum(axis=1)

    def chances(self, leads: Array, minutes: Array) -> Array:
        return chance_of(self.terms(leads, minutes).sum(axis=1))

    def curve(self, timeline: Timeline, ms: Array) -> Array:
        """Gives blue's chance at each time."""
        return self.chances(leads_at(timeline, ms), ms / 60_000)
