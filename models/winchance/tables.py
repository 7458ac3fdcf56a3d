"""The report card's tables that only the win-chance model has."""

import numpy as np

from models.league.patch import UNKNOWN_PATCH
from models.learning.card import FigureRow, Figures
from models.learning.recipe import HeldOut
from models.learning.sample import Sample
from models.learning.weights import Array, Weights
from models.winchance.estimator import Estimator
from models.winchance.leads import STEPS, WORTH_MINUTES, largest_leads, one_more
from models.winchance.rows import RowKind

_BIG_STEP = 0.05


def swing_sizes(test: Sample, chances: Array) -> tuple[Array, Array, Array]:
    """Give the whole curves' big steps, what followed each, and each game's movement."""
    rows = test["whole"] & (test["kind"] <= RowKind.BETWEEN)
    game, chances, won = test.game[rows], chances[rows], test.won[rows]
    last = np.diff(game, append=-1) != 0
    steps = np.where(last, won, np.roll(chances, -1)) - chances
    big = ~last & (np.abs(steps) > _BIG_STEP)
    movement = np.bincount(np.unique(game, return_inverse=True)[1], steps**2)
    return steps[big], (won - chances)[big], movement


def swings_table(splits: list[HeldOut]) -> list[Figures]:
    sizes = (swing_sizes(split.test, split.chances) for split in splits)
    steps, followed, movement = map(np.concatenate, zip(*sizes, strict=True))
    if len(steps) < 2:
        return []
    slope = float(np.polyfit(steps, followed, 1)[0])
    return [Figures("swings", [["slope", slope, 1.0], ["movement", float(movement.mean()), 0.25]])]


def worth_table(weights: Weights) -> Figures:
    rows: list[FigureRow] = [
        [f"one_more_{lead}", *(_worth(weights, lead, minute) for minute in WORTH_MINUTES)]
        for lead in STEPS
    ]
    return Figures("worth", rows)


def _worth(weights: Weights, lead: str, minute: float) -> float | None:
    if not largest_leads(minute, UNKNOWN_PATCH)[lead]:
        return None
    states = np.outer([0, 1], one_more(lead, minute, UNKNOWN_PATCH))
    even, ahead = Estimator(weights, UNKNOWN_PATCH).chances(states, np.full(2, minute))
    return 100 * float(ahead - even)
