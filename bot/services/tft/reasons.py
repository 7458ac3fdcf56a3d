"""Words for how one aspect of a board compares with its rivals'."""

from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from models.records.tft import TftBoard
from models.tft.names import TftNames
from models.tft.parts import cost_of, finished_items, shared_traits, worth

# In log-odds of outlasting the average rival.
_CLEAR_EDGE, _BIG_EDGE = 0.3, 1.2
_TRAITS_NAMED = 3


class _Measure(NamedTuple):
    count: Callable[[TftBoard], int]
    wording: str
    # What to add when the count and the model disagree.
    if_better: str = ""
    if_worse: str = ""


_MEASURES = {
    "level": _Measure(lambda board: board.level, "{}"),
    "units": _Measure(
        lambda board: sum(worth(cost_of(unit), unit.stars) for unit in board.units),
        "{} gold's worth",
        ", but well chosen",
        ", but a weaker mix",
    ),
    "items": _Measure(
        lambda board: sum(map(finished_items, board.units)),
        "{} finished",
        ", but better ones or better placed",
        ", but weaker ones or on weaker units",
    ),
}


class Comparison(NamedTuple):
    aspect: str
    edge: float
    fact: str

    @property
    def verdict(self) -> str:
        if abs(self.edge) < _CLEAR_EDGE:
            return "even"
        word = "strong" if self.edge > 0 else "weak"
        return f"very {word}" if abs(self.edge) >= _BIG_EDGE else word


def reason_for(
    aspect: str, edge: float, board: TftBoard, rivals: list[TftBoard], names: TftNames
) -> Comparison:
    if aspect == "traits":
        biggest = sorted(shared_traits(board), key=lambda trait: -trait.units)[:_TRAITS_NAMED]
        named = (f"{trait.units} {names.trait(trait.name)}" for trait in biggest)
        return Comparison(aspect, edge, "with " + ", ".join(named))
    measure = _MEASURES[aspect]
    own, usual = measure.count(board), round(fmean(map(measure.count, rivals)), 1)
    fact = f"{measure.wording.format(own)} to the others' {usual:g}"
    if abs(edge) >= _CLEAR_EDGE and (own - usual) * edge <= 0:
        fact += measure.if_better if edge > 0 else measure.if_worse
    return Comparison(aspect, edge, fact)
