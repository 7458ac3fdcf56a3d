"""Fits the three forms, from nothing or from earlier weights."""

from collections.abc import Callable
from typing import Final

import numpy as np

from models.draft.model.counts import DraftCounts, grown
from models.draft.model.features import GOLD_ORIGIN, GOLD_UNIT, STRETCH, Features
from models.draft.model.form import Arrays, Form, WeightBlock, means
from models.draft.model.form_matrix import FormMatrix, flatten, unflatten
from models.draft.model.keys import LENGTH, LENGTHS
from models.learning.fitting import Belief, Loss, Objective, fit, logistic_loss, squared_loss
from models.learning.linear import Design, fit_head
from models.learning.sample import Sample
from models.learning.weights import Array, Head, Weights

# What is believed of a term before the games at hand, by its name.
Prior = Callable[[str, WeightBlock], Belief]
_GOLD_NOISE = np.tile([0.93, 0.9, 0.87, 1.08, 0.6], 2)  # by slot, in GOLD_UNITs
_LOG_ODDS_A_GOLD_UNIT = 0.2  # of a lead that the lane matchup gives
_LOG_ODDS_OF_POPULARITY = 0.05  # for a duo picked e times oftener than by chance
_MOST_GOLD_GAMES = 100_000  # gold is so much less noisy than the result that more adds little
_EVIDENCE_HALF_LIFE_PATCHES = 24


def blank(_: str, term: WeightBlock) -> Belief:
    return Belief(np.zeros(term.shape), np.ones(term.shape) / np.square(term.prior_sd))


def carried_over(start: Weights, sample: Sample, fresh: Prior) -> Prior:
    """The earlier weights, as firm as their games made them, less what time has worn away."""
    known = DraftCounts.of(start).patches.max()
    age = sample.patch.max(initial=known) - known
    kept = 0.5 ** (age / _EVIDENCE_HALF_LIFE_PATCHES)

    def prior(name: str, term: WeightBlock) -> Belief:
        least = fresh(name, term).precision
        precision = grown(start.tables[f"sd.{name}"].astype(float) ** -2, term.shape)
        mean = grown(start.tables[f"mean.{name}"].astype(float), term.shape)
        return Belief(mean, least + kept * np.maximum(precision - least, 0))

    return prior


def trusting_popular_duos(
    prior: Prior, before: DraftCounts, after: DraftCounts, strength: float = _LOG_ODDS_OF_POPULARITY
) -> Prior:
    """Believes in duos that players seek out. `prior` already holds what `before` showed."""
    learned = after.duo_popularity - grown(before.duo_popularity, after.duo_popularity.shape)
    return _shifted(prior, {"duo pair": strength * learned})


def _shifted(prior: Prior, shifts: Arrays) -> Prior:
    def shifted(name: str, term: WeightBlock) -> Belief:
        belief = prior(name, term)
        return Belief(belief.mean + shifts.get(name, 0), belief.precision)

    return shifted


def fit_forms(sample: Sample, before: DraftCounts, prior: Prior, stretch: Head | None) -> Weights:
    """Counts the sample on top of `before`, and fits it. `stretch` is the earlier fit's, if any."""
    counts = before.including(sample)
    prior = trusting_popular_duos(prior, before, counts)
    features, keys = Features(counts), counts.sample_keys(sample)
    gold = _fit_gold(features.gold, prior, keys, sample)
    win = fit_form(features.win, _informed_by_gold(prior, features.gold, gold), keys, sample.won)

    timed = sample["duration_s"] > 0
    overall, won = read_form(features.win, win, keys[timed]).ravel(), sample.won[timed]
    design = _stretch_design(overall, keys[timed, LENGTH])
    stretch = fit_head(design, won, start=stretch, offset=overall)
    length = fit_form(features.length, prior, keys[timed], won, offset=overall + design.z(stretch))
    return Weights({STRETCH: stretch}, counts.tables() | win | length | gold)


def _stretch_design(log_odds: Array, lengths: Array) -> Design:
    """The draft counts for more in a short game than in a long one."""
    return Design(np.eye(len(LENGTHS))[lengths] * log_odds[:, None], np.array(LENGTHS), 0.3)


def _fit_gold(form: Form, prior: Prior, keys: Array, sample: Sample) -> Arrays:
    rows = np.flatnonzero(sample["gold15"].any(axis=1))
    rows = rows[np.argsort(sample.patch[rows], kind="stable")[-_MOST_GOLD_GAMES:]]
    gold = sample["gold15"][rows].astype(float)
    target, importance = (gold - GOLD_ORIGIN) / GOLD_UNIT, (gold > 0) / _GOLD_NOISE**2
    return fit_form(form, prior, keys[rows], target, squared_loss, importance.ravel())


def _informed_by_gold(prior: Prior, form: Form, fitted: Arrays) -> Prior:
    """A lane matchup shows in gold long before it shows in wins, so the wins start from there."""
    learned = {
        name: mean - prior(name, form.terms[name]).mean
        for name, mean in means(fitted, form).items()
    }
    gold_leads: Final = {
        "lane pair": learned["gold lane pair"],
        "lane traits": learned["gold lane traits"],
        "lane champion and traits": learned["gold lane champion and traits"]
        - learned["gold lane traits and champion"].mT,
    }
    return _shifted(
        prior, {name: _LOG_ODDS_A_GOLD_UNIT * lead for name, lead in gold_leads.items()}
    )


def read_form(form: Form, fitted: Arrays, keys: Array) -> Array:
    return form.look_up(form.tables(means(fitted, form)), keys)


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
        belief = fit(Objective(x, target.ravel().astype(float), belief, loss, importance, offset))
    return {
        f"{part}.{name}": values.astype(np.float16)
        for part, flat in (("mean", belief.mean), ("sd", belief.precision**-0.5))
        for name, values in unflatten(flat, x.term_shapes).items()
    }
