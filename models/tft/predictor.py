"""Each board's chance of a top four, and how it compares with the rest of its lobby."""

from collections import defaultdict
from functools import lru_cache, partial
from itertools import combinations

import numpy as np

from models.learning.weights import Array, Weights
from models.records.tft import LOBBY_SIZE, TOP, TftBoard, TftMatch, Unit
from models.tft.parts import Part, level_of, parts_of, parts_of_unit

HEAD = "strength"
ASPECTS = ("level", "units", "items", "traits")

# Strengths are fitted to say who outlasts whom, a noisier question than who makes the top half.
# The best factor was 1.3 on held-out matches of a known set, and about 1.2 on an unseen one.
_SHARPNESS_IN_A_KNOWN_SET = 1.3
_SHARPNESS_IN_A_NEW_SET = 1.2
_LEAST_CHANCE = 0.001  # anyone can surrender or lose their connection
# Within a lobby of set 14 or 15, a level more or a place higher each goes with 1.0 more strength.
# This is the spread around that.
_SPREAD_OF_A_GUESS = 1.5
_GUESSES = 512
_MOST_PARTS = 8192  # remembered of a set, which has about 1,200

_TOP_FOURS = np.array(
    [np.isin(range(LOBBY_SIZE), four) for four in combinations(range(LOBBY_SIZE), TOP)], float
)


class _PartValues(dict[Part, float]):
    """One set's. A match asks for hundreds, which `lru_cache` would take twice as long over."""

    def __init__(self, by_feature: dict[str, float], set_number: int) -> None:
        self._by_feature, self._set_number = by_feature, set_number

    def __missing__(self, part: Part) -> float:
        features = part.features(self._set_number)
        value = sum(self._by_feature.get(each.name, 0) * each.value for each in features)
        if len(self) < _MOST_PARTS:
            self[part] = value
        return value


class TftPredictor:
    def __init__(self, weights: Weights) -> None:
        head = weights.heads[HEAD]
        by_feature = dict(zip(head.names.tolist(), head.values.tolist(), strict=True))
        self._sets = set(weights.tables["sets"].tolist())
        self.values_in = lru_cache(maxsize=8)(partial(_PartValues, by_feature))

    def knows(self, set_number: int) -> bool:
        return set_number in self._sets

    def chances(self, match: TftMatch) -> list[float | None]:
        """Give each board's chance, or None for one with no units."""
        value, known = self.values_in(match.set_number).__getitem__, self.knows(match.set_number)
        seen = np.array([bool(board.units) for board in match.boards])
        strengths = np.array([sum(map(value, parts_of(b))) for b in match.boards if b.units])
        if seen.all():
            return top_four_chances(strengths, known).tolist()
        hints = np.array([level_of(board) - board.placement for board in match.boards])
        chances = iter(_chances_among_unseen(strengths, hints, seen, known).tolist())
        return [next(chances) if board.units else None for board in match.boards]

    def edges(self, set_number: int, board: TftBoard, rivals: list[TftBoard]) -> dict[str, float]:
        """Give what each aspect adds to a board's log-odds of outlasting the average rival."""
        own, *others = (self._by_aspect(set_number, each) for each in (board, *rivals))
        return {a: own[a] - sum(other[a] for other in others) / len(others) for a in ASPECTS}

    def strongest_unit(self, set_number: int, board: TftBoard) -> Unit | None:
        value = self.values_in(set_number).__getitem__
        return max(board.units, key=lambda unit: sum(map(value, parts_of_unit(unit))), default=None)

    def _by_aspect(self, set_number: int, board: TftBoard) -> dict[str, float]:
        totals: dict[str, float] = defaultdict(float)
        for part in parts_of(board):
            totals[part.aspect] += self.values_in(set_number)[part]
        return totals


def top_four_chances(strengths: Array, known_set: Array | bool) -> Array:
    """Weigh each possible top four by exp(its total strength). Lobbies are the last axis."""
    sharpness = np.where(known_set, _SHARPNESS_IN_A_KNOWN_SET, _SHARPNESS_IN_A_NEW_SET)
    totals = (strengths * sharpness) @ _TOP_FOURS.T
    odds = np.exp(totals - totals.max(axis=-1, keepdims=True))
    chances = odds @ _TOP_FOURS / odds.sum(axis=-1, keepdims=True)
    return _LEAST_CHANCE + (1 - 2 * _LEAST_CHANCE) * chances


def _chances_among_unseen(strengths: Array, hints: Array, seen: Array, known_set: bool) -> Array:
    """Give the chances of the boards that were recorded, averaged over guesses at the others.

    `hints` is each board's level less its placement, and `strengths` has only the seen boards.
    """
    usual = strengths.mean() + np.sort(hints[~seen]) - hints[seen].mean()
    guesses = np.random.default_rng(0).normal(usual, _SPREAD_OF_A_GUESS, (_GUESSES, len(usual)))
    lobbies = np.c_[np.tile(strengths, (_GUESSES, 1)), guesses]
    return top_four_chances(lobbies, known_set).mean(axis=0)[: len(strengths)]
