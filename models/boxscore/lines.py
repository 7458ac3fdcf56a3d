"""Stat lines: a player's eight numbers, role, game length and season, and what is usual."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from operator import attrgetter

import numpy as np

from models.league.sides import ROLES
from models.learning.weights import Array, Weights
from models.records.game import Game

STATS = ("kills", "deaths", "assists", "gold", "creeps", "wards_placed", "wards_killed", "damage")
NO_ROLE = -1

_stats_of = attrgetter(*STATS)
_LEAST_MINUTES = 5

# A role with no lines of its own takes its norms from everybody's.
_SHARE_OF_OTHER_ROLES = 1e-6
_LEAST_SPREAD = 0.01


def rows_of(games: Iterable[Game]) -> Array:
    """Give a row for each player, in Riot's order: their stats, role, seconds played and season."""
    numbers: list[int] = []
    for game in games:
        seconds, season = game.duration_s, game.patch.season
        for player in game.players:
            numbers += _stats_of(player)
            numbers += NO_ROLE if player.role is None else player.role, seconds, season
    return np.fromiter(numbers, int, len(numbers)).reshape(-1, len(STATS) + 3)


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
    def of_games(cls, games: list[Game]) -> "Lines":
        return cls.of(rows_of(games))

    def take(self, rows: Array | slice) -> "Lines":
        return Lines(self.pace[rows], self.role[rows], self.minutes[rows], self.season[rows])

    @property
    def length(self) -> Array:
        """About −2 for the shortest games, 0 at 28 minutes and 2 for the longest."""
        return 4 * np.log(np.clip(self.minutes, 12, 50) / 28)


@dataclass(frozen=True, eq=False)
class Norms:
    """What a line usually looks like, over all players and for each role and game length."""

    centre: Array  # of each stat a minute, and of its pace: (2, STATS)
    spread: Array
    trend: Array  # a role's usual pace at length 0, and its slope: (ROLES, 2, STATS)
    covariance: Array  # of pace around that trend: (ROLES, STATS, STATS)

    @classmethod
    def measure(cls, lines: Lines, importance: Array) -> "Norms":
        trends, covariances = [], []
        terms = np.column_stack([np.ones(len(lines.role)), lines.length])
        for role in range(len(ROLES)):
            share = importance * np.where(lines.role == role, 1, _SHARE_OF_OTHER_ROLES)
            root = np.sqrt(share / share.sum())[:, None]
            trends.append(np.linalg.lstsq(terms * root, lines.pace * root)[0])
            gaps = (lines.pace - terms @ trends[-1]) * root
            covariances.append(gaps.T @ gaps + _LEAST_SPREAD**2 * np.eye(len(STATS)))
        both = np.stack([lines.pace**2, lines.pace], axis=1)
        spread = np.maximum(both.std(axis=0), _LEAST_SPREAD)
        return cls(both.mean(axis=0), spread, np.array(trends), np.array(covariances))

    @classmethod
    def of(cls, weights: Weights) -> "Norms":
        return cls(*(weights.tables[field.name] for field in fields(cls)))

    def standardised(self, lines: Lines) -> tuple[Array, Array]:
        """Give each stat a minute, and its pace, in standard deviations."""
        both = (np.stack([lines.pace**2, lines.pace], axis=1) - self.centre) / self.spread
        return both[:, 0], both[:, 1]

    def usual_pace(self, role: Array | int, length: Array) -> Array:
        return self.trend[role, 0] + self.trend[role, 1] * length[:, None]

    def usual(self, role: int, line: Lines) -> Array:
        """Gives each stat's mean total for the role, in a game as long as the one line's."""
        pace = np.maximum(self.usual_pace(role, line.length)[0], 0)
        return (pace**2 + self.covariance[role].diagonal()) * line.minutes

    def with_roles(self, lines: Lines) -> Lines:
        """Fill in each role that Riot left out with the one in which that line is likeliest."""
        missing = lines.role == NO_ROLE
        if not missing.any():
            return lines
        roles = lines.role.copy()
        surprises = [self._surprise(lines.take(missing), role) for role in range(len(ROLES))]
        roles[missing] = np.argmin(surprises, axis=0)
        return replace(lines, role=roles)

    def _surprise(self, lines: Lines, role: int) -> Array:
        gaps, covariance = lines.pace - self.usual_pace(role, lines.length), self.covariance[role]
        distance = np.sum(gaps @ np.linalg.inv(covariance) * gaps, axis=1)
        return distance + np.linalg.slogdet(covariance)[1]
