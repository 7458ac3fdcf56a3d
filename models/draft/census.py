"""What is counted rather than fitted: which champions and patches there are, and how common."""

from dataclasses import dataclass, field, fields
from functools import cached_property, partial

import numpy as np

from models.draft import traits
from models.draft.draft import LENGTH_EDGES_S, LENGTHS, SLOTS
from models.learning.sample import Sample
from models.learning.weights import Array, Weights
from models.records.sides import TEAM_SIZE

# A game's keys: the ten slots, then these. CONSTANT is always 0, for tables with a single row.
PATCH, TIER, LENGTH, CONSTANT = range(len(SLOTS), len(SLOTS) + 4)
UNKNOWN = 0  # the index, and the id, of an empty slot or a champion that is not in the census

_PICK_HALF_LIFE_PATCHES = 4


def grown(array: Array, shape: tuple[int, ...]) -> Array:
    """Padded with zeros. Champions and patches are only ever appended, so indexes hold."""
    return np.pad(array, [(0, new - old) for old, new in zip(array.shape, shape, strict=True)])


@dataclass(frozen=True, eq=False)
class Census:
    champions: Array = field(default_factory=partial(np.zeros, 1, int))  # ids
    patches: Array = field(default_factory=partial(np.zeros, 0, int))  # ordinals
    picks: Array = field(default_factory=partial(np.zeros, (TEAM_SIZE, 1)))
    recent_picks: Array = field(default_factory=partial(np.zeros, (TEAM_SIZE, 1)))
    stat_totals: Array = field(default_factory=partial(np.zeros, (1, 1 + len(traits.STATS))))
    lengths: Array = field(default_factory=partial(np.ones, len(LENGTHS)))  # games

    @classmethod
    def of(cls, weights: Weights) -> "Census":
        return cls(*(weights.tables[part.name] for part in fields(cls)))

    def tables(self) -> dict[str, Array]:
        return {part.name: getattr(self, part.name) for part in fields(self)}

    def including(self, sample: Sample) -> "Census":
        champions = np.r_[self.champions, np.setdiff1d(sample["champions"], self.champions)]
        patches = np.r_[self.patches, np.setdiff1d(sample.patch[sample.patch > 0], self.patches)]
        patches = patches if len(patches) else np.zeros(1, int)
        slots = Census(champions).index(sample["champions"])
        shape = TEAM_SIZE, len(champions)
        newest = patches.max()
        recency = _recency(np.where(sample.patch > 0, newest - sample.patch, 0))
        faded = self.recent_picks * _recency(newest - self.patches.max(initial=0))
        stat_totals = traits.totals(sample["measures"], slots, len(champions))
        timed = sample["duration_s"][sample["duration_s"] > 0]
        return Census(
            champions,
            patches,
            grown(self.picks, shape) + _picks(slots, None, len(champions)),
            grown(faded, shape) + _picks(slots, recency, len(champions)),
            grown(self.stat_totals, stat_totals.shape) + stat_totals,
            self.lengths + np.bincount(np.digitize(timed, LENGTH_EDGES_S), minlength=len(LENGTHS)),
        )

    def index(self, ids: Array) -> Array:
        return self._index_by_id.take(ids, mode="clip")

    def keys(self, champions: Array, patch: Array, tier: Array) -> Array:
        """From champion ids, patch ordinals and tier codes. LENGTH is left at 0."""
        keys = np.zeros((len(champions), CONSTANT + 1), np.int16)
        keys[:, :PATCH] = self.index(champions)
        keys[:, PATCH] = self.patch_index(patch)
        keys[:, TIER] = tier
        return keys

    def sample_keys(self, sample: Sample) -> Array:
        keys = self.keys(sample["champions"], sample.patch, sample["tier"])
        keys[:, LENGTH] = np.digitize(sample["duration_s"], LENGTH_EDGES_S)
        return keys

    def patch_index(self, ordinals: Array) -> Array:
        """The latest known patch that is no later. An unknown patch takes the newest."""
        order = np.argsort(self.patches)
        before = np.searchsorted(self.patches[order], ordinals, side="right") - 1
        return order[np.where(ordinals > 0, np.maximum(before, 0), -1)]

    @cached_property
    def pick_rates(self) -> Array:
        """(roles, champions), each role summing to 1. No known champion is quite impossible."""
        picks = self.recent_picks + 1e-3
        picks[:, UNKNOWN] = 1e-9
        return picks / picks.sum(axis=1, keepdims=True)

    @cached_property
    def length_shares(self) -> Array:
        return self.lengths / self.lengths.sum()

    @cached_property
    def _index_by_id(self) -> Array:
        # The spare last entry catches every id beyond it.
        table = np.full(self.champions.max() + 2, UNKNOWN, np.int16)
        table[self.champions] = np.arange(len(self.champions))
        return table


def _recency(age_patches: Array) -> Array:
    return 0.5 ** (age_patches / _PICK_HALF_LIFE_PATCHES)


def _picks(slots: Array, importance: Array | None, size: int) -> Array:
    by_slot = np.array([np.bincount(column, importance, size) for column in slots.T])
    return by_slot[:TEAM_SIZE] + by_slot[TEAM_SIZE:]
