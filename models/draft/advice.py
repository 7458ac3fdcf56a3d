"""What the advisor answers. Champions are ids, and roles are indexes into ROLES."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from models.learning.weights import Array

# Slot → champion → the chance that it is picked there. What is short of 1 goes to the usual picks.
Likely = Mapping[int, Mapping[int, float]]


class Evaluation(NamedTuple):
    blue: float
    low: float  # one standard deviation each way, from the weights and the picks to come
    high: float
    by_length: dict[str, float]  # by LENGTHS; mixed by Advisor.length_shares, they give `blue`
    by_length_unpicked: dict[str, float]  # the same with every slot open: the side's own slope
    gold15: dict[str, float]  # by ROLES, blue minus red
    gold15_each: dict[str, float]  # by SLOTS; an open slot has its average pick's
    impact: dict[str, float]  # by filled SLOTS, for that champion's own side
    newer: tuple[int, ...]  # champions newer than the data, which count as average
    rare: tuple[int, ...]  # slots whose champion has almost no games in that role

    @property
    def too_close(self) -> bool:
        """The favourite is the better draft less than seven times in ten."""
        return abs(self.blue - 0.5) < (self.high - self.low) / 4


class Evaluations(NamedTuple):
    """A line for each of many drafts."""

    blue: Array
    by_length: Array  # (drafts, LENGTHS)
    gold15: Array  # (drafts, ROLES), blue minus red


class Merit(Enum):
    """What recommends a pick. All but STRENGTH concern another champion."""

    STRENGTH, LANE, DUO, TEAMMATE, OPPONENT = range(5)


class Suggestion(NamedTuple):
    """Chances are those of the side that picks."""

    champion: int
    chance: float
    rare: bool  # it has almost no games in the role
    reason: Merit  # what sets it furthest above the average pick
    reason_champion: int | None
    counter: int | None  # its worst likely lane opponent, while that slot is open
    countered_chance: float | None


class Ban(NamedTuple):
    champion: int
    gain: float  # in the banning side's chance, from denying it to the enemy
    pick_chance: float  # that the enemy would pick it
    role: int  # where they most likely would
    favourite: bool  # of a scouted player, which ranks it higher than its gain alone would
