"""A linear model written as look-ups in small tables.

A game is a line of `keys`: ten champions, a patch and so on. Its value is a signed sum of table
cells (the links), and each table is a sum of terms `left @ weights @ right.T`. So a feature such
as "magic damage against toughness" is worked out once for each pair of champions instead of once
for each game, and millions of games need no feature matrix.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import scipy

from models.learning.fitting import ImplicitMatrix
from models.learning.weights import Array

Arrays = dict[str, Array]

_GAMES_AT_ONCE = 32_768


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
            for table, layer, row, column, sign in links:
                value += sign * tables[table][layer][columns[row], columns[column]]
        return values.T

    def average(self, tables: Arrays, odds: list[Array]) -> Array:
        """`look_up` for uncertain keys: odds[key] is (games, the chance of each value)."""
        values = np.zeros((len(self.outputs), len(odds[0])))
        for value, links in zip(values, self.outputs, strict=True):
            for table, layer, row, column, sign in links:
                value += sign * np.vecdot(odds[row] @ tables[table][layer], odds[column])
        return values.T


def flatten(arrays: Iterable[Array]) -> Array:
    return np.concatenate(list(arrays), axis=None)


def unflatten(flat: Array, shapes: dict[str, tuple[int, int, int]]) -> Arrays:
    parts = np.split(flat.astype(np.float32), np.cumsum([np.prod(s) for s in shapes.values()]))
    return {name: part.reshape(shapes[name]) for name, part in zip(shapes, parts, strict=False)}


class FormMatrix(ImplicitMatrix):
    """A form's feature matrix over some games, with a row for each game and output."""

    def __init__(self, form: Form, keys: Array) -> None:
        self._form = form
        self._table_shapes = {name: grid.shape for name, grid in form.grids.items()}
        self.term_shapes = {name: term.shape for name, term in form.terms.items()}
        links = [link for output in form.outputs for link in output]
        # Every game has the same signs, so the chunks share one copy of them.
        most = min(len(keys), _GAMES_AT_ONCE)
        self._signs = np.tile(np.array([link.sign for link in links], np.float32), most)
        starts = range(0, len(keys), _GAMES_AT_ONCE)
        self._chunks = [self._cells(links, keys[at : at + _GAMES_AT_ONCE]) for at in starts]

    def times(self, weights: Array) -> Array:
        cells = flatten(self._form.tables(unflatten(weights, self.term_shapes)).values())
        return flatten(chunk @ cells for chunk in self._chunks)

    def transposed_times(self, rows: Array, power: int = 1) -> Array:
        """With a power of 2, a game's links count as uncorrelated, which centred traits make so."""
        ends = np.cumsum([chunk.shape[0] for chunk in self._chunks])
        parts = np.split(rows.astype(np.float32), ends[:-1])
        chunks = self._chunks if power == 1 else map(_unsigned, self._chunks)
        cells = sum(chunk.T @ part for chunk, part in zip(chunks, parts, strict=True))
        tables = unflatten(np.asarray(cells), self._table_shapes)
        return flatten(self._form.onto_weights(tables, power).values())

    def _cells(self, links: list[Link], keys: Array) -> scipy.sparse.csr_array:
        """Which cells of the flattened tables each row reads."""
        sizes = [int(np.prod(shape)) for shape in self._table_shapes.values()]
        starts = dict(zip(self._table_shapes, np.cumsum([0, *sizes]).tolist(), strict=False))
        columns = np.ascontiguousarray(keys.T, np.int32)
        cells = np.empty((len(links), len(keys)), np.int32)
        for cell, (table, layer, row, column, _) in zip(cells, links, strict=True):
            _, height, width = self._table_shapes[table]
            cell[:] = starts[table] + (layer * height + columns[row]) * width + columns[column]
        row_starts = np.arange(0, cells.size + 1, len(self._form.outputs[0]), dtype=np.int32)
        return scipy.sparse.csr_array(
            (self._signs[: cells.size], cells.T.ravel(), row_starts),
            shape=(len(row_starts) - 1, sum(sizes)),
        )


def _unsigned(cells: scipy.sparse.csr_array) -> scipy.sparse.csr_array:
    return scipy.sparse.csr_array(
        (np.abs(cells.data), cells.indices, cells.indptr), shape=cells.shape
    )
