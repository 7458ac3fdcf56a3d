"""Each board's chance of a top four, and how it compares with the rest of its lobby."""

from collections import defaultdict
from functools import lru_cache, partial

import numpy as np

from models.learning.weights import Weights
from models.records.tft import TftBoard, TftMatch, Unit
from models.tft.lobby import chances_among_unseen, top_four_chances
from models.tft.parts import Part, level_of, parts_of, parts_of_unit

HEAD = "strength"
ASPECTS = ("level", "units", "items", "traits")


class TftPredictor:
    def __init__(self, weights: Weights) -> None:
        head = weights.heads[HEAD]
        self._values = dict(zip(head.names.tolist(), head.values.tolist(), strict=True))
        self._sets = set(weights.tables["sets"].tolist())
        self.value = lru_cache(maxsize=32_768)(self._value)  # the same parts recur in every match

    def knows(self, set_number: int) -> bool:
        return set_number in self._sets

    def chances(self, match: TftMatch) -> list[float | None]:
        """Give each board's chance, or None for one with no units."""
        value, known = partial(self.value, match.set_number), self.knows(match.set_number)
        seen = np.array([bool(board.units) for board in match.boards])
        strengths = np.array([sum(map(value, parts_of(b))) for b in match.boards if b.units])
        if seen.all():
            return top_four_chances(strengths, known).tolist()
        hints = np.array([level_of(board) - board.placement for board in match.boards])
        chances = iter(chances_among_unseen(strengths, hints, seen, known).tolist())
        return [next(chances) if board.units else None for board in match.boards]

    def edges(self, set_number: int, board: TftBoard, rivals: list[TftBoard]) -> dict[str, float]:
        """Give what each aspect adds to a board's log-odds of outlasting the average rival."""
        own, *others = (self._by_aspect(set_number, each) for each in (board, *rivals))
        return {a: own[a] - sum(other[a] for other in others) / len(others) for a in ASPECTS}

    def strongest_unit(self, set_number: int, board: TftBoard) -> Unit | None:
        def strength(unit: Unit) -> float:
            return sum(self.value(set_number, part) for part in parts_of_unit(unit))

        return max(board.units, key=strength, default=None)

    def _by_aspect(self, set_number: int, board: TftBoard) -> dict[str, float]:
        totals: dict[str, float] = defaultdict(float)
        for part in parts_of(board):
            totals[part.aspect] += self.value(set_number, part)
        return totals

    def _value(self, set_number: int, part: Part) -> float:
        return sum(self._values.get(f.name, 0) * f.value for f in part.features(set_number))
