"""A finished TFT match: each board's chance of a top four, and what made one strong or weak."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from models.errors import ExplainedError, Reason
from models.learning.weights import Weights
from models.records.tft import TftBoard, TftMatch, why_not_standard
from models.tft.names import TftNames
from models.tft.parts import cost_of, finished_items, is_sold_up, shared_traits, worth
from models.tft.predictor import TftPredictor

_COUNTS: dict[str, Callable[[TftBoard], int]] = {
    "level": lambda board: board.level,
    "units": lambda board: sum(worth(cost_of(unit.rarity), unit.stars) for unit in board.units),
    "items": lambda board: sum(map(finished_items, board.units)),
    "traits": lambda board: len(shared_traits(board)),
}

_predictor_for = lru_cache(maxsize=2)(TftPredictor)


class AspectEdge(NamedTuple):
    aspect: str
    edge: float  # in log-odds of outlasting the average rival
    own: int
    usual: float  # the rivals' average count


@dataclass(frozen=True)
class Review:
    match: TftMatch
    chances: list[float | None]  # in Riot's order, like every slot here
    predictor: TftPredictor
    names: TftNames

    @property
    def by_placement(self) -> list[int]:
        return sorted(range(len(self.chances)), key=lambda slot: self.match.boards[slot].placement)

    def edges(self, slot: int) -> list[AspectEdge]:
        """Compare a board with the rivals' whole ones, the aspect that mattered most first."""
        rivals = list(self.match.boards)
        board = rivals.pop(slot)
        rivals = [r for r in rivals if not is_sold_up(r)] or [r for r in rivals if r.units]
        if is_sold_up(board) or not rivals:
            return []
        by_aspect = self.predictor.edges(self.match.set_number, board, rivals)
        edges = [
            AspectEdge(aspect, by_aspect[aspect], count(board), round(fmean(map(count, rivals)), 1))
            for aspect, count in _COUNTS.items()
        ]
        return sorted(edges, key=lambda each: -abs(each.edge))


def review_match(match: TftMatch, weights: Weights, names: TftNames) -> Review:
    [review] = review_matches([match], weights, names)
    if not isinstance(review, Review):
        raise ExplainedError.of(review)
    return review


def review_matches(
    matches: list[TftMatch], weights: Weights, names: TftNames
) -> Iterator[Review | Reason]:
    """Give each match's review, or why it has none."""
    predictor, refusals = _predictor_for(weights), list(map(why_not_standard, matches))
    standard = [match for match, why in zip(matches, refusals, strict=True) if not why]
    chances = iter(predictor.chances(standard))
    for match, why in zip(matches, refusals, strict=True):
        yield why or Review(match, next(chances), predictor, names)
