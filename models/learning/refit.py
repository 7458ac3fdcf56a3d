"""Decides whether new games make a better model, and whether the current one still passes."""

from dataclasses import dataclass, replace

import numpy as np

from models.errors import ExplainedError, Reason, because
from models.learning import grading, training
from models.learning.gate import at_best
from models.learning.model import Model
from models.learning.recipe import Recipe
from models.learning.sample import FOLDS, TEST_FOLD, Sample


@dataclass(frozen=True)
class Verdict:
    model: Model  # the one to use from now on
    promoted: bool
    why: Reason


def refit(recipe: Recipe, sample: Sample, shipped: Model, current: Model, now: float) -> Verdict:
    """The candidate always starts from the shipped weights, so no game ever counts twice."""
    current = _reviewed(recipe, current, sample)
    spoilt_for_testing = (sample.fold == TEST_FOLD) & np.isin(sample.game, current.seen)
    new = sample.take(~np.isin(sample.game, shipped.seen) & ~spoilt_for_testing)
    graded = recipe.graded_part(new)
    held_out = graded.take(graded.fold == TEST_FOLD).games
    if held_out < recipe.gate.enough_games / FOLDS or held_out == graded.games:
        why = because("too_few_new_games", games=graded.games, enough=recipe.gate.enough_games)
        return Verdict(current, False, why)

    split = training.hold_out(recipe, new, TEST_FOLD, shipped.weights)
    method = because("new_games_held_out", games=held_out)
    candidate = training.graded_model(
        recipe, split.weights, split.train, [split], method, now, shipped
    )
    if failure := candidate.withheld or _reviewed(recipe, candidate, split.test).withheld:
        return Verdict(current, False, because("candidate_failed_gate", failure=failure))
    ours, theirs = candidate.card.overall.log_loss, _log_loss(recipe, current, split.test)
    why = because("losses_compared", ours=ours, theirs=theirs, method=method)
    if ours < theirs:
        return Verdict(candidate, True, why)
    return Verdict(current, False, because("candidate_no_better", comparison=why))


def refit_from_scratch(recipe: Recipe, sample: Sample, now: float) -> Model:
    model = training.train(recipe, sample, now)
    if model.withheld:
        raise ExplainedError("failed_gate", model=recipe.name, failure=model.withheld)
    return model


def _reviewed(recipe: Recipe, model: Model, sample: Sample) -> Model:
    """The model with its gate judged again, on the newest patches that have enough fresh games.

    It is withheld only for failing by more than luck explains, and returns only on a clear pass.
    """
    sample = recipe.graded_part(sample)
    fresh = ~np.isin(sample.game, model.seen)
    patches = np.sort(sample.patch[fresh][np.unique(sample.game[fresh], return_index=True)[1]])
    if len(patches) < recipe.gate.enough_games:
        return model
    oldest = patches[-recipe.gate.enough_games]
    recent = sample.take(fresh & (sample.patch >= oldest))
    chances, base_rate = recipe.predict(model.weights, recent), model.card.base_rate
    if model.withheld or recipe.gate.failure(at_best(chances, recent.won, recent.game, base_rate)):
        failure = recipe.gate.failure(grading.score(chances, recent.won, base_rate))
        return replace(model, withheld=failure)
    return model


def _log_loss(recipe: Recipe, model: Model, sample: Sample) -> float:
    graded = recipe.graded_part(sample)
    return grading.log_loss(recipe.predict(model.weights, graded), graded.won)
