"""Fitted weights at work. This side of the model needs numpy only, so it loads quickly."""

from functools import lru_cache

import numpy as np

from models.league.patch import Patch
from models.learning.weights import Array, Head, Weights, chance_of
from models.records.timeline import Timeline
from models.winchance.features import FEATURES, column_names, feature_values, knot_shares
from models.winchance.replay import NO_EDGE, states_at
from models.winchance.state import COLUMN, STATE
from models.winchance.typical import filled

_COLUMNS = column_names()
_LEAD_OF_FEATURE = np.eye(1 + len(STATE))[[0, *(1 + COLUMN[feature.lead] for feature in FEATURES)]]


def head_for(weights: Weights, season: int) -> Head:
    """Pick the nearest season's weights. An unknown season, 0, takes the newest."""
    seasons = sorted(map(int, weights.heads), reverse=True)
    return weights.heads[str(min(seasons, key=lambda s: abs(s - season)) if season else seasons[0])]


@lru_cache(maxsize=16)
def _knots_of(head: Head) -> Array:
    return head.values_for(_COLUMNS).reshape(2, -1)


class Estimator:
    def __init__(self, weights: Weights, patch: Patch, draft: Array = NO_EDGE) -> None:
        self._patch = patch
        self._draft = draft
        self._knots = _knots_of(head_for(weights, patch.season))

    def weights_at(self, minutes: Array) -> Array:
        """Give (rows, 1 + STATE): the bias, then the log-odds that one of each lead is worth."""
        per_feature = feature_values(np.ones((1, len(STATE))), minutes)
        weights = (per_feature * (knot_shares(minutes) @ self._knots)) @ _LEAD_OF_FEATURE
        weights[:, 1 + COLUMN["draft"]] = 1  # already log-odds, fitted on a hundred times the games
        return weights

    def terms(self, states: Array, minutes: Array) -> Array:
        """Give the parts of blue's log-odds, as (rows, 1 + STATE)."""
        terms = self.weights_at(minutes)
        terms[:, 1:] *= states
        return terms

    def chances(self, states: Array, minutes: Array) -> Array:
        return chance_of(self.terms(states, minutes).sum(axis=1))

    def curve(self, timeline: Timeline, ms: Array) -> Array:
        """Give blue's chance at each time."""
        return self.chances(states_at(timeline, self._patch, ms, self._draft), ms / 60_000)


def fill_and_weigh(
    weights: Weights, states: Array, minutes: Array, patches: Array
) -> tuple[Array, Array]:
    """Fill in the gaps of states on any patches, and give them with their terms."""
    states = filled(states, minutes, patches, weights.tables["typical"])
    terms = np.empty((len(states), 1 + len(STATE)))
    for ordinal in np.unique(patches):
        on = patches == ordinal
        terms[on] = Estimator(weights, Patch.from_ordinal(ordinal)).terms(states[on], minutes[on])
    return states, terms
