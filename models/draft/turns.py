"""Where champion select has got to: the phase, and whose turn it is.

People skip typing bans, so only the picks say who picks next, and a pick ends a ban phase.
"""

from enum import StrEnum
from typing import NamedTuple

from models.draft.lineup import FIRST_BANS, MOST_BANS, PICKS_BEFORE_SECOND_BANS, Lineup
from models.league.sides import Side


class Order(StrEnum):
    """Both have the same order of picks."""

    RANKED = "ranked"  # ten bans at once
    TOURNAMENT = "tournament"  # six bans in turn, six picks, four bans and four picks


class Phase(StrEnum):
    BANS = "bans"
    PICKS = "picks"
    SECOND_BANS = "second_bans"
    COMPLETE = "complete"


class Turn(NamedTuple):
    order: Order
    phase: Phase
    side: Side | None = None  # None while both ban at once, and at the end
    number: int = 0  # of the next ban or pick, from 1 to 10
    double: bool = False  # the side has two picks in a row

    @property
    def banning(self) -> bool:
        return self.phase in (Phase.BANS, Phase.SECOND_BANS)


def likely_order(lineup: Lineup, organised: bool) -> Order:
    """Tells the order from the bans, or else from whether organised teams are playing."""
    early = len(lineup.bans) - len(lineup.second_bans)
    came_first = lineup.ranked_bans or len(lineup.picks) < PICKS_BEFORE_SECOND_BANS
    if (early > FIRST_BANS and came_first) or len(lineup.bans) > MOST_BANS:
        return Order.RANKED
    shown = lineup.second_bans or lineup.fearless or (lineup.picks and early == FIRST_BANS)
    return Order.TOURNAMENT if organised or shown else Order.RANKED


def turn_of(lineup: Lineup, order: Order) -> Turn:
    picks, first = len(lineup.picks), lineup.first_side
    if not (to_come := lineup.turns):
        return Turn(order, Phase.COMPLETE)
    if order is Order.RANKED:
        if not picks and len(lineup.bans) < MOST_BANS:
            return Turn(order, Phase.BANS, None, len(lineup.bans) + 1)
    else:
        bans = len(set(lineup.bans))  # bans in turn never repeat, so a repeat was typed twice
        late = max(len(lineup.second_bans), bans - FIRST_BANS)
        if not picks and bans < FIRST_BANS:
            return Turn(order, Phase.BANS, first.other if bans % 2 else first, bans + 1)
        if picks == PICKS_BEFORE_SECOND_BANS and (made := FIRST_BANS + late) < MOST_BANS:
            return Turn(order, Phase.SECOND_BANS, first if late % 2 else first.other, made + 1)
    twice = to_come[:2] == [to_come[0]] * 2
    bans_between = order is Order.TOURNAMENT and picks + 1 == PICKS_BEFORE_SECOND_BANS
    return Turn(order, Phase.PICKS, to_come[0], picks + 1, twice and not bans_between)
