"""The one grader: how good some chances were, given what happened."""

import numpy as np

from models.learning.card import Bin, Confusion, Scores
from models.learning.weights import Array

BIN_EDGES = np.linspace(0, 1, 11)
_ROC_POINTS = 51


def score(chances: Array, won: Array, base_rate: float) -> Scores:
    """Score chances against `base_rate`, which like them comes from the training games."""
    brier = float(np.mean((chances - won) ** 2))
    base_brier = float(np.mean((base_rate - won) ** 2))
    return Scores(
        rows=len(won),
        accuracy=float(np.mean((chances >= 0.5) == won)),
        brier=brier,
        skill=1 - brier / base_brier if base_brier else 0.0,
        log_loss=log_loss(chances, won),
        base_log_loss=log_loss(np.full(len(won), base_rate), won),
        calibration_error=sum(
            abs(bin_.said - bin_.happened) * bin_.rows for bin_ in reliability(chances, won)
        )
        / len(won),
        auc=auc(chances, won),
    )


def log_loss(chances: Array, won: Array) -> float:
    return float(losses(chances, won).mean())


def losses(chances: Array, won: Array) -> Array:
    """Give each row's log loss."""
    return -np.log(np.clip(np.where(won, chances, 1 - chances), 1e-12, 1))


def reliability(chances: Array, won: Array, edges: Array = BIN_EDGES) -> list[Bin]:
    """Count what happened by what was said, in ten equal bins by default, bar empty ones."""
    index = np.digitize(chances, edges[1:-1])
    rows, said, happened = (np.bincount(index, weights) for weights in (None, chances, won))
    return [
        Bin(
            low=float(edges[i]),
            high=float(edges[i + 1]),
            rows=int(rows[i]),
            said=float(said[i] / rows[i]),
            happened=float(happened[i] / rows[i]),
        )
        for i in np.flatnonzero(rows)
    ]


def confusion(chances: Array, won: Array) -> Confusion:
    return Confusion(*np.bincount(2 * (chances < 0.5) + (won == 0), minlength=4).tolist())


def auc(chances: Array, won: Array) -> float:
    false_rate, true_rate = _roc(chances, won)
    return float(np.trapezoid(true_rate, false_rate))


def roc_curve(chances: Array, won: Array) -> list[float]:
    """Give the true positive rate at evenly spaced false positive rates from 0 to 1."""
    return np.interp(np.linspace(0, 1, _ROC_POINTS), *_roc(chances, won)).round(4).tolist()


def _roc(chances: Array, won: Array) -> tuple[Array, Array]:
    _, rank = np.unique(-chances, return_inverse=True)
    rates = []
    for outcome in (won == 0, won != 0):
        passed = np.bincount(rank, outcome).cumsum()
        rates.append(
            np.r_[0, passed / passed[-1]] if passed[-1] else np.linspace(0, 1, len(passed) + 1)
        )
    return rates[0], rates[1]
