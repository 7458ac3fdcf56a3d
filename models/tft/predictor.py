"""Each board's chance of a top four, and how it compares with the rest of its lobby."""

from collections import defaultdict
from functools import lru_cache, partial
from itertools import combinations

import numpy as np

from models.learning.weights import Array, Weights
from models.records.tft import LOBBY_SIZE, TOP, TftBoard, TftMatch, Unit
from models.tft.part_map import PartMap
from models.tft.parts import Part, clamp_level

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

_ASPECTS_OF_PARTS = PartMap(lambda part: part.aspect)
_TOP_FOURS = np.array(
    [np.isin(range(LOBBY_SIZE), four) for four in combinations(range(LOBBY_SIZE), TOP)], float
)


class TftPredictor:
    def __init__(self, weights: Weights) -> None:
        head = weights.heads[HEAD]
        self._by_feature = dict(zip(head.names.tolist(), head.values.tolist(), strict=True))
        self._sets = set(weights.tables["sets"].tolist())
        self._values_in = lru_cache(8)(lambda number: PartMap(partial(self.value, number)))

    def value(self, set_number: int, part: Part) -> float:
        features = part.features(set_number)
        return sum(self._by_feature.get(each.name, 0) * each.value for each in features)

    def knows(self, set_number: int) -> bool:
        return set_number in self._sets

    def chances(self, matches: list[TftMatch]) -> list[list[float | None]]:
        """Give each board's chance, or None for one with no units."""
        strengths = np.reshape([self._strengths(match) for match in matches], (-1, LOBBY_SIZE))
        known = np.array([self.knows(match.set_number) for match in matches])
        chances = top_four_chances(strengths, known[:, None]).tolist()
        for at in np.flatnonzero(np.isnan(strengths).any(axis=1)):
            chances[at] = _chances_among_unseen(matches[at].boards, strengths[at], known[at])
        return chances

    def edges(self, set_number: int, board: TftBoard, rivals: list[TftBoard]) -> dict[str, float]:
        """Give what each aspect adds to a board's log-odds of outlasting the average rival."""
        own, *others = (self._by_aspect(set_number, each) for each in (board, *rivals))
        return {a: own[a] - sum(other[a] for other in others) / len(others) for a in ASPECTS}

    def strongest_unit(self, set_number: int, board: TftBoard) -> Unit | None:
        values = self._values_in(set_number)
        return max(board.units, key=lambda unit: sum(values.of_units([unit])), default=None)

    def _strengths(self, match: TftMatch) -> list[float]:
        values = self._values_in(match.set_number)
        return [sum(values.of_board(board)) if board.units else np.nan for board in match.boards]

    def _by_aspect(self, set_number: int, board: TftBoard) -> dict[str, float]:
        totals: dict[str, float] = defaultdict(float)
        values = self._values_in(set_number).of_board(board)
        for aspect, value in zip(_ASPECTS_OF_PARTS.of_board(board), values, strict=True):
            totals[aspect] += value
        return totals


def top_four_chances(strengths: Array, known_set: Array | bool) -> Array:
    """Weigh each possible top four by exp(its total strength). Lobbies are the last axis."""
    sharpness = np.where(known_set, _SHARPNESS_IN_A_KNOWN_SET, _SHARPNESS_IN_A_NEW_SET)
    # Lobby by lobby, so that no digit depends on the lobbies beside it.
    totals = np.matvec(_TOP_FOURS, strengths * sharpness)
    odds = np.exp(totals - totals.max(axis=-1, keepdims=True))
    chances = np.vecmat(odds, _TOP_FOURS) / odds.sum(axis=-1, keepdims=True)
    return _LEAST_CHANCE + (1 - 2 * _LEAST_CHANCE) * chances


def _chances_among_unseen(
    boards: tuple[TftBoard, ...], strengths: Array, known_set: bool
) -> list[float | None]:
    """Give the chances of the boards that were recorded, averaged over guesses at the others."""
    seen = ~np.isnan(strengths)
    hints = np.array([clamp_level(board.level) - board.placement for board in boards])
    usual = strengths[seen].mean() + np.sort(hints[~seen]) - hints[seen].mean()
    guesses = np.random.default_rng(0).normal(usual, _SPREAD_OF_A_GUESS, (_GUESSES, len(usual)))
    lobbies = np.c_[np.tile(strengths[seen], (_GUESSES, 1)), guesses]
    chances = iter(top_four_chances(lobbies, known_set).mean(axis=0).tolist())
    return [next(chances) if is_seen else None for is_seen in seen]
