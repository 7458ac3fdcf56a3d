"""What the advisor answers. Champions are ids, and roles are indexes into ROLES."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from models.draft.advice.comfort import Comfort
from models.draft.advice.makeup import Weakness, level
from models.draft.model.draft import LENGTHS
from models.league.sides import Side
from models.learning.weights import Array

# Slot → champion → the chance that it is picked there. What is short of 1 goes to the usual picks.
Likely = Mapping[int, Mapping[int, float]]
Pools = Mapping[int, Sequence[int]]  # slot → its player's champions, most played first

# In tenths of a point from even, as a chance is shown, so that one figure has one verdict.
_LEANS, _FAVOURS = 20, 50
_NOTABLE_SCALING = 0.1  # log-odds, between the shortest games and the longest
_NOTABLE_SLOPE = 0.04  # the same, in win chance
_NOTABLE_COMFORT = 0.005


class Evaluation(NamedTuple):
    blue: float
    low: float  # one standard deviation each way, from the weights and the picks to come
    high: float
    by_length: dict[str, float]  # by LENGTHS; mixed by Advisor.length_shares, they give `blue`
    unpicked: float  # `blue` with no pick, ban or scouting
    scaling: tuple[
        float, ...
    ]  # by Side: its picks' log-odds in the longest games less the shortest
    gold15: dict[str, float]  # by ROLES, blue minus red
    gold15_each: dict[str, float]  # by SLOTS; an open slot has its average pick's
    impact: dict[str, float]  # by filled SLOTS, for that champion's own side
    newer: tuple[int, ...]  # champions newer than the data, which count as average
    rare: tuple[int, ...]  # slots whose champion has almost no games in that role

    @property
    def lean(self) -> int:
        """0 if it is too close to call, 1 if it leans to a side, and 2 if it favours one."""
        edge = abs(round(1000 * self.blue) - 500)
        return (edge >= _LEANS) + (edge >= _FAVOURS)

    @property
    def too_close(self) -> bool:
        return not self.lean

    def early_and_late(self, side: Side) -> tuple[float, float]:
        return side.chance(self.by_length[LENGTHS[0]]), side.chance(self.by_length[LENGTHS[-1]])

    def scales(self, side: Side) -> int:
        """1 if the side's picks are at their best late, -1 if early, and otherwise 0."""
        return level(self.scaling[side], _NOTABLE_SCALING)

    def tempo(self, side: Side) -> int:
        """1 if the side wants a long game, -1 a short one, and otherwise 0.

        The chances by length also hold the side's own slope, and any edge fades in a long game.
        So they count only where the picks point the same way.
        """
        early, late = self.early_and_late(side)
        slope = level(late - early, _NOTABLE_SLOPE)
        outscales = self.scales(side) - self.scales(side.other)
        return slope if slope * outscales > 0 else 0


class Evaluations(NamedTuple):
    """A line for each of many drafts."""

    blue: Array
    by_length: Array  # (drafts, LENGTHS)
    gold15: Array  # (drafts, ROLES), blue minus red


class Merit(Enum):
    """What explains a pick's chance."""

    LANE, DUO, TEAMMATE, OPPONENT = auto(), auto(), auto(), auto()  # these concern another pick
    STRENGTH, GOLD, EARLY, LATE = auto(), auto(), auto(), auto()  # and these the champion itself
    THIS_PATCH = auto()  # STRENGTH, where the model has games of the patch being played
    NEWER = auto()  # than the data


class Suggestion(NamedTuple):
    """Chances are those of the side that picks."""

    champion: int
    chance: float
    gain: float  # over the average pick
    reason: Merit  # for the gain, or for the loss
    reason_champion: int | None = None
    usual_gain: float = 0  # the gain that it has before any pick
    mends: Weakness | None = None
    rare: bool = False  # it has almost no games in the role
    specialist: bool = False  # so few pick it in the role that its record is its specialists'
    comfort: Comfort = Comfort.NONE
    counter: int | None = None  # its worst likely lane opponent, while that slot is open
    countered_chance: float | None = None


class Offer(NamedTuple):
    slot: int
    suggestion: Suggestion


class Ban(NamedTuple):
    champion: int
    gain: float  # in the banning side's chance, from denying it to the enemy
    comfort: float  # what scouted players lose besides, by being kept off it
    pick_chance: float  # that the enemy would pick it
    role: int  # where they most likely would
    cost: float  # to the banning side's chance, if they did
    because_of: int | None  # the slot whose pick, or pool, makes it a threat

    @property
    def favourite(self) -> bool:
        """Whether a scouted player would miss it."""
        return self.comfort >= _NOTABLE_COMFORT
