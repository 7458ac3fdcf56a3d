"""Fits the three forms, from nothing or from earlier weights."""

from collections.abc import Callable

import numpy as np

from models.draft.census import Census, grown
from models.draft.features import Features
from models.draft.form import Arrays, Form, FormMatrix, Term, flatten, unflatten
from models.learning.fitting import Belief, Loss, Problem, fit, logistic_loss, squared_loss
from models.learning.sample import Sample
from models.learning.weights import Array, Weights

# What is believed of a term before the games at hand, by its name.
Prior = Callable[[str, Term], Belief]

GOLD_ORIGIN, GOLD_UNIT = 5000, 1000
_GOLD_NOISE = np.tile([0.85, 0.8, 0.75, 0.9, 0.5], 2)  # by slot, in GOLD_UNITs
_MOST_GOLD_GAMES = 100_000  # gold is so much less noisy than the result that more adds little
_EVIDENCE_HALF_LIFE_PATCHES = 24


def means(weights: Weights, form: Form) -> Arrays:
    return {name: weights.tables[f"mean.{name}"].astype(np.float32) for name in form.terms}


def variances(weights: Weights, form: Form) -> Arrays:
    return {name: weights.tables[f"sd.{name}"].astype(np.float32) ** 2 for name in form.terms}


def blank(_: str, term: Term) -> Belief:
    return Belief(np.zeros(term.shape), np.ones(term.shape) / np.square(term.prior_sd))


def carried_over(start: Weights, census: Census, fresh: Prior) -> Prior:
    """The earlier weights, as firm as their games made them, less what time has worn away."""
    age = census.patches.max() - Census.of(start).patches.max()
    kept = 0.5 ** (age / _EVIDENCE_HALF_LIFE_PATCHES)

    def prior(name: str, term: Term) -> Belief:
        least = fresh(name, term).precision
        precision = grown(start.tables[f"sd.{name}"].astype(float) ** -2, term.shape)
        mean = grown(start.tables[f"mean.{name}"].astype(float), term.shape)
        return Belief(mean, least + kept * np.maximum(precision - least, 0))

    return prior


def fit_forms(sample: Sample, census: Census, prior: Prior) -> Weights:
    features, keys = Features(census), census.sample_keys(sample)
    fitted = fit_form(features.win, prior, keys, sample.won)

    timed = sample["duration_s"] > 0
    win_tables = features.win.tables(means(Weights({}, fitted), features.win))
    overall = features.win.look_up(win_tables, keys[timed]).ravel()
    fitted |= fit_form(features.length, prior, keys[timed], sample.won[timed], offset=overall)

    rows = np.flatnonzero(sample["gold15"].any(axis=1))
    rows = rows[np.argsort(sample.patch[rows], kind="stable")[-_MOST_GOLD_GAMES:]]
    gold = sample["gold15"][rows].astype(float)
    target, importance = (gold - GOLD_ORIGIN) / GOLD_UNIT, (gold > 0) / _GOLD_NOISE**2
    fitted |= fit_form(features.gold, prior, keys[rows], target, squared_loss, importance.ravel())
    return Weights({}, census.tables() | fitted)


def fit_form(
    form: Form,
    prior: Prior,
    keys: Array,
    target: Array,
    loss: Loss = logistic_loss,
    importance: Array | float = 1.0,
    offset: Array | float = 0.0,
) -> Arrays:
    """Each term's means and standard deviations, in half precision to keep the file small."""
    priors = [prior(name, term) for name, term in form.terms.items()]
    belief = Belief(flatten(p.mean for p in priors), flatten(p.precision for p in priors))
    x = FormMatrix(form, keys)
    if len(keys):
        belief = fit(Problem(x, target.ravel().astype(float), belief, loss, importance, offset))
    return {
        f"{part}.{name}": values.astype(np.float16)
        for part, flat in (("mean", belief.mean), ("sd", belief.precision**-0.5))
        for name, values in unflatten(flat, x.term_shapes).items()
    }
