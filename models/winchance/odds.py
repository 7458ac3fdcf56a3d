"""A state's win chance, with the sum that leads to it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from models.league.patch import Patch
from models.league.sides import Side
from models.learning.weights import Array, Weights, chance_of
from models.winchance.estimator import Estimator, fill_and_weigh
from models.winchance.leads import NOTHING_SHOWN, WEIGHED, Shown, require_possible
from models.winchance.state import COLUMN, STATE


class LeadTerm(NamedTuple):
    lead: str
    value: float
    weight: float
    assumed: bool  # not given, so typical for the rest

    @property
    def z(self) -> float:
        return self.value * self.weight


@dataclass(frozen=True)
class Odds:
    minute: float
    side: Side
    bias: float
    terms: list[LeadTerm]  # leads are that side's

    @property
    def z(self) -> float:
        return self.bias + sum(term.z for term in self.terms)

    @property
    def chance(self) -> float:
        return float(chance_of(np.array(self.z)))


def described(
    weights: Weights,
    minute: float,
    leads: Mapping[str, float],
    patch: Patch,
    shown: Shown = NOTHING_SHOWN,
) -> Array:
    """Complete a state from the leads that were given."""
    require_possible(minute, leads, patch, shown)
    state = np.array([[leads.get(name, np.nan) for name in STATE]])
    return fill_and_weigh(weights, state, np.array([minute]), np.array([patch.ordinal]))[0][0]


def odds_of(
    weights: Weights,
    state: Array,
    known: Collection[str],
    minute: float,
    patch: Patch,
    side: Side = Side.BLUE,
) -> Odds:
    """Weigh each lead of a state, which is from `side`'s view."""
    bias, *lead_weights = Estimator(weights, patch).weights_at(np.array([minute]))[0].tolist()
    terms = [
        LeadTerm(name, float(state[COLUMN[name]]), lead_weights[COLUMN[name]], name not in known)
        for name in WEIGHED
    ]
    return Odds(minute, side, bias if side is Side.BLUE else -bias, terms)
