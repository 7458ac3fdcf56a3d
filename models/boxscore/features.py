"""The box score's feature function. Every column is the product of two factors."""

import itertools

import numpy as np

from models.boxscore.lines import STATS, Lines, Norms
from models.league.sides import ROLES
from models.learning.weights import Array

_KNOT_MINUTES = np.array([15, 22, 29, 36, 45])
_MOST_DEVIATIONS = 6  # an absurd line stays where the fit has something to say
_LINES_AT_ONCE = 10_000  # so that the matrix is not held twice

# Two factors, and the prior standard deviation of their products' weights.
_BLOCKS = (
    ("one", "one", 2.0),
    ("rate", "one", 2.0),
    ("pace", "one", 1.0),
    ("pace", "pace", 0.07),
    ("role", "one", 0.5),
    ("rate", "role", 0.5),
    ("pace", "role", 0.2),
    ("knot", "role", 0.3),
    ("rate", "knot", 0.3),
    ("pace", "length", 0.2),
    ("rate", "since", 0.2),
    ("role", "since", 0.3),
    ("knot", "since", 0.3),
)


def columns(seasons: Array) -> tuple[Array, Array]:
    """Give each column's name, and its prior standard deviation."""
    labels = _labels(seasons)
    sds = {f"{a} × {b}": sd for x, y, sd in _BLOCKS for a in labels[x] for b in labels[y]}
    return np.array(list(sds)), np.array(list(sds.values()))


def pairs(seasons: Array) -> Array:
    """Give the two of `factors` that each column multiplies, as (2, columns)."""
    labels, numbers = _labels(seasons), itertools.count()
    places = {factor: [next(numbers) for _ in labels[factor]] for factor in labels}
    return np.array([(a, b) for x, y, _ in _BLOCKS for a in places[x] for b in places[y]]).T


def features(lines: Lines, norms: Norms, seasons: Array) -> Array:
    values, (first, second) = factors(lines, norms, seasons), pairs(seasons)
    products = values.take(first, axis=1)
    for start in range(0, len(values), _LINES_AT_ONCE):
        rows = slice(start, start + _LINES_AT_ONCE)
        products[rows] *= values[rows].take(second, axis=1)
    return products


def factors(lines: Lines, norms: Norms, seasons: Array) -> Array:
    """Give each line's factors. A season's is a change, so a new one starts as the newest."""
    lines, count = norms.with_roles(lines), len(lines.role)
    rate, pace = np.clip(norms.standardised(lines), -_MOST_DEVIATIONS, _MOST_DEVIATIONS)
    between_knots = np.interp(lines.minutes, _KNOT_MINUTES, range(len(_KNOT_MINUTES)))
    named = {
        "one": np.ones((count, 1)),
        "rate": rate,
        "pace": pace,
        "role": lines.role[:, None] == np.arange(len(ROLES)),
        "knot": np.maximum(1 - abs(between_knots[:, None] - np.arange(len(_KNOT_MINUTES))), 0),
        "length": lines.length[:, None],
        "since": (lines.season[:, None] >= seasons) | (lines.season[:, None] == 0),
    }
    return np.concatenate(list(named.values()), axis=1, dtype=np.float32)


def _labels(seasons: Array) -> dict[str, list[str]]:
    """Name the factors, in the order of `factors`."""
    return {
        "one": ["1"],
        "rate": [f"{stat} a minute" for stat in STATS],
        "pace": [f"{stat} pace" for stat in STATS],
        "role": list(ROLES),
        "knot": [f"near {minute} minutes" for minute in _KNOT_MINUTES],
        "length": ["length"],
        "since": [f"since season {season}" for season in seasons],
    }
