"""How the TFT model is fitted and graded."""

import numpy as np

from models.learning import grading
from models.learning.card import FigureRow, Figures
from models.learning.fitting import logistic_loss
from models.learning.linear import Design, fit_head
from models.learning.recipe import HeldOut, Lookup, Losses, Recipe
from models.learning.sample import Sample
from models.learning.weights import Array, Weights, chance_of
from models.records.record import Corpus
from models.records.tft import LOBBY_SIZE, TOP, TftMatch, why_not_standard
from models.tft import traits
from models.tft.parts import Level, Part, PartFeature, Synergy
from models.tft.predictor import ASPECTS, HEAD, TftPredictor, top_four_chances
from models.tft.rows import Inventory

_HALF_LIFE_PATCHES = 6
_MOST_BOARDS = 40_000 * LOBBY_SIZE  # the newest; it bounds the fit's memory

# A column for each pair in a lobby: 1 for the better placed board, −1 for the other.
_PAIRS = np.subtract(*np.eye(LOBBY_SIZE)[np.array(np.triu_indices(LOBBY_SIZE, 1))]).T
# Each board is in seven pairs, which are far from seven separate pieces of evidence.
_WORTH_OF_A_PAIR = 0.25


def placement_loss(z: Array, _: Array) -> tuple[Array, Array, Array]:
    """Give the logistic loss on who outlasted whom. The rows' order holds the placements."""
    gaps = z.reshape(-1, LOBBY_SIZE) @ _PAIRS
    losses, slopes, curvatures = (_WORTH_OF_A_PAIR * a for a in logistic_loss(gaps, np.ones(1)))
    shares = abs(_PAIRS).T
    return (losses @ shares / 2).ravel(), (slopes @ _PAIRS.T).ravel(), (curvatures @ shares).ravel()


class TftRecipe(Recipe):
    name = "tft"
    learns_from = (TftMatch,)

    def __init__(self, lookup: Lookup) -> None:
        super().__init__(lookup)
        self._inventory = Inventory()

    def gather(self, corpus: Corpus) -> Sample:
        matches = corpus.read(TftMatch)
        # Boards are fitted against each other, so one that is missing spoils its lobby.
        whole = (m for m in matches if not why_not_standard(m) and all(b.units for b in m.boards))
        return self._inventory.sample_of(whole).newest(_MOST_BOARDS)

    def fit(self, sample: Sample, start: Weights | None) -> Weights:
        tallies = self._inventory.tallies(sample)
        earlier = start.heads[HEAD] if start else None
        design = self._inventory.design(
            sample, lambda number, part: part.features(number), earlier.names if earlier else ()
        )
        recency = sample.recency(_HALF_LIFE_PATCHES)
        head = fit_head(design, sample.won, start=earlier, importance=recency, loss=placement_loss)
        sets = np.unique(sample["set"])
        if start:
            sets = np.union1d(sets, start.tables["sets"])
            tallies += traits.tallies_in(start)
        tables = {"sets": sets, "traits": traits.as_table(traits.merged(tallies))}
        return Weights({HEAD: head}, tables)

    def predict(self, weights: Weights, sample: Sample) -> Array:
        known = np.isin(sample["set"], weights.tables["sets"]).reshape(-1, LOBBY_SIZE)
        return top_four_chances(self._strengths(weights, sample, ASPECTS), known).ravel()

    def importance(self, weights: Weights, sample: Sample) -> dict[str, float]:
        return {
            aspect: float(self._strengths(weights, sample, (aspect,)).std(axis=1).mean())
            for aspect in ASPECTS
        }

    def other_losses(self, weights: Weights, sample: Sample) -> dict[str, Losses]:
        misses = self._inventory.edge_misses(traits.tallies_in(weights), sample)
        return {"at_trait_standings": Losses(np.arange(len(sample)), misses)}

    def baselines(self, train: Sample, test: Sample) -> dict[str, Array]:
        """Fit the simple models of the report card. Each sees one board at a time."""
        known, unknown = (self._inventory.design(each, _trait_counts) for each in (train, test))
        return {
            "trait_counts": unknown.chances(fit_head(known, train.won)),
            "naive_bayes": _naive_bayes(known, train.won, unknown, test["set"]),
            "board_size": _size(test).chances(fit_head(_size(train), train.won)),
        }

    def slices(self, sample: Sample) -> dict[str, Array]:
        return {f"set:{number}": sample["set"] == number for number in np.unique(sample["set"])}

    def tables(self, weights: Weights, sample: Sample, splits: list[HeldOut]) -> list[Figures]:
        sets, boards = np.unique(sample["set"], return_counts=True)
        sets = sets[boards >= self.gate.enough_games * LOBBY_SIZE]
        if len(sets) < 2:
            return []
        return [Figures("unseen_set", [self._as_if_unseen(sample, number) for number in sets[-2:]])]

    def _as_if_unseen(self, sample: Sample, number: int) -> FigureRow:
        others, test = sample.take(sample["set"] != number), sample.take(sample["set"] == number)
        s = grading.score(self.predict(self.fit(others, None), test), test.won, TOP / LOBBY_SIZE)
        return [f"set:{number}", s.accuracy, s.brier, s.auc, s.calibration_error]

    def _strengths(self, weights: Weights, sample: Sample, aspects: tuple[str, ...]) -> Array:
        """Give each board's strength in these aspects, with a line for each lobby."""
        predictor, parts = TftPredictor(weights), self._inventory.parts(sample)
        values = [predictor.value(number, p) * (p.aspect in aspects) for number, p in parts]
        return (sample["parts"] @ np.array(values, np.float32)).reshape(-1, LOBBY_SIZE)


def _trait_counts(set_number: int, part: Part) -> list[PartFeature]:
    if isinstance(part, Synergy):
        return [PartFeature(f"{set_number} {part.trait.name}", 1, part.trait.units)]
    return [PartFeature(f"bias {set_number}", 10)] if isinstance(part, Level) else []


def _naive_bayes(known: Design, won: Array, unknown: Design, sets: Array) -> Array:
    """Fit a smoothed multinomial for each set apart. Both classes are equally common."""
    z = np.zeros(len(sets))
    counts = np.c_[won, ~won].T @ known.x + 1.0
    for number in np.unique(sets):
        traits = np.char.startswith(known.names, f"{number} ")
        top, bottom = np.log(counts / (counts @ traits).clip(1)[:, None])
        z += unknown.x @ ((top - bottom) * traits)
    return chance_of(z)


def _size(sample: Sample) -> Design:
    return Design(np.c_[np.ones(len(sample)), sample["size"] - 8], np.array(["bias", "size"]))
