"""Where a draft's edge comes from, and how to play it."""

from itertools import combinations
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from models.draft.advice.advisor import Advisor
from models.draft.advice.evaluation import Evaluation
from models.draft.advice.merits import Merit, relation
from models.draft.draft import Draft
from models.draft.model.keys import PAIRS, PATCH, SIGNS
from models.league.roles import BOTTOM, MIDDLE, SUPPORT, TOP
from models.league.sides import ROLES, Side, slot_of

_LANES = ((TOP,), (MIDDLE,), (BOTTOM, SUPPORT))
_NOTABLE_GOLD = 100
_LAYER_OF_PAIR = {pair: layer for layer, both in enumerate(PAIRS) for pair in both}


class Pair(NamedTuple):
    """What two picks add to blue's chance, beyond what each adds beside the usual champions."""

    slots: tuple[int, int]
    edge: float
    games: int | None  # of the two in these roles; None where that is not counted


class Why(NamedTuple):
    """Blue's chance less a half, in five parts."""

    side: float
    champions: float
    lanes: list[Pair]
    duos: list[Pair]
    make_up: list[Pair]  # all other teammates and opponents

    @property
    def parts(self) -> dict[str, float]:
        pairs = {"lanes": self.lanes, "duos": self.duos, "make_up": self.make_up}
        sums = {name: sum(pair.edge for pair in each) for name, each in pairs.items()}
        return {"champions": self.champions, **sums, "side": self.side}


class KeyLane(NamedTuple):
    roles: tuple[int, ...]
    lead: float  # in gold at 15 minutes


def split_edge(advisor: Advisor, draft: Draft, evaluation: Evaluation) -> Why:
    """Splits blue's edge. A pair's part is judged without the scouting."""
    position, counts = advisor.position(replace(draft, favourites=())), advisor.counts
    midway = (evaluation.blue + evaluation.unpicked) / 2
    edges = position.interactions(advisor.unpicked(draft)) * midway * (1 - midway)
    picks = position.keys[:PATCH]
    lanes: list[Pair] = []
    duos: list[Pair] = []
    make_up: list[Pair] = []
    for a, b in combinations(np.flatnonzero(picks).tolist(), 2):
        slots = (a, b) if (a, b) in _LAYER_OF_PAIR or (b, a) not in _LAYER_OF_PAIR else (b, a)
        layer, games = _LAYER_OF_PAIR.get(slots), None
        if layer is not None and counts.pairs.size:
            games = int(counts.pairs[layer, *picks[list(slots)]])
        group = {Merit.LANE: lanes, Merit.DUO: duos}.get(relation(a, b), make_up)
        group.append(Pair(slots, float(edges[a, b]), games))
    in_pairs = sum(pair.edge for pair in (*lanes, *duos, *make_up))
    champions = evaluation.blue - evaluation.unpicked - in_pairs
    return Why(evaluation.unpicked - 0.5, champions, lanes, duos, make_up)


def key_lane(slots: tuple[int | None, ...], evaluation: Evaluation, side: Side) -> KeyLane | None:
    """Picks the lane that should be furthest ahead or, if none leads, the one furthest behind."""
    lanes = [
        KeyLane(
            roles, SIGNS[slot_of(side, TOP)] * sum(evaluation.gold15[ROLES[role]] for role in roles)
        )
        for roles in _LANES
        if any(slots[slot_of(side, role)] for role in roles)
    ]
    notable = [lane for lane in lanes if abs(lane.lead) >= _NOTABLE_GOLD]
    return max(notable, key=lambda lane: (lane.lead > 0, abs(lane.lead)), default=None)
