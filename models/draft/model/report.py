"""How a draft model is graded beyond its overall chance: for its report card, and in a refit."""

import numpy as np

from models.draft.model.features import GOLD_UNIT
from models.draft.model.keys import LENGTH, LENGTHS, PATCH
from models.draft.model.predictor import DraftPredictor, lane_gaps
from models.draft.model.traits import STATS, unpack
from models.league.patch import Patch
from models.league.sides import ROLES, SLOTS
from models.learning import grading
from models.learning.card import FigureRow, Figures
from models.learning.recipe import HeldOut, Losses, Recipe
from models.learning.sample import Sample
from models.learning.weights import Weights, chance_of

_CONFIDENCE_EDGES = np.array([0.5, 0.52, 0.54, 0.56, 0.58, 0.6, 0.65, 1])
_BLOCK_OF_TABLE = {
    "patch": "champion_strength",
    "tier": "rank",
    "lane": "lane_matchups",
    "enemy": "counters",
    "duo": "duos",
    "ally": "make_up",
}
_GAMES_FOR_IMPORTANCE = 20_000
_LATER_SHARE = 0.2
_FEWEST_LATER_GAMES = 1000


def importance(weights: Weights, sample: Sample) -> dict[str, float]:
    """Measures how far each kind of effect moves the log-odds from game to game."""
    predictor = DraftPredictor(weights)
    counts, win, tables = predictor.counts, predictor.features.win, predictor.win_tables
    keys = counts.sample_keys(sample.take(slice(0, None, 1 + len(sample) // _GAMES_FOR_IMPORTANCE)))
    spreads = {
        block: float(win.reading(table).look_up(tables, keys).std())
        for table, block in _BLOCK_OF_TABLE.items()
    }
    return {block: spread for block, spread in spreads.items() if spread}


def by_confidence(splits: list[HeldOut]) -> Figures:
    chances = np.concatenate([split.chances for split in splits])
    called = (chances >= 0.5) == np.concatenate([split.test.won for split in splits])
    bins = grading.reliability(np.maximum(chances, 1 - chances), called, _CONFIDENCE_EDGES)
    return Figures(
        "by_confidence",
        [
            [f"percent:{100 * b.low:.0f}–{100 * b.high:.0f}", b.rows, b.said, b.happened]
            for b in bins
        ],
    )


def by_length(splits: list[HeldOut]) -> Figures:
    parts = []
    for split in splits:
        predictor = DraftPredictor(split.weights)
        for test in split.test.take(split.test["duration_s"] > 0).parts():
            keys = predictor.counts.sample_keys(test)
            log_odds, lengths = predictor.log_odds(keys), keys[:, LENGTH]
            knowing = chance_of(log_odds[np.arange(len(keys)), lengths])
            parts.append((lengths, test.won, predictor.chances(log_odds), knowing))
    lengths, won, *chances = map(np.concatenate, zip(*parts, strict=True))
    groups = {f"length:{name}": lengths == index for index, name in enumerate(LENGTHS)}
    groups["all_lengths"] = lengths >= 0
    rows: list[FigureRow] = [
        [name, int(games.sum()), *(grading.log_loss(c[games], won[games]) for c in chances)]
        for name, games in groups.items()
        if games.any()
    ]
    return Figures("by_length", rows)


def gold(splits: list[HeldOut]) -> Figures:
    parts = []
    for split in splits:
        predictor = DraftPredictor(split.weights)
        test = split.test.take(split.test["gold15"].min(axis=1) > 0)
        said = predictor.gold(predictor.counts.sample_keys(test))
        parts.append((lane_gaps(test["gold15"].astype(float)), lane_gaps(said)))
    gaps, said = map(np.concatenate, zip(*parts, strict=True))
    rows: list[FigureRow] = []
    if len(gaps) and (spread := gaps.var(axis=0)).all():
        error = np.mean((gaps - said) ** 2, axis=0)
        rows = [
            [f"lane_{role}", float(part)]
            for role, part in zip(ROLES, 1 - error / spread, strict=True)
        ]
        rows.append(["all_lanes", float(1 - error.sum() / spread.sum())])
    return Figures("gold_gap", rows, len(gaps))


def by_time(recipe: Recipe, sample: Sample) -> Figures:
    """Fits once more, without the newest patches, and grades on those."""
    last = int(np.quantile(sample.patch, 1 - _LATER_SHARE, method="lower"))
    earlier, later = sample.take(sample.patch <= last), sample.take(sample.patch > last)
    rows: list[FigureRow] = []
    if len(later) >= _FEWEST_LATER_GAMES:
        chances = recipe.predict(recipe.fit(earlier, None), later)
        scores = grading.score(chances, later.won, float(earlier.won.mean()))
        name = f"after_patch:{Patch.from_ordinal(last).public_name}"
        rows = [[name, scores.rows, scores.accuracy, scores.log_loss, scores.base_log_loss]]
    return Figures("by_time", rows, len(earlier))


def other_losses(weights: Weights, sample: Sample) -> dict[str, Losses]:
    """Grades what is served beside the overall chance, so that a refit cannot worsen it unseen."""
    predictor = DraftPredictor(weights)
    counts, keys = predictor.counts, predictor.counts.sample_keys(sample)

    timed = np.flatnonzero(sample["duration_s"])
    by_length = predictor.log_odds(keys[timed])[np.arange(len(timed)), keys[timed, LENGTH]]

    laned = np.flatnonzero(sample["gold15"].all(axis=1))
    gold_misses = (predictor.gold(keys[laned]) - sample["gold15"][laned]) / GOLD_UNIT

    measured = np.flatnonzero(sample["measures"])
    stats = unpack(sample["measures"][measured])[0].reshape(-1, len(SLOTS), len(STATS))
    usual = (counts.stats + 1) / (counts.measured[:, None] + 1)  # 1 is a game's average
    trait_misses = usual[keys[measured, :PATCH]] - stats
    return {
        "at_by_length": Losses(timed, grading.losses(chance_of(by_length), sample.won[timed])),
        "at_gold15": Losses(laned, np.square(gold_misses).sum(axis=1)),
        "at_traits": Losses(measured, np.square(trait_misses).sum(axis=(1, 2))),
    }
