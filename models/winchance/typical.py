"""Fills what a state leaves unknown with what is typical given the rest.

Leads are taken as jointly normal about zero, so a typical value is a regression on the known ones.
"""

import numpy as np

from models.learning.weights import Array
from models.winchance.state import STATE

_KNOT_MINUTES = np.array([2, 5, 10, 15, 20, 25, 30, 35, 45])
_RIDGE = 0.02  # of each lead's own variance: it tames states that no game has had


def co_moments(states: Array, minutes: Array, importance: Array) -> Array:
    """(knots, STATE, STATE): sums of products, which add up across fits."""
    knots = _nearest_knot(minutes)
    scaled = (
        states[knots == k] * np.sqrt(importance[knots == k, None])
        for k in range(len(_KNOT_MINUTES))
    )
    return np.array([rows.T @ rows for rows in scaled], float)


def filled(states: Array, minutes: Array, moments: Array) -> Array:
    """The states with every NaN replaced."""
    unknown = np.isnan(states)
    rows = np.flatnonzero(unknown.any(axis=1))
    if not len(rows):
        return states
    states = states.copy()
    knots = _nearest_knot(minutes[rows])
    cases = unknown[rows] @ (1 << np.arange(len(STATE))) * len(_KNOT_MINUTES) + knots
    for case in np.unique(cases):
        alike = rows[cases == case]
        missing, moment = unknown[alike[0]], moments[case % len(_KNOT_MINUTES)]
        known = moment[np.ix_(~missing, ~missing)]
        ridge = np.diag(_RIDGE * known.diagonal() + 1e-6)
        slopes = np.linalg.solve(known + ridge, moment[np.ix_(~missing, missing)])
        states[np.ix_(alike, missing)] = states[np.ix_(alike, ~missing)] @ slopes
    return states


def _nearest_knot(minutes: Array) -> Array:
    return np.digitize(minutes, (_KNOT_MINUTES[1:] + _KNOT_MINUTES[:-1]) / 2)
