"""How the pro model is fine-tuned from the solo queue model."""

from models.draft.recipe import DraftRecipe
from models.draft.rows import pro_drafts, sample_of
from models.learning.sample import Sample
from models.learning.weights import Weights
from models.records.record import Corpus


class ProRecipe(DraftRecipe):
    name = "pro"
    title = "pro draft"

    def gather(self, corpus: Corpus) -> Sample:
        return sample_of(pro_drafts(corpus))

    def fit(self, sample: Sample, start: Weights | None) -> Weights:
        return super().fit(sample, start or self.lookup("draft"))
