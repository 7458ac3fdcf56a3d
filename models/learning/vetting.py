"""Checks weights that were fitted elsewhere, before they may serve here."""

import logging

import numpy as np

from models.errors import Reason, because
from models.learning.examples import Examples
from models.learning.model import Model
from models.learning.recipe import Recipe
from models.learning.weights import Array, Weights

log = logging.getLogger(__name__)

_MOST_GROWTH = 16  # of an array along any axis, which bounds the memory that serving takes
# Of log-odds for the examples, against the shipped model's.
_LEAST_CORRELATION, _LEAST_SPREAD, _MOST_SPREAD, _MOST_SHIFT = -0.3, 0.1, 4, 1


def why_unsound(recipe: Recipe, model: Model, shipped: Model) -> Reason | None:
    """Serve from the weights and fit from them, and hold their card to this version's gate."""
    try:
        with np.errstate(over="raise", invalid="raise", divide="raise"):
            _require_like(model.weights, shipped.weights)
            failure = model.withheld or recipe.gate.card_failure(model.card)
            theirs, ours = (_served(recipe, each.weights) for each in (model, shipped))
    except Exception:  # a wrong shape or type can fail in any way
        log.debug("The %s weights are unusable", recipe.name, exc_info=True)
        return because("weights_unusable")
    if failure:
        return because("weights_fail_card", failure=failure)
    alike = (
        _LEAST_SPREAD < theirs.std() / ours.std() < _MOST_SPREAD
        and abs(theirs.mean() - ours.mean()) < _MOST_SHIFT
        and np.corrcoef(theirs, ours)[0, 1] > _LEAST_CORRELATION
    )
    return None if alike else because("weights_unlike_shipped")


def _served(recipe: Recipe, weights: Weights) -> Array:
    """Give the log-odds for the examples, having served everything else too."""
    sample = recipe.gather(Examples())
    chances = recipe.predict(weights, sample)
    others = [losses for _, losses in recipe.other_losses(weights, sample).values()]
    refitted = recipe.fit(sample, recipe.caught_up(weights))
    _require(all(map(_is_finite, [chances, *others, *_arrays(refitted)])))
    chances = chances.clip(1e-6, 1 - 1e-6)
    return np.log(chances / (1 - chances))


def _require_like(weights: Weights, shipped: Weights) -> None:
    _require(all(map(_is_finite, _arrays(weights))))
    _require(0 < len(weights.heads) <= _MOST_GROWTH * len(shipped.heads))
    usual = next(iter(shipped.heads.values()))
    pairs = [
        (weights.tables[n], table) for n, table in shipped.tables.items() if n in weights.tables
    ]
    for head in weights.heads.values():
        _require(head.names.shape == head.values.shape == np.unique(head.names).shape)
        _require(head.precision.shape == head.values.shape * usual.precision.ndim)
        pairs += [(head.names, usual.names), (head.values, usual.values)]
    for array, like in pairs:
        _require((array.dtype.kind, array.dtype.names) == (like.dtype.kind, like.dtype.names))
        _require(all(a <= _MOST_GROWTH * b for a, b in zip(array.shape, like.shape, strict=True)))
        if array.dtype.kind in "iu":  # ids index tables, and counts are never below zero
            _require(array.min(initial=0) >= 0 and (array.ndim > 1 or array.max(initial=0) < 2**16))


def _arrays(weights: Weights) -> list[Array]:
    heads = [array for head in weights.heads.values() for array in (head.values, head.precision)]
    return [*heads, *weights.tables.values()]


def _is_finite(array: Array) -> bool:
    if array.dtype.names:
        return all(_is_finite(array[name]) for name in array.dtype.names)
    return array.dtype.kind == "U" or bool(np.isfinite(array).all())


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError
