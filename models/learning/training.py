"""Fits a recipe and writes its report card from held-out games."""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from models.errors import ExplainedError, Reason, because
from models.league.patch import Patch
from models.learning import grading
from models.learning.card import OURS, OVERALL, Card
from models.learning.model import Model
from models.learning.recipe import HeldOut, Recipe
from models.learning.sample import FOLDS, TEST_FOLD, Sample, distinct
from models.learning.weights import Array, Weights

FEWEST_GAMES = 40
# Past this many games one fold grades a model well enough, at a fifth of the cost.
_MOST_GAMES_FOR_ALL_FOLDS = 300_000
_MOST_ROWS_FOR_ALL_FOLDS = 400_000


def train(recipe: Recipe, sample: Sample, now: float) -> Model:
    """Fit on every game from nothing, and grade on folds split by game."""
    graded = recipe.graded_part(sample)
    if graded.games < FEWEST_GAMES or len(np.unique(graded.fold)) < FOLDS:
        raise ExplainedError(
            "too_few_to_fit", model=recipe.name, games=graded.games, least=FEWEST_GAMES
        )
    small = sample.games <= _MOST_GAMES_FOR_ALL_FOLDS and len(sample) <= _MOST_ROWS_FOR_ALL_FOLDS
    splits = [hold_out(recipe, sample, fold, None) for fold in range(FOLDS if small else 1)]
    method = because("five_folds" if small else "one_fold")
    return graded_model(recipe, recipe.fit(sample, None), sample, splits, method, now, None)


def hold_out(recipe: Recipe, sample: Sample, fold: int, start: Weights | None) -> HeldOut:
    train, test = sample.take(sample.fold != fold), sample.take(sample.fold == fold)
    weights = recipe.fit(train, start)
    return HeldOut(train, test, weights, recipe.predict(weights, test))


def graded_model(
    recipe: Recipe,
    weights: Weights,
    fitted_on: Sample,
    splits: list[HeldOut],
    method: Reason,
    now: float,
    start: Model | None,
) -> Model:
    won = np.concatenate([split.test.won for split in splits])
    chances = _joined({OURS: s.chances} | recipe.baselines(s.train, s.test) for s in splits)
    masks = _joined({OVERALL: recipe.graded(s.test)} | recipe.slices(s.test) for s in splits)
    if len(splits) > 1:
        tested = np.concatenate([split.test.fold == TEST_FOLD for split in splits])
        masks["test_fold"] = masks[OVERALL] & tested
    base_rate = float(np.mean([split.train.won.mean() for split in splits]))
    overall = chances[OURS][masks[OVERALL]], won[masks[OVERALL]]
    by_patch = Counter(start.card.games_by_patch if start else {})
    for ordinal, count in zip(*np.unique(fitted_on.game_patches, return_counts=True), strict=True):
        by_patch[str(Patch.from_ordinal(ordinal))] += int(count)
    importance = recipe.importance(weights, fitted_on)
    card = Card(
        fitted_at=int(now),
        games=by_patch.total(),
        games_by_patch=dict(by_patch),
        base_rate=base_rate,
        method=method,
        scores={
            name: {who: grading.score(c[mask], won[mask], base_rate) for who, c in chances.items()}
            for name, mask in masks.items()
            if mask.any()
        },
        reliability=grading.reliability(*overall),
        confusion=grading.confusion(*overall),
        roc=grading.roc_curve(*overall),
        importance={
            name: float(size / (sum(importance.values()) or 1))
            for name, size in sorted(importance.items(), key=lambda item: -item[1])
        },
        tables=recipe.tables(weights, fitted_on, splits),
    )
    seen = distinct(np.r_[start.seen, fitted_on.game] if start else fitted_on.game)
    return Model(weights, card, seen, recipe.gate.failure(card.overall))


def _joined(parts: Iterable[dict[str, Array]]) -> dict[str, Array]:
    """Join each name's arrays end to end, for the names that every part has."""
    first, *others = parts
    return {
        name: np.concatenate([first[name], *(part[name] for part in others)])
        for name in first
        if all(name in part for part in others)
    }
