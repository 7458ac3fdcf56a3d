"""Fitted weights expanded into tables, and read for many drafts at once."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

import numpy as np

from models.draft.model.counts import DraftCounts
from models.draft.model.features import GOLD_ORIGIN, GOLD_UNIT, STRETCH, Features
from models.draft.model.form import Arrays, Form, means
from models.draft.model.keys import PATCH, SIGNS, UNKNOWN
from models.league.sides import TEAM_SIZE, Side
from models.learning.weights import Array, Weights, chance_of

_GAMES_AT_ONCE = 2048


class DraftPredictor:
    """Methods take the counts' keys. An UNKNOWN slot is the average of what could be there."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self.counts = DraftCounts.of(weights)
        self.features = Features(self.counts)
        self.win_tables = self._tables(self.features.win)
        self.usual_picks = np.tile(self.counts.pick_rates, (2, 1))  # (slots, champions)
        by_length = self._tables(self.features.length)
        shares = self.counts.length_shares
        # Centred, so that length moves the four chances about the overall one.
        side, scaling = (
            t - (shares @ t)[:, None] for t in (by_length["side"], by_length["length"])
        )
        stretch = weights.heads[STRETCH].values
        self.stretch = 1 + stretch - shares @ stretch
        self._side_by_length = side.ravel()
        # (slots, champions, lengths), for blue
        self.scaling = np.tile(scaling.mT, (2, 1, 1)) * np.array(SIGNS)[:, None, None]

    @cached_property
    def late_gains(self) -> Array:
        """(slots, champions): own log-odds late less early, over the slot's usual pick."""
        gains = (self.scaling[..., -1] - self.scaling[..., 0]) * np.array(SIGNS)[:, None]
        gains -= np.vecdot(gains, self.usual_picks)[:, None]
        gains[:, UNKNOWN] = 0
        return gains

    @cached_property
    def gold_tables(self) -> Arrays:
        return self._tables(self.features.gold)

    def log_odds(self, keys: Array, picks: Array | None = None) -> Array:
        """(games, lengths), for blue. `picks` replaces the result of `self.picks(keys)`."""
        overall = self._read(self.features.win, self.win_tables, keys, picks)
        shifts = self._side_by_length + self.scaling[np.arange(PATCH), keys[:, :PATCH]].sum(axis=1)
        for part, odds in self._open_drafts(keys, picks):
            shifts[part] = self._side_by_length + np.tensordot(odds, self.scaling, 2)
        return overall * self.stretch + shifts

    def chances(self, log_odds: Array, side: Side = Side.BLUE) -> Array:
        """A side's overall chance, from blue's log-odds: the mix of its chances by length."""
        return chance_of(log_odds if side is Side.BLUE else -log_odds) @ self.counts.length_shares

    def gold(self, keys: Array, picks: Array | None = None) -> Array:
        """(games, slots) at 15 minutes."""
        units = self._read(self.features.gold, self.gold_tables, keys, picks)
        return GOLD_ORIGIN + GOLD_UNIT * units

    def picks(self, keys: Array, usual: Array | None = None) -> Array:
        """(games, slots, champions): each one's chance of being there. None is picked twice."""
        slots = keys[:, :PATCH]
        picked = np.arange(len(self.counts.champions)) == slots[..., None]
        picked[..., UNKNOWN] = False
        free = (self.usual_picks if usual is None else usual) * ~picked.any(axis=1, keepdims=True)
        return np.where(slots[..., None] == UNKNOWN, free / free.sum(axis=2, keepdims=True), picked)

    def _tables(self, form: Form) -> Arrays:
        return form.tables(means(self._weights.tables, form))

    def _read(self, form: Form, tables: Arrays, keys: Array, picks: Array | None) -> Array:
        values = np.empty((len(keys), len(form.outputs)))
        if (complete := ~_incomplete(keys)).any():
            values[complete] = form.look_up(tables, keys[complete])
        for part, odds in self._open_drafts(keys, picks):
            contexts = zip(self.features.context_sizes, keys[part, PATCH:].T, strict=True)
            certain = [np.eye(size, dtype=np.float32)[key] for size, key in contexts]
            values[part] = form.average(tables, [*odds.swapaxes(0, 1).astype(np.float32), *certain])
        return values

    def _open_drafts(self, keys: Array, picks: Array | None) -> Iterator[tuple[Array, Array]]:
        """Yields the rows that have an open slot, some at a time, with their `picks`."""
        rows = np.flatnonzero(_incomplete(keys))
        for at in range(0, len(rows), _GAMES_AT_ONCE):
            part = rows[at : at + _GAMES_AT_ONCE]
            yield part, self.picks(keys[part]) if picks is None else picks[part]


@lru_cache(maxsize=2)  # the solo model and the pro model
def predictor_of(weights: Weights) -> DraftPredictor:
    return DraftPredictor(weights)


def lane_gaps(gold: Array) -> Array:
    """Blue minus red in each role, from gold by slot."""
    return gold[..., :TEAM_SIZE] - gold[..., TEAM_SIZE:]


def _incomplete(keys: Array) -> Array:
    return (keys[:, :PATCH] == UNKNOWN).any(axis=1)
