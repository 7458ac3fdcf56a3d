"""The record of a finished game that is known only by its draft."""

from typing import ClassVar

from models.records.record import Record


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
