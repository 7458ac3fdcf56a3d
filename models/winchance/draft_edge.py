"""What the champions are worth, by the draft model, as a game goes on."""

from functools import lru_cache

import numpy as np

from models.draft.model.draft import LENGTH_EDGES_S, LENGTHS
from models.draft.model.predictor import predictor_of
from models.draft.model.rows import line_up
from models.learning.weights import Array, Weights
from models.records.game import Game

NO_EDGE = np.zeros(len(LENGTHS))

# For each of LENGTHS: its share of games, the minute it ends, and how long it takes to fade out.
_SHARES = np.array([0.25, 0.30, 0.27, 0.18])
_OVER_BY = np.array([*LENGTH_EDGES_S, np.inf]) / 60
_FADE_MINUTES = np.array([8, 5, 5, 5])


def edge_by_length(draft_weights: Weights | None, game: Game) -> Array:
    """Blue's log-odds from the champions alone, for each length that the game might have had."""
    players = line_up(game)
    if draft_weights is None or players is None:
        return NO_EDGE
    champions = tuple(player.champion for player in players)
    # Less an empty draft's, because the win-chance model has its own bias for the side.
    empty = _log_odds(draft_weights, (0,) * len(champions), game.patch.ordinal)
    return _log_odds(draft_weights, champions, game.patch.ordinal) - empty


def edge_at(by_length: Array, minutes: Array) -> Array:
    """The mix over the lengths still possible, so the side that scales gains as time passes."""
    possible = _SHARES * np.clip((_OVER_BY - minutes[:, None]) / _FADE_MINUTES, 0, 1)
    return possible @ by_length / possible.sum(axis=1)


@lru_cache(maxsize=64)
def _log_odds(weights: Weights, champions: tuple[int, ...], patch: int) -> Array:
    predictor = predictor_of(weights)
    keys = predictor.counts.keys(np.array([champions]), np.array([patch]), np.zeros(1, int))
    return predictor.log_odds(keys)[0]
