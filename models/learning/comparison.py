"""Holds one set of weights against another, on games that neither has seen."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from models.errors import Reason, because
from models.learning import grading
from models.learning.gate import noise_of_sum
from models.learning.recipe import Recipe
from models.learning.sample import Sample
from models.learning.weights import Array, Weights

# Several things are compared every night, so two would now and then turn a sound refit away.
_STANDARD_ERRORS = 3
_NEGLIGIBLE = 0.002  # of a loss: enough games make any difference certain
_FEWEST_GAMES = 20  # fewer cannot show their own noise
_MOST_ROWS = 100_000


@dataclass(frozen=True, eq=False)
class Comparison:
    recipe: Recipe
    ours: Weights
    theirs: Weights
    sample: Sample
    from_riot: Array  # the keys of games that no import has touched

    @cached_property
    def log_losses(self) -> tuple[float, float]:
        """Ours and theirs, on the graded rows."""
        ours, theirs = self._graded_losses
        return float(ours.mean()), float(theirs.mean())

    @property
    def clearly_better(self) -> bool:
        ours, theirs = self._graded_losses
        return _clearly_above(theirs, ours, self._graded.game)

    @property
    def worse_at(self) -> Reason | None:
        """The first thing served that ours does worse than luck explains, if any."""
        games, (ours, theirs) = self._graded.game, self._graded_losses
        if _clearly_above(ours, theirs, games):
            return because("at_chances")
        # A large, wrong import outvotes the rest, in the held-out games too.
        trusted = np.isin(games, self.from_riot)
        if _clearly_above(ours[trusted], theirs[trusted], games[trusted]):
            return because("at_games_from_riot")
        sample = self.sample.newest(_MOST_ROWS)
        our_others, their_others = (
            self.recipe.other_losses(weights, sample) for weights in (self.ours, self.theirs)
        )
        for name, (rows, losses) in our_others.items():
            if _clearly_above(losses, their_others[name].losses, sample.game[rows]):
                return because(name)
        return None

    @cached_property
    def _graded(self) -> Sample:
        return self.recipe.graded_part(self.sample)

    @cached_property
    def _graded_losses(self) -> list[Array]:
        return [
            grading.losses(self.recipe.predict(weights, self._graded), self._graded.won)
            for weights in (self.ours, self.theirs)
        ]


def _clearly_above(ours: Array, theirs: Array, games: Array) -> bool:
    if not np.isfinite(ours).all():
        return True
    keys, games = np.unique(games, return_inverse=True)
    if len(keys) < _FEWEST_GAMES:
        return False
    excess = ours - theirs
    noise = noise_of_sum(excess, games)
    return bool(excess.sum() > max(_STANDARD_ERRORS * noise, _NEGLIGIBLE * theirs.sum()))
