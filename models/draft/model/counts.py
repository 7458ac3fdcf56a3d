"""What is counted rather than fitted: which champions and patches there are, and how common."""

from dataclasses import dataclass, fields, replace
from functools import cached_property

import numpy as np

from models.draft.model.keys import (
    CONSTANT,
    DUOS,
    LENGTH,
    LENGTH_EDGES_S,
    LENGTHS,
    PAIRS,
    PATCH,
    TIER,
    UNKNOWN,
)
from models.draft.model.traits import STATS, TRAITS, embed, unpack
from models.league.patch import UNKNOWN_PATCH
from models.league.sides import TEAM_SIZE
from models.learning.sample import Sample
from models.learning.weights import Array, Weights

_PICK_HALF_LIFE_PATCHES = 4
_DUO_DOUBT_GAMES = 20


def grown(array: Array, shape: tuple[int, ...]) -> Array:
    """Padded with zeros. Champions, patches and items are only appended, so indexes hold."""
    return np.pad(array, [(0, new - old) for old, new in zip(array.shape, shape, strict=True)])


@dataclass(frozen=True, eq=False)
class DraftCounts:
    champions: Array  # ids
    patches: Array  # ordinals
    items: Array  # ids
    lengths: Array  # games, by LENGTHS
    picks: Array  # (roles, champions)
    recent_picks: Array  # the same, with older patches counting for less
    measured: Array  # by champion: the games behind `stats` and `builds`
    stats: Array  # (champions, STATS), summed
    builds: Array  # (champions, items), counted
    traits: Array  # (champions, TRAITS)
    pairs: Array  # (PAIRS, champions, champions): games. Format 1 has no champions here

    @classmethod
    def empty(cls) -> "DraftCounts":
        return cls(
            champions=np.array([UNKNOWN]),
            patches=np.zeros(0, int),
            items=np.zeros(0, int),
            lengths=np.ones(len(LENGTHS)),
            picks=np.zeros((TEAM_SIZE, 1)),
            recent_picks=np.zeros((TEAM_SIZE, 1)),
            measured=np.zeros(1),
            stats=np.zeros((1, len(STATS))),
            builds=np.zeros((1, 0), np.int32),
            traits=np.zeros((1, TRAITS)),
            pairs=np.zeros((len(PAIRS), 0, 0), np.int32),
        )

    @classmethod
    def of(cls, weights: Weights) -> "DraftCounts":
        tables = {"pairs": cls.empty().pairs} | weights.tables
        return cls(*(tables[part.name] for part in fields(cls)))

    def tables(self) -> dict[str, Array]:
        return {part.name: getattr(self, part.name) for part in fields(self)}

    def including(self, sample: Sample) -> "DraftCounts":
        counts = replace(self, champions=_extended(self.champions, sample["champions"]))
        slots = counts.index(sample["champions"])
        return counts._with_games(sample, slots)._with_measures(sample["measures"], slots)

    def _with_games(self, sample: Sample, slots: Array) -> "DraftCounts":
        patches = _extended(self.patches, sample.patch)
        patches = patches if len(patches) else np.array([UNKNOWN_PATCH.ordinal])
        recency = _recency(np.where(sample.patch > 0, patches.max() - sample.patch, 0))
        faded = self.recent_picks * _recency(patches.max() - self.patches.max(initial=0))
        lengths = np.digitize(sample["duration_s"][sample["duration_s"] > 0], LENGTH_EDGES_S)
        size = len(self.champions)
        return replace(
            self,
            patches=patches,
            lengths=self.lengths + np.bincount(lengths, minlength=len(LENGTHS)),
            picks=_added(self.picks, _picks(slots, None, size)),
            recent_picks=_added(faded, _picks(slots, recency, size)),
            pairs=_added(self.pairs, _pairs(slots, size)),
        )

    def _with_measures(self, measures: Array, slots: Array) -> "DraftCounts":
        rows = np.flatnonzero(measures)
        players, size = slots[rows].ravel(), len(self.champions)
        player_stats, held = unpack(measures[rows])
        items = _extended(self.items, held)
        bought = np.zeros((size, 1 + len(items)), np.int32)  # the first column is the empty slot
        np.add.at(bought, (players[:, None], _index_table(np.r_[0, items])[held]), 1)
        measured = _added(self.measured, np.bincount(players, minlength=size))
        sums = np.stack([np.bincount(players, column, size) for column in player_stats.T], axis=1)
        stats, builds = _added(self.stats, sums), _added(self.builds, bought[:, 1:])
        traits = embed(self.champions, measured, stats, builds, self.traits)
        return replace(
            self, items=items, measured=measured, stats=stats, builds=builds, traits=traits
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
    def duo_popularity(self) -> Array:
        """(DUOS, champions, champions): the log of how much oftener than by chance two pair up."""
        games = self.pairs[-len(DUOS) :].astype(float)
        firsts, seconds = games.sum(axis=2, keepdims=True), games.sum(axis=1, keepdims=True)
        by_chance = firsts * seconds / np.maximum(games.sum(axis=(1, 2), keepdims=True), 1)
        return np.log((games + _DUO_DOUBT_GAMES) / (by_chance + _DUO_DOUBT_GAMES))

    @cached_property
    def length_shares(self) -> Array:
        return self.lengths / self.lengths.sum()

    @cached_property
    def _index_by_id(self) -> Array:
        return _index_table(self.champions)


def _index_table(ids: Array) -> Array:
    """Each id's place among `ids`, or 0. A spare last entry stands for every larger id."""
    table = np.zeros(ids.max() + 2, np.int16)
    table[ids] = np.arange(len(ids))
    return table


def _extended(known: Array, seen: Array) -> Array:
    return np.r_[known, np.setdiff1d(np.flatnonzero(np.bincount(seen.ravel())), [0, *known])]


def _added(earlier: Array, more: Array) -> Array:
    return grown(earlier, more.shape) + more


def _recency(age_patches: Array) -> Array:
    return 0.5 ** (age_patches / _PICK_HALF_LIFE_PATCHES)


def _pairs(slots: Array, size: int) -> Array:
    games = np.zeros((len(PAIRS), size, size), np.int32)
    for layer, both in zip(games, PAIRS, strict=True):
        for first, second in both:
            np.add.at(layer, (slots[:, first], slots[:, second]), 1)
    return games


def _picks(slots: Array, importance: Array | None, size: int) -> Array:
    by_slot = np.array([np.bincount(column, importance, size) for column in slots.T])
    return by_slot[:TEAM_SIZE] + by_slot[TEAM_SIZE:]
