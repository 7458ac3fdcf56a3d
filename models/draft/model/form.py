"""A linear model written as look-ups in small tables.

A game is a line of `keys`: ten champions, a patch and so on. Its value is a signed sum of table
cells (the links), and each table is a sum of terms `left @ weights @ right.T`. So a feature such
as "magic damage against toughness" is worked out once for each pair of champions instead of once
for each game, and millions of games need no feature matrix.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from models.learning.weights import Array

Arrays = dict[str, Array]


class Link(NamedTuple):
    """Adds sign × tables[table][layer, keys[row], keys[column]]."""

    table: str
    layer: int
    row: int
    column: int
    sign: int = 1


class Grid(NamedTuple):
    """A table's shape. With a `mirror`, cell (a, b) is `mirror` × cell (b, a)."""

    shape: tuple[int, int, int]  # layers, rows, columns
    mirror: int = 0

    def mirrored(self, table: Array, power: int) -> Array:
        return table + self.mirror**power * table.mT if self.mirror else table


class WeightBlock(NamedTuple):
    table: str
    left: Array  # (the table's rows, features), perhaps one for each layer
    right: Array  # (the table's columns, features), likewise
    prior_sd: Array | float
    layers: int = 1  # 1 shares the weights between the table's layers

    @property
    def shape(self) -> tuple[int, int, int]:
        return self.layers, self.left.shape[-1], self.right.shape[-1]


@dataclass(frozen=True, eq=False)
class Form:
    grids: dict[str, Grid]
    terms: dict[str, WeightBlock]
    outputs: list[list[Link]]  # each output has as many links as the others

    def reading(self, *tables: str) -> Form:
        """The part of this form that goes through these tables."""
        return Form(
            {name: self.grids[name] for name in tables},
            {name: term for name, term in self.terms.items() if term.table in tables},
            [[link for link in links if link.table in tables] for links in self.outputs],
        )

    def tables(self, weights: Arrays, power: int = 1) -> Arrays:
        """With a power of 2, the weights' variances give the cells' variances."""
        tables = {name: np.zeros(grid.shape, np.float32) for name, grid in self.grids.items()}
        for name, values in weights.items():
            term = self.terms[name]
            tables[term.table] += term.left**power @ values @ term.right.mT**power
        return {name: self.grids[name].mirrored(table, power) for name, table in tables.items()}

    def onto_weights(self, tables: Arrays, power: int = 1) -> Arrays:
        """The transpose of `tables`."""
        tables = {name: self.grids[name].mirrored(table, power) for name, table in tables.items()}
        totals = {}
        for name, term in self.terms.items():
            table = tables[term.table]
            if term.layers == 1 and term.left.ndim == term.right.ndim == 2:
                table = table.sum(axis=0, keepdims=True)
            total = term.left.mT**power @ table @ term.right**power
            totals[name] = total if len(total) == term.layers else total.sum(axis=0, keepdims=True)
        return totals

    def look_up(self, tables: Arrays, keys: Array) -> Array:
        """(games, outputs) from (games, keys)."""
        values = np.zeros((len(self.outputs), len(keys)))
        # A lone game's keys go as plain numbers, which numpy looks up several times as fast.
        columns = keys[0].tolist() if len(keys) == 1 else np.ascontiguousarray(keys.T, np.intp)
        for value, links in zip(values, self.outputs, strict=True):
            total = np.float64(0)
            for table, layer, row, column, sign in links:
                total += sign * tables[table][layer][columns[row], columns[column]]
            value[:] = total
        return values.T

    def average(self, tables: Arrays, odds: list[Array]) -> Array:
        """`look_up` for uncertain keys: odds[key] is (games, the chance of each value)."""
        values = np.zeros((len(self.outputs), len(odds[0])))
        for value, links in zip(values, self.outputs, strict=True):
            for table, layer, row, column, sign in links:
                value += sign * np.vecdot(odds[row] @ tables[table][layer], odds[column])
        return values.T


def means(fitted: Arrays, form: Form) -> Arrays:
    return {name: fitted[f"mean.{name}"].astype(np.float32) for name in form.terms}


def variances(fitted: Arrays, form: Form) -> Arrays:
    return {name: fitted[f"sd.{name}"].astype(np.float32) ** 2 for name in form.terms}
