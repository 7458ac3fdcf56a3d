"""A game known only as a few states: rows of a state table."""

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
