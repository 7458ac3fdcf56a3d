"""How the pro model is fine-tuned from the solo queue model."""

from dataclasses import replace
from typing import Final

import numpy as np

from models.draft.model.counts import DraftCounts, grown
from models.draft.model.features import STRETCH, Features
from models.draft.model.fitting import Prior, blank, fit_forms
from models.draft.model.form import Arrays, WeightBlock
from models.draft.model.realigning import realigned, with_news_of
from models.draft.model.recipe import DraftRecipe
from models.draft.model.rows import pro_drafts, sample_of
from models.learning.fitting import Belief
from models.learning.gate import Gate
from models.learning.model import Model
from models.learning.sample import Sample
from models.learning.weights import Array, Weights
from models.records.record import Corpus
from models.records.table_rows import DraftRecord

# Both tables go by a term's name, or else by its first word. The rest take 1.
# How much of a solo queue weight carries over. Matchups and make-up carry over whole.
_CARRIED: Final = {
    "side": 0.0,
    "champion": 0.6,
    "role": 0.6,
    "habit": 0.5,
    "traits in role": 0.6,
    "traits drift": 0.6,
    "champion by rank": 0.0,
    "traits by rank": 0.0,
    "gold": 0.55,
    "gold base": 1.0,
}
# How far pro play may depart from that, in multiples of the term's spread in solo queue.
_SPREAD: Final = {
    "side drift": 0.3,
    "side on patch": 0.4,
    "champion": 2.0,
    "champion drift": 3.7,
    "champion on patch": 1.0,
    "role drift": 1.6,
    "traits drift": 2.3,
    "enemy pair": 0.5,
    "ally champion and traits": 1.7,
    "champion by rank": 0.01,
    "traits by rank": 0.01,
    "gold": 0.7,
    "gold base": 1.0,
}
# Pro games have no rank, so Master's effects become part of each champion's strength.
_BY_RANK = {"champion": "champion by rank", "traits in role": "traits by rank"}
_MASTER = 0.5
_SOLO_GAMES_COUNTED = 50  # in pick rates and game lengths
# The tables of what was taken from the solo model: its digest, and each term's share.
_SOLO = "solo"


class ProRecipe(DraftRecipe):
    name = "pro"
    gate = Gate(least_skill=None, most_calibration_error=0.03, enough_games=4000)
    learns_from = (DraftRecord,)
    is_pro = True
    builds_on = DraftRecipe.name
    games_to_open_a_patch = 0  # no patch has many

    def gather(self, corpus: Corpus) -> Sample:
        return sample_of(pro_drafts(corpus))

    def first_fit(self, sample: Sample) -> Weights:
        solo = self.lookup(DraftRecipe.name)
        counts = DraftCounts.of(solo)
        before = replace(
            counts,
            recent_picks=2 * _SOLO_GAMES_COUNTED * counts.pick_rates,
            lengths=_SOLO_GAMES_COUNTED * counts.length_shares,
        )
        carried = _carried(solo, before)
        fitted = fit_forms(sample, before, _from_solo(carried), solo.heads[STRETCH])
        return Weights(fitted.heads, fitted.tables | _noted(solo, carried))

    def fit(self, sample: Sample, start: Weights | None) -> Weights:
        fitted = super().fit(sample, start)
        return Weights(fitted.heads, start.tables | fitted.tables) if start else fitted

    def caught_up(self, weights: Weights) -> Weights:
        """Move each weight as far as a new prior would: fully, unless pro games have settled it."""
        solo, tables = self.lookup(DraftRecipe.name), dict(weights.tables)
        if _SOLO not in tables:  # weights with no note were fitted beside the shipped solo model
            shipped = Model.shipped(DraftRecipe.name).weights
            tables |= _noted(shipped, _carried(shipped, DraftCounts.of(weights)))
        if tables[_SOLO].item() == solo.digest:
            return weights
        counts = with_news_of(DraftCounts.of(solo), DraftCounts.of(weights), _SOLO_GAMES_COUNTED)
        carried = _carried(solo, counts)
        for name, term in Features(counts).terms.items():
            mean, sd, before = (
                grown(tables[f"{part}.{name}"].astype(float), term.shape)
                for part in ("mean", "sd", _SOLO)
            )
            prior_sd = _blank_pro(name, term).precision ** -0.5
            sd = np.where(sd > 0, sd, prior_sd)
            mean += np.minimum(sd / prior_sd, 1) ** 2 * (carried[name] - before)
            tables |= {f"mean.{name}": mean.astype(np.float16), f"sd.{name}": sd.astype(np.float16)}
        return Weights(weights.heads, tables | counts.tables() | _noted(solo, carried))

    def fresh_prior(self) -> Prior:
        return _blank_pro

    def baselines(self, train: Sample, test: Sample) -> dict[str, Array]:
        return {
            "solo_model": self.predict(self.lookup(DraftRecipe.name), test),
            "pro_alone": self.predict(super().first_fit(train), test),
        }


def _factor(factors: dict[str, float], name: str) -> float:
    return factors.get(name, factors.get(name.split()[0], 1.0))


def _blank_pro(name: str, term: WeightBlock) -> Belief:
    return blank(name, term._replace(prior_sd=term.prior_sd * _factor(_SPREAD, name)))


def _carried(solo: Weights, counts: DraftCounts) -> Arrays:
    """Give each term's prior mean, laid out for `counts`."""
    means = realigned(solo, counts)
    carried = {name: _factor(_CARRIED, name) * mean for name, mean in means.items()}
    return carried | {name: carried[name] + _MASTER * means[by] for name, by in _BY_RANK.items()}


def _noted(solo: Weights, carried: Arrays) -> Arrays:
    shares = {f"{_SOLO}.{name}": mean.astype(np.float16) for name, mean in carried.items()}
    return {_SOLO: np.array([solo.digest]), **shares}


def _from_solo(carried: Arrays) -> Prior:
    def prior(name: str, term: WeightBlock) -> Belief:
        return Belief(grown(carried[name], term.shape), _blank_pro(name, term).precision)

    return prior
