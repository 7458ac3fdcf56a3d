"""Fills what a state leaves unknown with what is typical given the rest.

Leads are taken as jointly normal about zero, so a typical value is a regression on the known ones.
"""

import numpy as np

from models.league.patch import Patch
from models.learning.weights import Array
from models.winchance.leads import state_limits
from models.winchance.state import COLUMN, STATE, certain_soul

_KNOT_MINUTES = np.array([2, 5, 10, 15, 20, 25, 30, 35, 45])
_RIDGE = 0.02  # of each lead's own variance: it tames states that no game has had


def co_moments(states: Array, minutes: Array, importance: Array) -> Array:
    """Sum the leads' products as (knots, STATE, STATE), which add up across fits."""
    knots = _nearest_knot(minutes)
    scaled = (
        states[knots == k] * np.sqrt(importance[knots == k, None])
        for k in range(len(_KNOT_MINUTES))
    )
    return np.array([rows.T @ rows for rows in scaled], float)


def filled(states: Array, minutes: Array, patches: Array, moments: Array) -> Array:
    """Replace every NaN in the states with something possible. `patches` are ordinals."""
    unknown = np.isnan(states)
    rows = np.flatnonzero(unknown.any(axis=1))
    if not len(rows):
        return states
    states = states.copy()
    patterns = unknown[rows] @ (1 << np.arange(len(STATE)))
    for alike in _groups(rows, patterns, _nearest_knot(minutes[rows])):
        missing = unknown[alike[0]]
        slopes = _slopes(moments[_nearest_knot(minutes[alike[0]])], missing)
        states[np.ix_(alike, missing)] = states[np.ix_(alike, ~missing)] @ slopes
    whole_minutes = np.ceil(minutes).astype(int)
    for alike in _groups(rows, patches[rows], whole_minutes[rows]):
        first = alike[0]
        limits = state_limits(int(whole_minutes[first]), Patch.from_ordinal(patches[first]))
        states[alike] = np.where(unknown[alike], states[alike].clip(-limits, limits), states[alike])
    guessed = unknown[:, COLUMN["soul"]]
    states[guessed, COLUMN["soul"]] = certain_soul(states[guessed])
    return states


def _slopes(moment: Array, missing: Array) -> Array:
    """Regress as (known, missing), with no negative slope: no lead counts against its holder."""
    known = moment[np.ix_(~missing, ~missing)]
    known = known + np.diag(_RIDGE * known.diagonal() + 1e-6)
    slopes = np.zeros((len(known), missing.sum()))
    for column, products in zip(slopes.T, moment[np.ix_(missing, ~missing)], strict=True):
        kept = products > 0
        while (solved := np.linalg.solve(known[kept][:, kept], products[kept])).min(initial=0) < 0:
            kept[kept] = solved > 0
        column[kept] = solved
    return slopes


def _groups(rows: Array, first_key: Array, second_key: Array) -> list[Array]:
    keys = first_key.astype(np.int64) * 1024 + second_key
    order = np.argsort(keys, kind="stable")
    return np.split(rows[order], np.flatnonzero(np.diff(keys[order])) + 1)


def _nearest_knot(minutes: Array) -> Array:
    return np.digitize(minutes, (_KNOT_MINUTES[1:] + _KNOT_MINUTES[:-1]) / 2)
