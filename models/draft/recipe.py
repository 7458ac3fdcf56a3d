"""How the solo queue model is fitted and graded."""

from models.draft.census import Census
from models.draft.fitting import blank, carried_over, fit_forms
from models.draft.predictor import Predictor
from models.draft.rows import sample_of, solo_drafts
from models.learning.gate import Gate
from models.learning.recipe import Recipe
from models.learning.sample import Sample
from models.learning.weights import Array, Weights
from models.records.record import Corpus


class DraftRecipe(Recipe):
    name = "draft"
    title = "draft"
    gate = Gate(least_skill=None, most_calibration_error=0.03, enough_games=5000)
    blind_spots = ("Who is playing, and how well they know their champions.",)

    def gather(self, corpus: Corpus) -> Sample:
        return sample_of(solo_drafts(corpus))

    def fit(self, sample: Sample, start: Weights | None) -> Weights:
        census = (Census.of(start) if start else Census()).including(sample)
        return fit_forms(sample, census, carried_over(start, census, blank) if start else blank)

    def predict(self, weights: Weights, sample: Sample) -> Array:
        predictor = Predictor(weights)
        return predictor.chances(predictor.log_odds(predictor.census.sample_keys(sample)))

    def importance(self, weights: Weights, sample: Sample) -> dict[str, float]:
        return {}
