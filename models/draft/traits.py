"""What kind of champion each is, measured from matches."""

from operator import attrgetter

import numpy as np

from models.champions.catalogue import shipped_champions
from models.learning.weights import Array
from models.records.game import Player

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
CLASSES = ("Assassin", "Fighter", "Mage", "Marksman", "Support", "Tank")

_stats_of = attrgetter(*STATS)
_DOUBT_GAMES = 5  # a champion seen in few games is taken to be near the average


def measure(players: list[Player]) -> bytes:
    """Each player's stats as multiples of the game's average, so that its length cancels out."""
    stats = np.array([_stats_of(player) for player in players], float)
    return ((stats + 1) / (stats.mean(axis=0) + 1)).astype(np.float16).tobytes()


def totals(measures: Array, champions: Array, size: int) -> Array:
    """(size, 1 + STATS): each champion's games, then its summed stats. Rows may lack a measure."""
    rows = np.flatnonzero(measures)
    stats = np.frombuffer(b"".join(measures[rows]), np.float16).reshape(-1, len(STATS))
    players = champions[rows].ravel()
    return np.stack([np.bincount(players, column, size) for column in (None, *stats.T)], axis=1)


def traits(ids: Array, stat_totals: Array) -> Array:
    """(champions, STATS + CLASSES), centred on the average champion."""
    means = (stat_totals[:, 1:] + _DOUBT_GAMES) / (stat_totals[:, :1] + _DOUBT_GAMES)
    classes = {champion.id: champion.classes for champion in shipped_champions()}
    member = [[name in classes.get(id_, ()) for name in CLASSES] for id_ in ids.tolist()]
    raw = np.c_[np.sqrt(means), member]
    return (raw - raw.mean(axis=0)) / (raw.std(axis=0) + 0.05)
