"""How the solo queue model is fitted and graded."""

from dataclasses import replace
from functools import reduce
from typing import ClassVar

import numpy as np

from models.draft.model import report
from models.draft.model.counts import DraftCounts
from models.draft.model.features import STRETCH, Features
from models.draft.model.fitting import Prior, blank, carried_over, fit_form, fit_forms, read_form
from models.draft.model.predictor import DraftPredictor
from models.draft.model.rows import sample_of, solo_drafts
from models.learning.card import Figures
from models.learning.gate import Gate
from models.learning.recipe import HeldOut, Losses, Recipe
from models.learning.sample import Sample
from models.learning.weights import Array, Weights, chance_of
from models.records.game import Game
from models.records.record import Corpus, Record
from models.records.table_rows import DraftRecord

_GAMES_A_STAGE = 250_000  # a fit takes about 500 bytes for each
_MOST_BASELINE_GAMES = 500_000


class DraftRecipe(Recipe):
    name = "draft"
    # The edge over the base rate is about 0.005 a game, with noise of 0.1 a game.
    gate = Gate(least_skill=None, most_calibration_error=0.03, enough_games=5000)
    learns_from: ClassVar[tuple[type[Record], ...]] = (Game, DraftRecord)
    games_to_open_a_patch: ClassVar[int] = 4000

    def gather(self, corpus: Corpus) -> Sample:
        return sample_of(solo_drafts(corpus))

    def fit(self, sample: Sample, start: Weights | None) -> Weights:
        """Each stage is the next one's prior, so memory does not grow with the games."""
        if start:
            sample = self._without_thin_patch(sample, start)
        stages = sample.stages(_GAMES_A_STAGE)
        return reduce(self._fit_onto, stages, start or self.first_fit(next(stages)))

    def _without_thin_patch(self, sample: Sample, start: Weights) -> Sample:
        """Count a new patch's first games with the patch before, if that one is well known.

        Opening a patch drops what was peculiar to the last, which a few games do not make up for.
        """
        patches, games = np.unique(sample.patch, return_counts=True)
        if len(patches) < 2 or patches[-2] < DraftCounts.of(start).patches.max():
            return sample
        is_thin = games[-1] < self.games_to_open_a_patch <= games[-2]
        return replace(sample, patch=sample.patch.clip(max=patches[-2])) if is_thin else sample

    def _fit_onto(self, start: Weights, sample: Sample) -> Weights:
        prior = carried_over(start, sample, self.fresh_prior())
        return fit_forms(sample, DraftCounts.of(start), prior, start.heads[STRETCH])

    def first_fit(self, sample: Sample) -> Weights:
        return fit_forms(sample, DraftCounts.empty(), self.fresh_prior(), None)

    def fresh_prior(self) -> Prior:
        """What is believed of a weight that no game has touched."""
        return blank

    def predict(self, weights: Weights, sample: Sample) -> Array:
        predictor = DraftPredictor(weights)
        keys = map(predictor.counts.sample_keys, sample.parts())
        return np.concatenate([predictor.chances(predictor.log_odds(part)) for part in keys])

    def importance(self, weights: Weights, sample: Sample) -> dict[str, float]:
        return report.importance(weights, sample)

    def other_losses(self, weights: Weights, sample: Sample) -> dict[str, Losses]:
        return report.other_losses(weights, sample)

    def baselines(self, train: Sample, test: Sample) -> dict[str, Array]:
        train = train.newest(_MOST_BASELINE_GAMES)
        counts = DraftCounts.empty().including(train)
        win = Features(counts).win
        terms = {"side": win.terms["side"], "role": win.terms["role"]._replace(prior_sd=0.05)}
        form = replace(win.reading("side", "patch"), terms=terms)
        fitted = fit_form(form, blank, counts.sample_keys(train), train.won)
        log_odds = read_form(form, fitted, counts.sample_keys(test)).ravel()
        return {"champion_in_role": chance_of(log_odds)}

    def slices(self, sample: Sample) -> dict[str, Array]:
        return sample.by_season()

    def tables(self, weights: Weights, sample: Sample, splits: list[HeldOut]) -> list[Figures]:
        tables = [report.by_confidence(splits), report.by_length(splits), report.gold(splits)]
        return [table for table in (*tables, report.by_time(self, sample)) if table.rows]
