"""Rows to learn from or be graded on."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from models.league.patch import PATCHES_A_SEASON, YEAR_OF_SEASON_ZERO
from models.learning.weights import Array

FOLDS = 5
# Nothing is tuned on this fold and no refit learns from it, so it can judge any two models.
TEST_FOLD = 0


def game_keys(match_ids: Iterable[str]) -> Array:
    """A stable 32-bit hash of each id. It decides a game's fold in every model alike."""
    return np.fromiter((zlib.crc32(match_id.encode()) for match_id in match_ids), np.uint32)


@dataclass(frozen=True, eq=False)
class Sample:
    """Every array has one entry, or one line, for each row. A game may have many rows."""

    game: Array  # game_keys
    patch: Array  # Patch.ordinal
    won: Array
    columns: dict[str, Array]

    @classmethod
    def joined(cls, parts: Sequence["Sample"]) -> "Sample":
        if not parts:
            return cls(np.empty(0, np.uint32), np.empty(0, int), np.empty(0, bool), {})
        return cls(
            np.concatenate([part.game for part in parts]),
            np.concatenate([part.patch for part in parts]),
            np.concatenate([part.won for part in parts]),
            {name: np.concatenate([part[name] for part in parts]) for name in parts[0].columns},
        )

    def __len__(self) -> int:
        return len(self.won)

    def __getitem__(self, name: str) -> Array:
        return self.columns[name]

    def take(self, rows: Array | slice) -> "Sample":
        columns = {name: column[rows] for name, column in self.columns.items()}
        return Sample(self.game[rows], self.patch[rows], self.won[rows], columns)

    @property
    def fold(self) -> Array:
        return self.game % FOLDS

    @property
    def games(self) -> int:
        return len(np.unique(self.game))

    @property
    def season(self) -> Array:
        """0 where the patch is unknown."""
        return np.maximum(self.patch - 1, 0) // PATCHES_A_SEASON

    def by_season(self) -> dict[str, Array]:
        """A mask for each season, newest first, labelled with its year."""
        season = self.season
        return {
            f"year:{YEAR_OF_SEASON_ZERO + s}": season == s for s in np.unique(season)[::-1] if s
        }

    def newest(self, rows: int) -> "Sample":
        """A game's rows stay together and in order."""
        return self.take(np.argsort(self.patch, kind="stable")[-rows:])

    def recency(self, half_life_patches: float) -> Array:
        """An importance for each row, halving with age. A row with no patch counts as new."""
        age = np.where(self.patch, self.patch.max(initial=0) - self.patch, 0)
        return 0.5 ** (age / half_life_patches)
