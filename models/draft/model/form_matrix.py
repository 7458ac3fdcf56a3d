"""A form as a feature matrix, which only fitting needs."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
import scipy

from models.draft.model.form import Arrays, Form, Link
from models.learning.fitting import ImplicitMatrix
from models.learning.weights import Array

_GAMES_AT_ONCE = 32_768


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
