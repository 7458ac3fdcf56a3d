"""What the champions are worth, by the draft model, in a game of each length."""

from functools import lru_cache

import numpy as np

from models.draft.model.predictor import predictor_of
from models.draft.model.rows import line_up
from models.learning.weights import Array, Weights
from models.records.game import Game
from models.winchance.replay import NO_EDGE


def edge_by_length(draft_weights: Weights | None, game: Game) -> Array:
    """Give blue's log-odds from the champions alone, for each length the game might have had."""
    players = line_up(game)
    if draft_weights is None or players is None:
        return NO_EDGE
    champions = tuple(player.champion for player in players)
    # Less an empty draft's, because the win-chance model has its own bias for the side.
    empty = _log_odds(draft_weights, (0,) * len(champions), game.patch.ordinal)
    return _log_odds(draft_weights, champions, game.patch.ordinal) - empty


@lru_cache(maxsize=64)
def _log_odds(weights: Weights, champions: tuple[int, ...], patch: int) -> Array:
    predictor = predictor_of(weights)
    keys = predictor.counts.keys(np.array([champions]), np.array([patch]), np.zeros(1, int))
    return predictor.log_odds(keys)[0]
