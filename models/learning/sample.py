"""Rows to learn from or be graded on."""

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from math import ceil

import numpy as np

from models.league.patch import PATCHES_A_SEASON, YEAR_OF_SEASON_ZERO
from models.learning.weights import Array
from models.records.record import Record

FOLDS = 5
# Nothing is tuned on this fold and no refit learns from it, so it can judge any two models.
TEST_FOLD = 0
# A larger part of a sample shares its columns, as a refit holds several such parts at once.
MOST_COPIED_ROWS = 500_000
_GAMES_A_BATCH = 2_000  # joined early, as many games' small arrays cost more than their rows
_ROWS_A_PART = 100_000


def game_key(match_id: str) -> int:
    """Hash a match id to 32 stable bits, which decide its fold in every model alike."""
    return zlib.crc32(match_id.encode())


def game_keys(match_ids: Iterable[str]) -> Array:
    return np.fromiter(map(game_key, match_ids), np.uint32)


def distinct(keys: Array) -> Array:
    """Sort keys and drop repeats. For five million, `np.unique` takes 200 MB that stay taken."""
    keys = np.sort(keys)
    return np.delete(keys, np.flatnonzero(keys[1:] == keys[:-1]))


def among(keys: Array, others: Array) -> Array:
    """Mask the keys that are in `others`, with a fraction of the memory of `np.isin`."""
    if not len(others):
        return np.zeros(len(keys), bool)
    others = np.sort(others)
    return others.take(np.searchsorted(others, keys), mode="clip") == keys


@dataclass(frozen=True, eq=False)
class _SharedColumns(Mapping[str, Array]):
    """Some rows of other columns, which are picked out each time that one is read."""

    whole: Mapping[str, Array]
    rows: Array

    def __getitem__(self, name: str) -> Array:
        return self.whole[name][self.rows]

    def __iter__(self) -> Iterator[str]:
        return iter(self.whole)

    def __len__(self) -> int:
        return len(self.whole)


@dataclass(frozen=True, eq=False)
class Sample:
    """Every array has one entry, or one line, for each row. A game may have many rows."""

    game: Array  # game_keys
    patch: Array  # Patch.ordinal
    won: Array
    columns: Mapping[str, Array]

    @classmethod
    def of_game(cls, game: Record, won: bool | list[bool], **columns: Array) -> "Sample":
        """Make one game's rows. `won` is one result for them all, or one for each."""
        rows = len(next(iter(columns.values())))
        keys = np.full(rows, game_key(game.match_id), np.uint32)
        return cls(keys, np.full(rows, game.patch.ordinal), np.full(rows, won), columns)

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

    @classmethod
    def newest_of(cls, games: Iterator["Sample"], rows: int) -> "Sample":
        """Join games' rows, never holding much more than the newest `rows`."""
        held: list[Sample] = []
        while batch := list(islice(games, _GAMES_A_BATCH)):
            held.append(cls.joined(batch))
            if sum(map(len, held)) > 1.25 * rows:
                held = [cls.joined(held).newest(rows)]
        joined = cls.joined(held)
        return joined.newest(rows) if len(joined) > rows else joined

    def __len__(self) -> int:
        return len(self.won)

    def __getitem__(self, name: str) -> Array:
        return self.columns[name]

    def take(self, rows: Array | slice) -> "Sample":
        whole, picked = self.columns, np.arange(len(self), dtype=np.int32)[rows]
        if isinstance(whole, _SharedColumns):
            picked, whole = whole.rows[picked], whole.whole
        shared = _SharedColumns(whole, picked)
        columns = shared if len(picked) > MOST_COPIED_ROWS else dict(shared)
        return Sample(self.game[rows], self.patch[rows], self.won[rows], columns)

    @property
    def fold(self) -> Array:
        return self.game % FOLDS

    @property
    def games(self) -> int:
        return len(distinct(self.game))

    @property
    def game_patches(self) -> Array:
        """Each game's patch, in order of age."""
        return np.sort(self.patch[np.unique(self.game, return_index=True)[1]])

    @property
    def season(self) -> Array:
        """0 where the patch is unknown."""
        return np.maximum(self.patch - 1, 0) // PATCHES_A_SEASON

    def by_season(self) -> dict[str, Array]:
        """Mask each season's rows, newest first, labelled with its year."""
        season = self.season
        return {
            f"year:{YEAR_OF_SEASON_ZERO + s}": season == s for s in np.unique(season)[::-1] if s
        }

    def newest(self, rows: int) -> "Sample":
        """Take the rows of the newest patches. A game's rows stay together and in order."""
        return self.take(np.argsort(self.patch, kind="stable")[-rows:])

    def on_newest_patches(self, games: int) -> Array:
        """Mask the rows of the fewest newest patches that have so many games, or else all rows."""
        patches = self.game_patches
        return self.patch >= (patches[-games] if len(patches) >= games else 0)

    def parts(self) -> Iterator["Sample"]:
        """Split in order, for work that takes much memory for each row. There is at least one."""
        starts = range(0, len(self) or 1, _ROWS_A_PART)
        return (self.take(slice(start, start + _ROWS_A_PART)) for start in starts)

    def stages(self, most_rows: int) -> Iterator["Sample"]:
        """Split into equal parts, oldest patches first. A sample that is small enough is one."""
        if len(self) <= most_rows:
            return iter([self])
        order = np.argsort(self.patch, kind="stable").astype(np.int32)
        return map(self.take, np.array_split(order, ceil(len(self) / most_rows)))

    def recency(self, half_life_patches: float) -> Array:
        """Give each row an importance that halves with age. One with no patch counts as new."""
        age = np.where(self.patch, self.patch.max(initial=0) - self.patch, 0)
        return 0.5 ** (age / half_life_patches)
