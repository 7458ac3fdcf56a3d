"""What sets a champion apart from the average pick in a slot."""

from collections.abc import Sequence
from enum import Enum, auto

import numpy as np

from models.draft.advice.position import Position
from models.draft.model.features import GOLD_UNIT
from models.draft.model.keys import DUOS, PATCH, SIGNS
from models.draft.model.predictor import DraftPredictor
from models.league.sides import Side, opposite, role_of
from models.learning.weights import Array

_NOTABLE_PAIR = 0.025  # log-odds, or about 0.6 points
_NOTABLE_GOLD = 200
_NOTABLE_SCALING = 0.15  # log-odds, between the shortest games and the longest


class Merit(Enum):
    """What explains a pick's chance."""

    LANE, DUO, TEAMMATE, OPPONENT = auto(), auto(), auto(), auto()  # these concern another pick
    STRENGTH, GOLD, EARLY, LATE = auto(), auto(), auto(), auto()  # and these the champion itself
    THIS_PATCH = auto()  # STRENGTH, where the model has games of the patch being played
    NEWER = auto()  # than the data


def pairings(
    position: Position, unpicked: Position, slot: int, known: Sequence[int], good: Array
) -> list[int | None]:
    """For each champion in `slot`, the `known` slot that explains it, if any does.

    `good` says whether to explain why each is good, or why it is bad. A known slot is credited only
    with what it adds over its usual champion, which `unpicked` holds. The one that adds most is
    named if it is notable, or if the known slots outweigh the champion's own strength.
    """
    if not known:
        return [None] * len(good)
    sign = SIGNS[slot] * np.where(good, 1, -1)
    pairs = sign * (position.beside[slot, known] - unpicked.beside[slot, known])
    whole = sign * (position.alone[slot] + position.beside[slot].sum(axis=0))
    together, most = pairs.sum(axis=0), pairs.max(axis=0)
    outweigh = np.maximum(together, most) > np.maximum(whole - together, 0)
    named = (most >= _NOTABLE_PAIR) | (outweigh & (most >= _NOTABLE_PAIR / 2))
    return [known[at] if it else None for at, it in zip(pairs.argmax(axis=0), named, strict=True)]


def own_merits(predictor: DraftPredictor, position: Position, slot: int) -> list[Merit]:
    """What is most marked about each champion in this slot: its lane, its scaling or neither."""
    role, tables = role_of(slot), predictor.gold_tables
    lane = tables["lane"][role]
    leads = (
        tables["own"][role, position.keys[PATCH]] + (lane - lane.T) @ position.picks[opposite(slot)]
    )
    leads = GOLD_UNIT * (leads - leads @ position.picks[slot])
    late = predictor.late_gains[slot] / _NOTABLE_SCALING
    marks = {
        Merit.STRENGTH: np.ones(len(late)),
        Merit.GOLD: leads / _NOTABLE_GOLD,
        Merit.LATE: late,
        Merit.EARLY: -late,
    }
    merits = list(marks)
    return [merits[at] for at in np.argmax(list(marks.values()), axis=0)]


def relation(slot: int, other: int) -> Merit:
    if Side.of_slot(slot) is not Side.of_slot(other):
        return Merit.LANE if other == opposite(slot) else Merit.OPPONENT
    roles = {role_of(slot), role_of(other)}
    return Merit.DUO if roles in map(set, DUOS) else Merit.TEAMMATE
