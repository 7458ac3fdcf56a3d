"""Fitted numbers. Columns have names, so a later fit may have more of them, or others."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


@dataclass(frozen=True, eq=False)
class Head:
    """One linear predictor."""

    names: Array  # strings, or integer codes where there are very many
    values: Array
    precision: Array  # as in fitting.Belief

    def locate(self, names: Array) -> tuple[Array, Array]:
        """Where the names that this head knows stand: in `names`, and in the head."""
        _, there, here = np.intersect1d(names, self.names, assume_unique=True, return_indices=True)
        return there, here

    def values_for(self, names: Array) -> Array:
        """Zero for a name that the fit never saw."""
        values = np.zeros(len(names))
        there, here = self.locate(names)
        values[there] = self.values[here]
        return values


@dataclass(frozen=True, eq=False)
class Weights:
    heads: dict[str, Head]
    tables: dict[str, Array] = field(default_factory=dict)  # means, counts and the like


def chance_of(z: Array) -> Array:
    """1 / (1 + e^−z), in a form that cannot overflow. scipy's takes a quarter second to import."""
    return 0.5 + 0.5 * np.tanh(z / 2)
