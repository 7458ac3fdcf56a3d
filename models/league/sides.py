"""The two sides, the five roles, and the ten slots that they make."""

from enum import IntEnum

ROLES = ("top", "jungle", "middle", "bottom", "utility")
TEAM_SIZE = len(ROLES)
PLAYERS = 2 * TEAM_SIZE
ROLE_OF_POSITION = {role.upper(): index for index, role in enumerate(ROLES)}


class Side(IntEnum):
    BLUE = 0
    RED = 1

    @property
    def other(self) -> "Side":
        return _SIDES[1 - self]

    @classmethod
    def of_slot(cls, slot: int) -> "Side":
        """Give blue for slots 0–4, and red for 5–9."""
        return _SIDES[0 if slot < TEAM_SIZE else 1]

    def chance(self, blue_chance: float) -> float:
        return blue_chance if self is Side.BLUE else 1 - blue_chance


_SIDES = tuple(Side)  # an enum is slow to look up, and these are asked of every event
SIDE_OF_TEAM = {100: Side.BLUE, 200: Side.RED}
SLOTS = tuple(f"{side.name.lower()}_{role}" for side in Side for role in ROLES)


def slot_of(side: Side, role: int) -> int:
    """Give a side's slot for a role, which is an index into ROLES."""
    return side * TEAM_SIZE + role


def role_of(slot: int) -> int:
    """Give a draft's slot's role. A game's slots are in Riot's order, so ask its player."""
    return slot % TEAM_SIZE


def opposite(slot: int) -> int:
    """Give the lane opponent's slot."""
    return (slot + TEAM_SIZE) % len(SLOTS)


def slots_of(side: Side) -> range:
    return range(slot_of(side, 0), slot_of(side, TEAM_SIZE))
