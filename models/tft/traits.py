"""How each trait's breakpoints fare against other boards of the same size.

Survivors have bigger boards, so a plain top-four rate would only say "survive".
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from models.errors import ExplainedError
from models.learning.weights import Array, Weights
from models.tft.names import TftNames

FEWEST_BOARDS = 200
_PRIOR_BOARDS = 100  # as for a belief that edges are about five points either way


class TraitTally(NamedTuple):
    set_number: int
    name: str
    tier: int
    units: int  # the fewest seen at this tier, which is its breakpoint
    boards: int
    top_fours: int
    expected: float  # top fours, had each board done as well as others of its size

    @property
    def rate(self) -> float:
        return self.top_fours / self.boards

    @property
    def edge(self) -> float:
        """In top-four rate, shrunk so that luck does not put a small sample first."""
        return (self.top_fours - self.expected) / (self.boards + _PRIOR_BOARDS)


class BestTraits(NamedTuple):
    set_number: int
    tallies: list[TraitTally]  # best first
    withheld: int
    names: TftNames

    @property
    def is_current(self) -> bool:
        return self.set_number >= self.names.current_set


def merged(tallies: Iterable[TraitTally]) -> list[TraitTally]:
    """Add them up into one for each set, trait and tier."""
    totals: dict[object, TraitTally] = {}
    for new in tallies:
        key = new.set_number, new.name, new.tier
        old = totals.get(key, new._replace(boards=0, top_fours=0, expected=0))
        totals[key] = new._replace(
            units=min(old.units, new.units),
            boards=old.boards + new.boards,
            top_fours=old.top_fours + new.top_fours,
            expected=old.expected + new.expected,
        )
    return list(totals.values())


def as_table(tallies: list[TraitTally]) -> Array:
    columns = zip(TraitTally._fields, ("i4", "U100", "i4", "i4", "i8", "i8", "f8"), strict=True)
    return np.array(tallies, list(columns))


def tallies_in(weights: Weights) -> list[TraitTally]:
    return [TraitTally(*row) for row in weights.tables["traits"].tolist()]


def ranked(tallies: Iterable[TraitTally]) -> list[TraitTally]:
    """Sort them best first, without thin samples."""
    solid = (tally for tally in tallies if tally.boards >= FEWEST_BOARDS)
    return sorted(solid, key=lambda tally: -tally.edge)


def best_traits(weights: Weights, set_number: int | None, names: TftNames) -> BestTraits:
    """Rank a set's traits, by default those of the newest set that the model has learned."""
    set_number = int(weights.tables["sets"].max()) if set_number is None else set_number
    every = [tally for tally in tallies_in(weights) if tally.set_number == set_number]
    solid = ranked(every)
    if not solid:
        raise ExplainedError("tft_set_unlearned", number=set_number)
    return BestTraits(set_number, solid, len(every) - len(solid), names)
