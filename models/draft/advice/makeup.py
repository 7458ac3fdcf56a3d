"""What a team is made of, by what its champions' players do in real matches."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Final, NamedTuple

import numpy as np

from models.draft.model.counts import DraftCounts
from models.draft.model.keys import UNKNOWN
from models.draft.model.traits import STATS, typical
from models.league.champions import shipped_champions
from models.learning.weights import Array

FEWEST_PICKS_TO_JUDGE = 3

_TANK: Final = "Tank"
_PHYSICAL_SHARE = 0.55  # of an average game's physical and magic damage
_LEAST_OF_A_DAMAGE_TYPE = 0.2
# Damage taken and mitigated, in multiples of the average player's. Tank supports take less.
_FRONTLINE, _TANK_FRONTLINE = 1.22, 0.9
_NOTABLE_CONTROL = 0.2  # as a share of what the usual picks in those roles have
_LEAST_RISK = 1 / 8  # that the usual picks in the open roles leave a flaw as it is


class Weakness(StrEnum):
    ALL_PHYSICAL = auto()
    ALL_MAGIC = auto()
    NO_FRONTLINE = auto()


class Makeup(NamedTuple):
    """Of the picks made so far. Levels are -1, 0 or 1: below, at or above the usual picks."""

    physical: float | None  # its share of physical and magic damage; None with nothing to go on
    frontline: tuple[int, ...]  # champions
    control: int
    warnings: tuple[Weakness, ...]


class Profiles:
    """Each champion's damage, toughness and crowd control. A team is five ids, by role."""

    def __init__(self, counts: DraftCounts) -> None:
        self._counts = counts
        stats = dict(zip(STATS, typical(counts.stats, counts.measured).T, strict=True))
        self._physical = _PHYSICAL_SHARE * stats["physical_damage"]
        self._magic = (1 - _PHYSICAL_SHARE) * stats["magic_damage"]
        self._control = stats["control_seconds"]
        tanks = [champion.id for champion in shipped_champions() if _TANK in champion.classes]
        least = np.where(np.isin(counts.champions, tanks), _TANK_FRONTLINE, _FRONTLINE)
        self._frontline = (stats["damage_taken"] + stats["damage_mitigated"]) / 2 >= least

    def makeup(self, team: Sequence[int | None]) -> Makeup:
        roles, picks = self._measured(team)
        if not len(picks):
            return Makeup(None, (), 0, ())
        physical, magic = self._physical[picks].sum(), self._magic[picks].sum()
        usual_control = np.sum(self._counts.pick_rates[roles] @ self._control)
        return Makeup(
            physical=float(physical / (physical + magic)),
            frontline=tuple(self._counts.champions[picks[self._frontline[picks]]].tolist()),
            control=level(self._control[picks].sum() / usual_control - 1, _NOTABLE_CONTROL),
            warnings=tuple(self.remedies(team)),
        )

    def remedies(self, team: Sequence[int | None]) -> dict[Weakness, Array]:
        """Returns the flaws worth a warning, each with a mask of the champions that mend it."""
        _, picks = self._measured(team)
        open_roles = [role for role, champion in enumerate(team) if champion is None]
        unmeasured = len(picks) + len(open_roles) < len(team)  # such a pick may be the remedy
        if unmeasured or len(picks) < FEWEST_PICKS_TO_JUDGE:
            return {}
        needed = _LEAST_OF_A_DAMAGE_TYPE * (self._physical + self._magic)
        # A team has a flaw unless its champions' parts sum to more than zero.
        parts = {
            Weakness.ALL_PHYSICAL: self._magic - needed,
            Weakness.ALL_MAGIC: self._physical - needed,
            Weakness.NO_FRONTLINE: self._frontline,
        }
        remedies = {}
        for flaw, part in parts.items():
            mends = part[picks].sum() + part > 0
            risk = np.prod(self._counts.pick_rates[open_roles] @ ~mends)
            if part[picks].sum() <= 0 and (len(open_roles) <= 1 or risk >= _LEAST_RISK):
                remedies[flaw] = mends
        return remedies

    def _measured(self, team: Sequence[int | None]) -> tuple[Array, Array]:
        """The roles, and the indexes, of the picks that have been seen in a whole match."""
        picks = self._counts.index(np.array([champion or UNKNOWN for champion in team]))
        roles = np.flatnonzero(self._counts.measured[picks] * picks)
        return roles, picks[roles]


def level(value: float, notable: float) -> int:
    return int(np.sign(value)) if abs(value) >= notable else 0
