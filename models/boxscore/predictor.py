"""How often a stat line wins, and which of its stats carry that."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import comb

import numpy as np

from models.boxscore.features import columns, factors, pairs
from models.boxscore.lines import STATS, Lines, Norms
from models.learning.weights import Array, Weights, chance_of

HEAD = "win"

# Every subset of the stats, and its coefficient in each stat's Shapley value.
_KNOWN = np.arange(2 ** len(STATS))[:, None] >> np.arange(len(STATS)) & 1
_WAYS = np.array([len(STATS) * comb(len(STATS) - 1, others) for others in range(len(STATS))])
_SHAPLEY = (2 * _KNOWN - 1) / _WAYS[_KNOWN.sum(axis=1, keepdims=True) - _KNOWN]


@dataclass(frozen=True)
class Breakdown:
    usual: dict[str, float]  # the usual line for the role and game length
    effects: dict[str, float]  # they sum to the line's chance less the usual one


class BoxScorePredictor:
    def __init__(self, weights: Weights) -> None:
        self._norms = Norms.of(weights)
        self._seasons = weights.tables["seasons"]
        # Every column is a product of two factors, so the log-odds are a quadratic form in them.
        first, second = pairs(self._seasons)
        self._form = np.zeros((max(first.max(), second.max()) + 1,) * 2)
        self._form[first, second] = weights.heads[HEAD].values_for(columns(self._seasons)[0])

    def chances(self, lines: Lines) -> Array:
        values = factors(lines, self._norms, self._seasons).astype(float)
        # Line by line, so that no digit depends on the lines beside it.
        return chance_of(np.vecdot(np.vecmat(values, self._form), values))

    def breakdown(self, lines: Lines, index: int) -> Breakdown:
        """Give Shapley values, with the stats not yet known set to what the known ones suggest.

        The raw weights would mislead: at equal gold, kills and creeps count against a line,
        since they leave less of that gold to have come from towers and Baron.
        """
        line = self._norms.with_roles(lines.take(slice(index, index + 1)))
        usual = self._norms.usual_pace(line.role, line.length)[0]
        pace = np.maximum(usual + (line.pace[0] - usual) @ self._suggestions[line.role[0]], 0)
        chances = self.chances(replace(line.take(np.zeros(len(pace), int)), pace=pace))
        totals = self._norms.usual(line.role[0], line)
        return Breakdown(
            usual=dict(zip(STATS, totals.tolist(), strict=True)),
            effects=dict(zip(STATS, (chances @ _SHAPLEY).tolist(), strict=True)),
        )

    @cached_property
    def _suggestions(self) -> Array:
        """(ROLES, subsets, STATS, STATS): every stat's regression on the known ones."""
        covariance = self._norms.covariance[:, None]
        among_known = np.where(_KNOWN[:, :, None] & _KNOWN[:, None], covariance, np.eye(len(STATS)))
        return np.linalg.solve(among_known, _KNOWN[:, :, None] * covariance)
