"""What kind of champion each is: its class, and what its players do and build in matches."""

from operator import attrgetter
from typing import Final

import numpy as np
import scipy

from models.league.champions import shipped_champions
from models.learning.weights import Array
from models.records.game import Player

TRAITS = 24
STATS = (
    "physical_damage",
    "magic_damage",
    "damage",
    "building_damage",
    "damage_taken",
    "damage_mitigated",
    "self_healing",
    "ally_healing",
    "control_seconds",
    "kills",
    "deaths",
    "assists",
    "creeps",
)

_CLASSES: Final = ("Assassin", "Fighter", "Mage", "Marksman", "Support", "Tank")
_ITEM_SLOTS = 6
_MEASURE = np.dtype([("stats", np.float16, len(STATS)), ("items", np.uint16, _ITEM_SLOTS)])
_DOUBT_GAMES = 5  # a champion seen in few games is taken to be near the average
_stats_of = attrgetter(*STATS)


def measure(players: list[Player]) -> bytes:
    """Stats are kept as multiples of the game's average, so that its length cancels out."""
    stats = np.array([_stats_of(player) for player in players], float)
    measures = np.zeros(len(players), _MEASURE)
    measures["stats"] = (stats + 1) / (stats.mean(axis=0) + 1)
    for held, player in zip(measures["items"], players, strict=True):
        items = [item for item in player.items if item < 2**16]
        held[: len(items)] = items
    return measures.tobytes()


def unpack(measures: Array) -> tuple[Array, Array]:
    """The stats and the item ids of some games' players, a line each. Item 0 is an empty slot."""
    players = np.frombuffer(b"".join(measures), _MEASURE)
    return players["stats"], players["items"]


def embed(ids: Array, games: Array, stats: Array, builds: Array, earlier: Array) -> Array:
    """(champions, TRAITS): the principal components of each one's summed stats and builds.

    They are turned to match the `earlier` traits, so that weights fitted on those still hold.
    """
    classes = {champion.id: champion.classes for champion in shipped_champions()}
    member = [[name in classes.get(id_, ()) for name in _CLASSES] for id_ in ids.tolist()]
    style = np.c_[np.sqrt(typical(stats, games)), member]
    style /= style.std(axis=0) + 0.05
    described = np.c_[_unit_spread(style), _unit_spread(np.sqrt(typical(builds, games)))]
    axes, sizes, _ = scipy.linalg.svd(described, full_matrices=False)
    traits = np.zeros((len(ids), TRAITS))
    traits[:, : len(sizes)] = _unit_spread((axes * sizes)[:, :TRAITS])
    if earlier.any():
        traits = traits @ scipy.linalg.orthogonal_procrustes(traits[: len(earlier)], earlier)[0]
    return traits.astype(np.float32)


def typical(totals: Array, games: Array) -> Array:
    """Each champion's average game, from its totals."""
    average = totals.sum(axis=0) / max(games.sum(), 1)
    return (totals + _DOUBT_GAMES * average) / (games[:, None] + _DOUBT_GAMES)


def _unit_spread(columns: Array) -> Array:
    """Centred, with variances that sum to 1."""
    return (columns - columns.mean(axis=0)) / np.sqrt(columns.var(axis=0).sum() + 1e-9)
