"""Each board's chance of a top four, and how it compares with the rest of its lobby."""

from collections import defaultdict
from functools import lru_cache, partial

import numpy as np

from models.learning.weights import Weights
from models.records.tft import Board, TftMatch, Unit
from models.tft.lobby import top_four_chances
from models.tft.parts import Part, Synergy, parts_of, parts_of_level, parts_of_unit

HEAD = "strength"
ASPECTS = ("level", "units", "items", "traits")


class _Strengths:
    """In one set. The same units and traits recur endlessly, so each is added up once."""

    def __init__(self, values: dict[str, float], set_number: int) -> None:
        remembered = lru_cache(maxsize=16_384)
        self.of_part = remembered(
            lambda part: sum(values.get(f.name, 0) * f.value for f in part.features(set_number))
        )
        self.of_unit = remembered(lambda unit: sum(map(self.of_part, parts_of_unit(unit))))
        self.of_trait = remembered(lambda trait: self.of_part(Synergy(trait)))

    def of_board(self, board: Board) -> float:
        return (
            sum(map(self.of_part, parts_of_level(board)))
            + sum(map(self.of_unit, board.units))
            + sum(map(self.of_trait, board.traits))
        )


class Predictor:
    def __init__(self, weights: Weights) -> None:
        head = weights.heads[HEAD]
        values = dict(zip(head.names.tolist(), head.values.tolist(), strict=True))
        self._sets = set(weights.tables["sets"].tolist())
        self._of_set = lru_cache(maxsize=4)(partial(_Strengths, values))

    def knows(self, set_number: int) -> bool:
        return set_number in self._sets

    def value(self, set_number: int, part: Part) -> float:
        return self._of_set(set_number).of_part(part)

    def chances(self, match: TftMatch) -> list[float]:
        strengths = list(map(self._of_set(match.set_number).of_board, match.boards))
        return top_four_chances(np.array(strengths), self.knows(match.set_number)).tolist()

    def edges(self, set_number: int, board: Board, rivals: list[Board]) -> dict[str, float]:
        """What each aspect adds to a board's log-odds of outlasting the average rival."""
        own, *others = (self._by_aspect(set_number, each) for each in (board, *rivals))
        return {a: own[a] - sum(other[a] for other in others) / len(others) for a in ASPECTS}

    def strongest_unit(self, set_number: int, board: Board) -> Unit | None:
        return max(board.units, key=self._of_set(set_number).of_unit, default=None)

    def _by_aspect(self, set_number: int, board: Board) -> dict[str, float]:
        totals: dict[str, float] = defaultdict(float)
        for part in parts_of(board):
            totals[part.aspect] += self.value(set_number, part)
        return totals
