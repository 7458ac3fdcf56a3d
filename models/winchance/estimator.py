"""Fitted weights at work. This side of the model needs numpy only, so it loads quickly."""

import numpy as np

from models.learning.weights import Array, Head, Weights
from models.records.patch import Patch
from models.records.timeline import Timeline
from models.winchance.features import column_names, feature_values, knot_shares
from models.winchance.replay import states_at

_COLUMNS = column_names()


def head_for(weights: Weights, season: int) -> Head:
    """The nearest season's weights. An unknown season, 0, takes the newest."""
    seasons = sorted(map(int, weights.heads), reverse=True)
    return weights.heads[str(min(seasons, key=lambda s: abs(s - season)) if season else seasons[0])]


def chance_of(z: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(z / 2)


class Estimator:
    def __init__(self, weights: Weights, patch: Patch) -> None:
        self._patch = patch
        self._knots = head_for(weights, patch.season).values_for(_COLUMNS).reshape(2, -1)

    def terms(self, states: Array, minutes: Array) -> Array:
        """(rows, 1 + FEATURES): the bias and each feature's part of blue's log-odds."""
        return feature_values(states, minutes) * (knot_shares(minutes) @ self._knots)

    def chances(self, states: Array, minutes: Array) -> Array:
        return chance_of(self.terms(states, minutes).sum(axis=1))

    def curve(self, timeline: Timeline, ms: Array) -> Array:
        """Blue's chance at each time."""
        return self.chances(states_at(timeline, self._patch, ms), ms / 60_000)
