"""Fitted numbers. Columns have names, so a later fit may have more of them, or others."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property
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
        """Find where the names that this head knows stand: in `names`, and in the head."""
        _, there, here = np.intersect1d(names, self.names, assume_unique=True, return_indices=True)
        return there, here

    def values_for(self, names: Array) -> Array:
        """Give each name's weight, which is zero for one that the fit never saw."""
        values = np.zeros(len(names))
        there, here = self.locate(names)
        values[there] = self.values[here]
        return values


@dataclass(frozen=True, eq=False)
class Weights:
    heads: dict[str, Head]
    tables: dict[str, Array] = field(default_factory=dict)  # means, counts and the like

    @cached_property
    def digest(self) -> str:
        """A short name that only these very numbers have."""
        arrays = {f"head.{name}": head.values for name, head in self.heads.items()} | self.tables
        hashed = hashlib.sha256()
        for name in sorted(arrays):
            hashed.update(arrays[name].tobytes())
        return hashed.hexdigest()[:16]


def chance_of(z: Array) -> Array:
    """Compute 1 / (1 + e^−z) without overflow. scipy's takes a quarter second to import."""
    return 0.5 + 0.5 * np.tanh(z / 2)
