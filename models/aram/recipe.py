"""How the ARAM model is fitted, on ARAM's timelines and tables of minutes alone."""

from collections.abc import Iterator

import numpy as np

from models.aram.estimator import COLUMNS, HEAD, UNITS, AramEstimator, design_matrix, leads_at
from models.league.sides import Side
from models.learning.gate import Gate
from models.learning.linear import Design, fit_head
from models.learning.recipe import Recipe
from models.learning.sample import Sample
from models.learning.weights import Array, Weights
from models.records.eligibility import may_learn_from
from models.records.game import Game
from models.records.record import Corpus, Record
from models.records.table_rows import AramRecord
from models.winchance.recipe import HALF_LIFE_PATCHES, lead_design, phases

_IMPORTANCE = 0.15  # one game has one result, so all its rows together count for about three
_MOST_ROWS = 500_000
_PHASE_MINUTES = 5


class AramRecipe(Recipe):
    name = "aram"
    gate = Gate(enough_games=200)
    learns_from = (Game, AramRecord)

    def gather(self, corpus: Corpus) -> Sample:
        return Sample.newest_of(_games(corpus), _MOST_ROWS)

    def fit(self, sample: Sample, start: Weights | None) -> Weights:
        importance = _IMPORTANCE * sample.recency(HALF_LIFE_PATCHES)
        prior = start.heads[HEAD] if start else None
        return Weights(
            {HEAD: fit_head(_design(sample), sample.won, start=prior, importance=importance)}
        )

    def predict(self, weights: Weights, sample: Sample) -> Array:
        return AramEstimator(weights).chances(sample["leads"], sample["minute"])

    def importance(self, weights: Weights, sample: Sample) -> dict[str, float]:
        terms = AramEstimator(weights).terms(sample["leads"], sample["minute"])
        return dict(zip(UNITS, np.abs(terms[:, 1:]).mean(axis=0).tolist(), strict=True))

    def baselines(self, train: Sample, test: Sample) -> dict[str, Array]:
        gold = np.array([name == "gold" for name in UNITS])
        head = fit_head(_design(train, gold), train.won, importance=_IMPORTANCE)
        return {"gold_alone": _design(test, gold).chances(head)}

    def slices(self, sample: Sample) -> dict[str, Array]:
        return phases(sample, _PHASE_MINUTES) | {"timelines": sample["replayed"]}


def _design(sample: Sample, given: Array | bool = True) -> Design:
    return lead_design(design_matrix(sample["leads"] * given, sample["minute"]), COLUMNS)


def _games(corpus: Corpus) -> Iterator[Sample]:
    """Yields a row a minute of each game, bar the last: a game that is over is too easy to call."""
    replayed = set()
    for game in corpus.read(Game):
        if may_learn_from(game, AramRecipe.name) and (timeline := game.whole_timeline):
            replayed.add(game.match_id)
            ms = timeline.frame_ms[:-1]
            yield _rows(game, game.winner is Side.BLUE, ms / 60_000, leads_at(timeline, ms))
    for record in corpus.read(AramRecord):
        if record.match_id not in replayed:
            table = np.array(record.minutes, float)
            # What a table lacks counts as even, so only timelines teach those weights.
            leads = np.pad(table[:, 1:], [(0, 0), (0, 1 + len(UNITS) - table.shape[1])])
            yield _rows(record, record.blue_win, table[:, 0], leads)


def _rows(record: Record, blue_won: bool, minutes: Array, leads: Array) -> Sample:
    replayed = np.full(len(minutes), isinstance(record, Game))
    return Sample.of_game(record, blue_won, minute=minutes, leads=leads, replayed=replayed)
