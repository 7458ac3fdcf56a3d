"""Games known only by a table's rows: a draft, or a few states."""

from typing import ClassVar

import msgspec

from models.records.record import Record

# Each is blue minus red. The order is part of the stored format.
LEADS = (
    "gold",
    "xp",
    "levels",
    "kills",
    "towers",
    "inhibitors",
    "dragons",
    "soul",
    "elder",
    "baron",
    "grubs",
    "herald",
    "atakhan",
    "cs",
    "damage",
)


class State(msgspec.Struct, array_like=True, frozen=True):
    minute: float
    leads: tuple[float | None, ...]  # as in LEADS; None is unknown


class StateRecord(Record, frozen=True):
    kind: ClassVar[str] = "states"

    blue_win: bool
    states: tuple[State, ...]

    @property
    def detail(self) -> int:
        return len(self.states)


# The minute, then blue's lead in gold, in kills and in having taken a tower.
AramMinute = tuple[float, float, float, int]


class AramRecord(Record, frozen=True):
    """A kind apart from `StateRecord`, so that no Rift model can read it."""

    kind: ClassVar[str] = "aram"

    blue_win: bool
    minutes: tuple[AramMinute, ...]

    @property
    def detail(self) -> int:
        return len(self.minutes)


class DraftRecord(Record, frozen=True):
    """Slots run from blue's top to red's utility. Zero stands for an unknown number."""

    kind: ClassVar[str] = "draft"

    champions: tuple[int, ...]
    blue_won: bool
    tier: str = ""
    league: str = ""  # set for pro games only
    duration_s: int = 0
    gold15: tuple[int, ...] = ()  # by slot, or empty

    @property
    def detail(self) -> int:
        picks = len(self.champions) - self.champions.count(0)
        return picks + bool(self.tier) + bool(self.duration_s) + bool(self.gold15)
