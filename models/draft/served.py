"""How well a draft model gives what it serves beside the overall chance."""

import numpy as np

from models.draft.counts import LENGTH, PATCH
from models.draft.fitting import GOLD_UNIT
from models.draft.predictor import DraftPredictor
from models.draft.traits import STATS, unpack
from models.league.sides import SLOTS
from models.learning import grading
from models.learning.recipe import Losses
from models.learning.sample import Sample
from models.learning.weights import Weights, chance_of


def other_losses(weights: Weights, sample: Sample) -> dict[str, Losses]:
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
