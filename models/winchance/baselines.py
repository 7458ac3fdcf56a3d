"""Simpler win-chance models, fitted on the same folds for comparison."""

import numpy as np

from models.learning.linear import Design, fit_head
from models.learning.sample import Sample
from models.learning.weights import Array
from models.winchance.features import REFERENCE_FEATURES, Features, column_names, design_matrix
from models.winchance.rows import RowKind, reference_states

REFERENCE = "reference"


def floors(names: Array) -> Array:
    """Only the bias may be negative."""
    return np.where(np.char.startswith(names, "bias"), -np.inf, 0)


def baseline_chances(train: Sample, test: Sample) -> dict[str, Array]:
    return {
        REFERENCE: _chances(train, test, REFERENCE_FEATURES),
        "gold_alone": _chances(train, test, REFERENCE_FEATURES[:1]),
    }


def _chances(train: Sample, test: Sample, features: Features) -> Array:
    """Timelines are judged by a fit on their minute marks, and a table by a fit on that table."""
    chances = np.empty(len(test))
    tabled = test["kind"] == RowKind.TABLE
    for kind, rows in ((RowKind.MARK, ~tabled), (RowKind.TABLE, tabled)):
        fitted_on = train.take(train["kind"] == kind)
        head = fit_head(_design(fitted_on, features), fitted_on.won)
        chances[rows] = _design(test.take(rows), features).chances(head)
    return chances


def _design(sample: Sample, features: Features) -> Design:
    names = column_names(features)
    x = design_matrix(reference_states(sample), sample["minute"], features)
    return Design(x, names, prior_sd=10.0, floor=floors(names))
