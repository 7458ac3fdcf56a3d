"""The bar that a model must clear, held out, before anyone sees its numbers."""

from dataclasses import dataclass
from math import sqrt

import numpy as np
from msgspec.structs import replace

from models.errors import Reason, because
from models.learning import grading
from models.learning.card import Card, Scores
from models.learning.weights import Array


@dataclass(frozen=True)
class Gate:
    least_skill: float | None = 0.10  # None asks only for a log loss below the base rate's
    most_calibration_error: float = 0.05
    enough_games: int = 300  # fewer fresh games than this neither convict nor replace a model

    def failure(self, scores: Scores) -> Reason | None:
        """Say why these scores fail, or give None if they pass."""
        if self.least_skill is None:
            if not scores.log_loss < scores.base_log_loss:
                return because("no_better_than_guessing")
        elif not scores.skill >= self.least_skill:
            return because("too_little_skill", skill=scores.skill, least=self.least_skill)
        if not scores.calibration_error < self.most_calibration_error:
            points, most = 100 * scores.calibration_error, 100 * self.most_calibration_error
            return because("miscalibrated", points=points, most=most)
        return None

    def card_failure(self, card: Card) -> Reason | None:
        """Judge a refit's report card, allowing its calibration a standard error in each bin.

        On a thousand games, even perfect chances are off by about 3 points.
        """
        scores = card.overall
        noise = sum(sqrt(b.rows * b.said * (1 - b.said)) for b in card.reliability) / scores.rows
        return self.failure(replace(scores, calibration_error=scores.calibration_error - noise))


_STANDARD_ERRORS = 2


def at_best(chances: Array, won: Array, game: Array, base_rate: float) -> Scores:
    """Score chances, moved in the model's favour by their noise, so bad luck fails no gate."""
    scores = grading.score(chances, won, base_rate)
    game = np.unique(game, return_inverse=True)[1]
    said, base = np.where(won, chances, 1 - chances), np.where(won, base_rate, 1 - base_rate)
    brier_noise = noise_of_sum((1 - said) ** 2 - (1 - base) ** 2, game) / np.sum((1 - base) ** 2)
    loss_noise = noise_of_sum(np.log(np.clip(said, 1e-12, 1) / base), game) / len(won)
    # Even perfect chances miss in each bin, by 0.8 standard errors on average.
    bins, misses = np.digitize(chances, grading.BIN_EDGES[1:-1]), chances - won
    bin_noise = sum(
        noise_of_sum(misses[bins == i], game[bins == i]) for i in np.unique(bins)
    ) / len(won)
    return replace(
        scores,
        skill=scores.skill + _STANDARD_ERRORS * brier_noise,
        log_loss=scores.log_loss - _STANDARD_ERRORS * loss_noise,
        calibration_error=scores.calibration_error - bin_noise,
    )


def noise_of_sum(values: Array, game: Array) -> float:
    """Give the sum's standard error. A game's rows share one result, so they err together."""
    return float(np.linalg.norm(np.bincount(game, values - values.mean())))
