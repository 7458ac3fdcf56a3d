"""What it is worth to a player to be on a champion that they know.

In 4,200 high-rank games of 2026, players won 48.3% on a champion that was in none of their other
games, 53.0% on one that was in up to a fifth of them, and 55.2% above that. This ranks picks and
bans. It enters no win chance, as the model knows only a champion's average player.
"""

from collections.abc import Sequence
from enum import Enum

import numpy as np

from models.learning.weights import Array

_MAIN_SHARE = 0.2


class Comfort(Enum):
    """The value is the win chance gained over a champion that the player does not play."""

    NONE = 0.0
    PLAYED = 0.047
    MAIN = 0.069

    @classmethod
    def in_pool(cls, champion: int, pool: Sequence[int]) -> "Comfort":
        """A pool lists the most played champion first."""
        if champion not in pool:
            return cls.NONE
        return cls.MAIN if champion == pool[0] else cls.PLAYED


def lost_to_bans(picks: Array, habits: Array) -> Array:
    """Returns the win chance that players lose in comfort if each champion is banned.

    Both are (players, champions): what each will pick now, and their shares of the player's games.
    A player falls back on their other champions, so a wide pool loses little.
    """
    edges = np.where(habits > _MAIN_SHARE, Comfort.MAIN.value, Comfort.PLAYED.value) * (habits > 0)
    above_usual = edges - np.vecdot(picks, edges)[:, None]
    return np.sum((habits > 0) * picks * above_usual / np.maximum(1 - picks, 1e-9), axis=0)
