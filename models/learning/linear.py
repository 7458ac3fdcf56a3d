"""From named features to a fitted head."""

from dataclasses import dataclass

import numpy as np

from models.learning.fitting import Belief, Loss, Matrix, Objective, fit, logistic_loss
from models.learning.weights import Array, Head, chance_of


@dataclass(frozen=True, eq=False)
class Design:
    """A feature function's result: the matrix, and what is believed of each column beforehand."""

    x: Matrix
    names: Array
    prior_sd: Array | float = 1.0
    floor: Array | float = -np.inf  # 0 for a feature that may not count against its holder

    def z(self, head: Head) -> Array:
        return (self.x @ head.values_for(self.names).astype(self.x.dtype)).astype(float)

    def chances(self, head: Head) -> Array:
        return chance_of(self.z(head))


def fit_head(
    design: Design,
    target: Array,
    *,
    start: Head | None = None,
    importance: Array | float = 1.0,
    offset: Array | float = 0.0,
    loss: Loss = logistic_loss,
) -> Head:
    """Fit a head. A `start` is its prior, as firm as the games behind it made it.

    The result has the design's columns only, so a design should name every column worth keeping.
    """
    prior = _prior(design, start)
    objective = Objective(
        design.x, target.astype(float), prior, loss, importance, offset, design.floor
    )
    belief = fit(objective)
    return Head(design.names, belief.mean, belief.precision)


def _prior(design: Design, start: Head | None) -> Belief:
    precision = np.ones(len(design.names)) / np.square(design.prior_sd)
    if start is None:
        return Belief(np.zeros(len(design.names)), precision)
    there, here = start.locate(design.names)
    if start.precision.ndim == 2:
        precision = np.diag(precision)
        precision[np.ix_(there, there)] = start.precision[np.ix_(here, here)]
    else:
        precision[there] = start.precision[here]
    return Belief(start.values_for(design.names), precision)
