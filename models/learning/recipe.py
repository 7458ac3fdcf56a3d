"""What a model supplies so that it can be fitted, graded, gated, reported and refitted."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from models.learning.card import Figures
from models.learning.gate import Gate
from models.learning.sample import Sample
from models.learning.weights import Array, Weights
from models.records.game import Game
from models.records.record import Corpus, Record


@dataclass(frozen=True, eq=False)
class HeldOut:
    """One split: weights fitted on `train`, and their chances for `test`."""

    train: Sample
    test: Sample
    weights: Weights
    chances: Array


class Losses(NamedTuple):
    """How far off one thing that a model serves was. Lower is better."""

    rows: Array  # those of the sample that show the truth, whatever the weights
    losses: Array


# The current weights of another model, by name.
Lookup = Callable[[str], Weights]


class Recipe(ABC):
    """Its dictionaries go by a card's labels. Its title and blind spots are in `bot.text.cards`."""

    name: ClassVar[str]
    gate: ClassVar[Gate] = Gate()
    learns_from: ClassVar[tuple[type[Record], ...]] = (Game,)
    is_pro: ClassVar[bool] = False  # whether it learns from pro drafts, and nothing else
    builds_on: ClassVar[str | None] = None  # the model that `caught_up` follows

    def __init__(self, lookup: Lookup) -> None:
        self.lookup = lookup

    @abstractmethod
    def gather(self, corpus: Corpus) -> Sample:
        """Make rows of the stored records. Nothing may be learned here: it sees every fold."""

    def gather_afresh(self, corpus: Corpus) -> Sample:
        """Gather for a fit from scratch, whose graded games another model may have seen."""
        return self.gather(corpus)

    @abstractmethod
    def fit(self, sample: Sample, start: Weights | None) -> Weights:
        """Fit weights. A `start` is the prior, and `sample` holds only games it has not seen."""

    @abstractmethod
    def predict(self, weights: Weights, sample: Sample) -> Array:
        """Give each row's chance that `won` is true."""

    @abstractmethod
    def importance(self, weights: Weights, sample: Sample) -> dict[str, float]:
        """Measure how far each feature, or block of features, typically moves the log-odds."""

    def other_losses(self, weights: Weights, sample: Sample) -> dict[str, Losses]:
        """Grade all that is served beside `predict`. Each goes by the code of a reason."""
        return {}

    def caught_up(self, weights: Weights) -> Weights:
        """Take in what `builds_on` has learned since, or give the very same weights."""
        return weights

    def baselines(self, train: Sample, test: Sample) -> dict[str, Array]:
        """Give simpler models' chances for `test`, fitted on `train`."""
        return {}

    def graded(self, sample: Sample) -> Array:
        """Mask the rows that the overall figures and the gate are judged on."""
        return np.ones(len(sample), bool)

    def graded_part(self, sample: Sample) -> Sample:
        rows = self.graded(sample) if len(sample) else np.ones(0, bool)
        return sample if rows.all() else sample.take(rows)

    def slices(self, sample: Sample) -> dict[str, Array]:
        """Mask the rows to be graded apart, such as the phases of a game."""
        return {}

    def tables(self, weights: Weights, sample: Sample, splits: list[HeldOut]) -> list[Figures]:
        """Work out the figures for the report card that only this model has."""
        return []
