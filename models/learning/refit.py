"""Decides whether new games make a better model, and whether the current one still passes."""

from dataclasses import dataclass, replace

import numpy as np

from models.learning import grading, training
from models.learning.card import Scores
from models.learning.model import Model
from models.learning.recipe import Recipe
from models.learning.sample import FOLDS, Sample

# No refit ever learns from this fold, so it can judge each candidate against any earlier one.
_TEST_FOLD = 0


@dataclass(frozen=True)
class Verdict:
    model: Model  # the one to use from now on
    promoted: bool
    why: str


def refit(recipe: Recipe, sample: Sample, shipped: Model, current: Model, now: float) -> Verdict:
    """The candidate always starts from the shipped weights, so no game ever counts twice."""
    current = _reviewed(recipe, current, sample)
    new = sample.take(~np.isin(sample.game, shipped.seen))
    new = new.take((new.fold != _TEST_FOLD) | ~np.isin(new.game, current.seen))
    held_out = new.take(new.fold == _TEST_FOLD).games
    if held_out < recipe.gate.enough_games / FOLDS or held_out == new.games:
        why = f"{new.games:,} new games are too few to judge a refit; it takes about "
        return Verdict(current, False, f"{why}{recipe.gate.enough_games:,}")

    split = training.hold_out(recipe, new, _TEST_FOLD, shipped.weights)
    method = f"{held_out:,} new games held out"
    candidate = training.graded_model(
        recipe, split.weights, split.train, [split], method, now, shipped
    )
    if candidate.withheld:
        return Verdict(current, False, f"the candidate failed its gate: {candidate.withheld}")
    ours, theirs = candidate.card.overall.log_loss, _scores(recipe, current, split.test).log_loss
    why = f"log loss {ours:.4f} against the current {theirs:.4f}, on {method}"
    if ours < theirs or current.withheld:
        return Verdict(candidate, True, why)
    return Verdict(current, False, f"the candidate was no better: {why}")


def refit_from_scratch(recipe: Recipe, sample: Sample, now: float) -> Model:
    model = training.train(recipe, sample, now)
    if model.withheld:
        raise training.UnfitError(f"The {recipe.title} model failed its gate: {model.withheld}.")
    return model


def _reviewed(recipe: Recipe, model: Model, sample: Sample) -> Model:
    """The model with its gate judged again, on the newest patches that have enough fresh games."""
    fresh = sample.take(~np.isin(sample.game, model.seen))
    patches = np.sort(fresh.patch[np.unique(fresh.game, return_index=True)[1]])
    if len(patches) < recipe.gate.enough_games:
        return model
    recent = fresh.take(fresh.patch >= patches[-recipe.gate.enough_games])
    return replace(model, withheld=recipe.gate.failure(_scores(recipe, model, recent)))


def _scores(recipe: Recipe, model: Model, sample: Sample) -> Scores:
    graded = sample.take(training.graded_rows(recipe, sample))
    return grading.score(recipe.predict(model.weights, graded), graded.won, model.card.base_rate)
