"""A state's win chance, with the sum that leads to it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from bot.parsing.leads import require_possible
from bot.text.formats import listed, side_name
from models.league.patch import Patch
from models.league.sides import Side
from models.learning.logistic import chance_of
from models.learning.weights import Array, Weights
from models.winchance.estimator import Estimator, explained
from models.winchance.leads import LABELS, LEAD_FACTS
from models.winchance.state import COLUMN, STATE

_IN_THOUSANDS = {"gold", "xp", "momentum"}
_LEAST_SHOWN = 0.04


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

    def working(self) -> list[str]:
        """The sum as lines of equal width, narrow enough for a phone. A ~ marks what is assumed."""
        shown = sorted(filter(_is_notable, self.terms), key=lambda t: (t.assumed, -abs(t.z)))
        lines = [f"{'':13}{'lead':>7}{'weight':>8}{'z':>6}"]
        for term in shown:
            scale, unit = (1000, " (k)") if term.lead in _IN_THOUSANDS else (1, "")
            value = f"{'~' * term.assumed}{term.value / scale:+.2f}".rstrip("0").rstrip(".")
            label = f"{LABELS[term.lead]}{unit}"
            lines.append(
                f"{label}{value:>{21 - len(label)}} ×{term.weight * scale:5.3f}{term.z + 0:+6.2f}"
            )
        rest = self.z - self.bias - sum(term.z for term in shown)
        sums = {"The rest": rest} if abs(rest) >= 0.005 else {}
        sums |= {f"Bias ({side_name(self.side)} side)": self.bias, "z": self.z}
        return lines + [f"{label:28}{z:+6.2f}" for label, z in sums.items()]

    def notes(self) -> list[str]:
        """What a reader needs to follow the working."""
        notes = []
        if any(term.assumed and term.z for term in self.terms):
            notes.append("Leads marked ~ were not given, so they are what is typical for the rest.")
        weightless = [LABELS[t.lead] for t in self.terms if _is_notable(t) and not t.weight]
        if weightless:
            notes.append(
                f"{listed(weightless)}: counted only through the gold, experience and buff "
                "holders that come with it, so the weight is 0."
            )
        return notes


def _is_notable(term: LeadTerm) -> bool:
    stated = term.value != 0 and not term.assumed and term.lead in LEAD_FACTS
    return stated or abs(term.z) >= _LEAST_SHOWN


def described(weights: Weights, minute: float, leads: Mapping[str, float], patch: Patch) -> Array:
    """A whole state from the leads that were given."""
    require_possible(minute, leads, patch)
    state = np.array([[leads.get(name, np.nan) for name in STATE]])
    return explained(weights, state, np.array([minute]), np.array([patch.ordinal]))[0][0]


def odds_of(
    weights: Weights,
    state: Array,
    known: Collection[str],
    minute: float,
    patch: Patch,
    side: Side = Side.BLUE,
) -> Odds:
    """`state` is from `side`'s view."""
    bias, *lead_weights = Estimator(weights, patch).weights_at(np.array([minute]))[0].tolist()
    terms = [
        LeadTerm(name, float(state[COLUMN[name]]), lead_weights[COLUMN[name]], name not in known)
        for name in LABELS
    ]
    return Odds(minute, side, bias if side is Side.BLUE else -bias, terms)
