"""A draft as the model reads it, at any stage from empty to complete."""

from dataclasses import dataclass, replace

from models.draft.lineup import Lineup
from models.league.patch import Patch
from models.league.sides import SLOTS, TEAM_SIZE

LENGTHS = ("0-25", "25-30", "30-35", "35+")
LENGTH_EDGES_S = (25 * 60, 30 * 60, 35 * 60)
TOP, JUNGLE, MIDDLE, BOTTOM, UTILITY = range(TEAM_SIZE)
DUOS = ((BOTTOM, UTILITY), (JUNGLE, MIDDLE), (JUNGLE, TOP))


@dataclass(frozen=True)
class Draft:
    slots: tuple[int | None, ...] = (None,) * len(SLOTS)  # champion ids, in the order of SLOTS
    bans: tuple[int, ...] = ()
    patch: Patch | None = None  # None is the newest that the model knows
    tier: str | None = None  # one of TIERS; None is a middling rank

    @classmethod
    def of(cls, lineup: Lineup, patch: Patch | None, tier: str | None) -> "Draft":
        """To the model, a champion played earlier in a Fearless series is one more ban."""
        return cls(lineup.slots, (*lineup.bans, *lineup.fearless), patch, tier)

    @property
    def taken(self) -> set[int]:
        """The champions that nobody can pick any more."""
        return {champion for champion in (*self.slots, *self.bans) if champion is not None}

    def with_pick(self, slot: int, champion: int | None) -> "Draft":
        return replace(self, slots=(*self.slots[:slot], champion, *self.slots[slot + 1 :]))
