"""What a stat line usually looks like, over all players and for each role and game length."""

from dataclasses import dataclass, fields, replace

import numpy as np

from models.boxscore.lines import NO_ROLE, STATS, Lines
from models.league.sides import ROLES
from models.learning.weights import Array, Weights

# A role with no lines of its own takes its norms from everybody's.
_SHARE_OF_OTHER_ROLES = 1e-6
_LEAST_SPREAD = 0.01


@dataclass(frozen=True, eq=False)
class Norms:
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
        """Each stat a minute, and its pace, in standard deviations."""
        both = (np.stack([lines.pace**2, lines.pace], axis=1) - self.centre) / self.spread
        return both[:, 0], both[:, 1]

    def usual_pace(self, role: Array | int, length: Array) -> Array:
        return self.trend[role, 0] + self.trend[role, 1] * length[:, None]

    def with_roles(self, lines: Lines) -> Lines:
        """Where Riot gives no role, the one in which that line is likeliest."""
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
