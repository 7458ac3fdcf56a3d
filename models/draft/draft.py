"""A draft at any stage, from empty to complete."""

from dataclasses import dataclass, replace

from models.records.patch import Patch
from models.records.sides import ROLES, TEAM_SIZE, Side

TIERS = (
    "IRON",
    "BRONZE",
    "SILVER",
    "GOLD",
    "PLATINUM",
    "EMERALD",
    "DIAMOND",
    "MASTER",
    "GRANDMASTER",
    "CHALLENGER",
)
SLOTS = tuple(f"{side.name.lower()}_{role}" for side in Side for role in ROLES)
LENGTHS = ("0-25", "25-30", "30-35", "35+")
LENGTH_EDGES_S = (25 * 60, 30 * 60, 35 * 60)


def slot_of(side: Side, role: int) -> int:
    """`role` is an index into ROLES."""
    return side * TEAM_SIZE + role


def opposite(slot: int) -> int:
    """The lane opponent's slot."""
    return (slot + TEAM_SIZE) % len(SLOTS)


def tier_code(tier: str | None) -> int:
    """1 for Iron and upwards from there, or 0 for an unknown tier."""
    return TIERS.index(tier) + 1 if tier in TIERS else 0


@dataclass(frozen=True)
class Draft:
    slots: tuple[int | None, ...] = (None,) * len(SLOTS)  # champion ids, in the order of SLOTS
    bans: tuple[int, ...] = ()
    patch: Patch | None = None  # None is the newest that the model knows
    tier: str | None = None  # one of TIERS; None is a middling rank

    @property
    def taken(self) -> set[int]:
        """The champions that nobody can pick any more."""
        return {champion for champion in (*self.slots, *self.bans) if champion is not None}

    def with_pick(self, slot: int, champion: int | None) -> "Draft":
        return replace(self, slots=(*self.slots[:slot], champion, *self.slots[slot + 1 :]))
