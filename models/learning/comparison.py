"""Holds one set of weights against another, on games that neither has seen."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from models.errors import Reason, because
from models.learning import grading
from models.learning.gate import noise_of_sum
from models.learning.recipe import Recipe
from models.learning.sample import Sample, among, distinct
from models.learning.weights import Array, Weights

# Several things are compared every night, so two would now and then turn a sound refit away.
_STANDARD_ERRORS = 3
_NEGLIGIBLE = 0.002  # of a loss: enough games make any difference certain
_FEWEST_GAMES = 20  # fewer cannot show their own noise
_MOST_ROWS = 100_000


class LogLosses(NamedTuple):
    ours: float
    theirs: float
    games: int

    @property
    def is_ahead(self) -> bool:
        return self.ours < self.theirs


@dataclass(frozen=True, eq=False)
class Comparison:
    recipe: Recipe
    ours: Weights
    theirs: Weights
    sample: Sample
    from_riot: Array  # the keys of games that no import has touched

    @cached_property
    def log_losses(self) -> LogLosses:
        """Give the losses on all games or, if ours leads only there, on the newest patches.

        Among millions of older games, what was learned of a new patch is lost in the noise.
        """
        overall, newest = self._log_losses_on(slice(None)), self._log_losses_on(self._newest)
        return newest if newest.is_ahead and not overall.is_ahead else overall

    @property
    def clearly_better(self) -> bool:
        ours, theirs = self._graded_losses
        return _clearly_above(theirs, ours, self._graded.game)

    @property
    def worse_at(self) -> Reason | None:
        """The first thing served that ours does worse than luck explains, if any."""
        games, (ours, theirs) = self._graded.game, self._graded_losses
        parts = [
            (because("at_chances"), np.ones(len(games), bool)),
            # A large, wrong import outvotes the rest, in the held-out games too.
            (because("at_games_from_riot"), among(games, self.from_riot)),
            (because("at_newest_patch"), self._newest),
        ]
        for part, rows in parts:
            if _clearly_above(ours[rows], theirs[rows], games[rows]):
                return part
        sample = self.sample.newest(_MOST_ROWS)
        our_others, their_others = (
            self.recipe.other_losses(weights, sample) for weights in (self.ours, self.theirs)
        )
        for name, (rows, losses) in our_others.items():
            if _clearly_above(losses, their_others[name].losses, sample.game[rows]):
                return because(name)
        return None

    def _log_losses_on(self, rows: Array | slice) -> LogLosses:
        ours, theirs = (float(losses[rows].mean()) for losses in self._graded_losses)
        return LogLosses(ours, theirs, len(distinct(self._graded.game[rows])))

    @cached_property
    def _newest(self) -> Array:
        return self._graded.on_newest_patches(self.recipe.gate.enough_games)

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
