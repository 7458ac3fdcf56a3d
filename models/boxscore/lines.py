"""Stat lines: a player's own eight numbers, with their role and the game's length and season."""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter

import numpy as np

from models.learning.weights import Array
from models.records.game import Game

STATS = ("kills", "deaths", "assists", "gold", "creeps", "wards_placed", "wards_killed", "damage")
NO_ROLE = -1
ROW_WIDTH = len(STATS) + 3

_stats_of = attrgetter(*STATS)
_LEAST_MINUTES = 5


def rows_of(game: Game) -> Iterator[tuple[int, ...]]:
    """For each player, in Riot's order: the stats, role, seconds played and season."""
    for player in game.players:
        role = NO_ROLE if player.role is None else player.role
        yield *_stats_of(player), role, game.duration_s, game.patch.season


@dataclass(frozen=True, eq=False)
class Lines:
    # The square root of each stat a minute, which is near enough Gaussian. (lines, STATS)
    pace: Array
    role: Array
    minutes: Array
    season: Array

    @classmethod
    def of(cls, rows: Array) -> "Lines":
        role, seconds, season = rows[:, len(STATS) :].T
        minutes = np.maximum(seconds / 60, _LEAST_MINUTES)
        pace = np.sqrt(np.maximum(rows[:, : len(STATS)], 0) / minutes[:, None])
        return cls(pace, role, minutes, season)

    @classmethod
    def of_game(cls, game: Game) -> "Lines":
        return cls.of(np.array(list(rows_of(game))))

    def take(self, rows: Array | slice) -> "Lines":
        return Lines(self.pace[rows], self.role[rows], self.minutes[rows], self.season[rows])

    @property
    def length(self) -> Array:
        """About −2 for the shortest games, 0 at 28 minutes and 2 for the longest."""
        return 4 * np.log(np.clip(self.minutes, 12, 50) / 28)
