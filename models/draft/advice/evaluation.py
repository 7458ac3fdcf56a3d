"""Who a draft favours, and by how much."""

from typing import NamedTuple

import numpy as np

from models.draft.advice.advisor import Advisor
from models.draft.advice.makeup import level
from models.draft.draft import Draft
from models.draft.model.keys import LENGTHS, PATCH, SIGNS
from models.draft.model.predictor import lane_gaps
from models.league.sides import ROLES, SLOTS, Side, role_of
from models.learning.weights import chance_of

# In tenths of a point from even, as a chance is shown, so that one figure has one verdict.
_LEANS, _FAVOURS = 20, 50
_NOTABLE_SCALING = 0.1  # log-odds, between the shortest games and the longest
_NOTABLE_SLOPE = 0.04  # the same, in win chance


class Evaluation(NamedTuple):
    blue: float
    low: float  # one standard deviation each way, from the weights and the picks to come
    high: float
    by_length: dict[str, float]  # by LENGTHS; mixed by how common each is, they give `blue`
    unpicked: float  # `blue` with no pick, ban or scouting
    scaling: tuple[float, ...]  # by Side: its picks' log-odds, longest games less shortest
    gold15: dict[str, float]  # by ROLES, blue minus red
    gold15_each: dict[str, float]  # by SLOTS; an open slot has its average pick's
    impact: dict[str, float]  # by filled SLOTS, for that champion's own side
    newer: tuple[int, ...]  # champions newer than the data, which count as average
    rare: tuple[int, ...]  # slots whose champion has almost no games in that role

    @property
    def lean(self) -> int:
        """0 if it is too close to call, 1 if it leans to a side, and 2 if it favours one."""
        edge = abs(round(1000 * self.blue) - 500)
        return (edge >= _LEANS) + (edge >= _FAVOURS)

    @property
    def too_close(self) -> bool:
        return not self.lean

    def early_and_late(self, side: Side) -> tuple[float, float]:
        return side.chance(self.by_length[LENGTHS[0]]), side.chance(self.by_length[LENGTHS[-1]])

    def scales(self, side: Side) -> int:
        """1 if the side's picks are at their best late, -1 if early, and otherwise 0."""
        return level(self.scaling[side], _NOTABLE_SCALING)

    def tempo(self, side: Side) -> int:
        """1 if the side wants a long game, -1 a short one, and otherwise 0.

        The chances by length also hold the side's own slope, and any edge fades in a long game.
        So they count only where the picks point the same way.
        """
        early, late = self.early_and_late(side)
        slope = level(late - early, _NOTABLE_SLOPE)
        outscales = self.scales(side) - self.scales(side.other)
        return slope if slope * outscales > 0 else 0


def evaluate(advisor: Advisor, draft: Draft) -> Evaluation:
    predictor, filled = advisor.predictor, draft.filled
    keys = advisor.keys([draft, *(draft.with_slot(slot, None) for slot in filled)])
    picks = predictor.picks(keys, advisor.usual(draft))
    log_odds = predictor.log_odds(keys, picks)
    blue, *without = predictor.chances(log_odds).tolist()
    sd = (advisor.variance(keys[0]) + advisor.position(draft).variance_to_come()) ** 0.5
    low, high = predictor.chances(log_odds[0] + np.outer([-1, 1], sd * predictor.stretch))
    gold = predictor.gold(keys[:1], picks[:1])[0]
    scaling = predictor.late_gains[range(len(SLOTS)), keys[0, :PATCH]]
    return Evaluation(
        blue=blue,
        low=float(low),
        high=float(high),
        by_length=dict(zip(LENGTHS, chance_of(log_odds[0]).tolist(), strict=True)),
        unpicked=float(predictor.chances(advisor.unpicked(draft).log_odds)),
        scaling=tuple(scaling.reshape(len(Side), -1).sum(axis=1).tolist()),
        gold15=dict(zip(ROLES, lane_gaps(gold).tolist(), strict=True)),
        gold15_each=dict(zip(SLOTS, gold.tolist(), strict=True)),
        impact={SLOTS[s]: SIGNS[s] * (blue - w) for s, w in zip(filled, without, strict=True)},
        newer=advisor.newer(draft),
        rare=tuple(s for s in filled if keys[0, s] and advisor.rare[role_of(s), keys[0, s]]),
    )
