"""The bar that a model must clear, held out, before anyone sees its numbers."""

from dataclasses import dataclass

from models.learning.card import Scores


@dataclass(frozen=True)
class Gate:
    least_skill: float | None = 0.10  # None asks only for a log loss below the base rate's
    most_calibration_error: float = 0.05
    enough_games: int = 300  # fewer fresh games than this cannot convict a model

    def failure(self, scores: Scores) -> str | None:
        """Why these scores fail, as a clause, or None if they pass."""
        if self.least_skill is None:
            if not scores.log_loss < scores.base_log_loss:
                return "it does no better than always guessing the usual win rate"
        elif not scores.skill >= self.least_skill:
            return (
                f"it removes {scores.skill:.1%} of the error of always guessing the usual win "
                f"rate, and must remove {self.least_skill:.0%}"
            )
        if not scores.calibration_error < self.most_calibration_error:
            return (
                f"its chances are off by {100 * scores.calibration_error:.1f} points on average, "
                f"and must be within {100 * self.most_calibration_error:.0f}"
            )
        return None
