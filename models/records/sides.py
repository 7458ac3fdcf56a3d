"""The two sides and the five roles."""

from enum import IntEnum

ROLES = ("top", "jungle", "middle", "bottom", "utility")
TEAM_SIZE = len(ROLES)
ROLE_OF_POSITION = {role.upper(): index for index, role in enumerate(ROLES)}


class Side(IntEnum):
    BLUE = 0
    RED = 1

    @property
    def other(self) -> "Side":
        return Side(1 - self)

    @property
    def label(self) -> str:
        return self.name.title()

    @classmethod
    def of_slot(cls, slot: int) -> "Side":
        """Slots 0–4 are blue and 5–9 red."""
        return cls.BLUE if slot < TEAM_SIZE else cls.RED

    def chance(self, blue_chance: float) -> float:
        return blue_chance if self is Side.BLUE else 1 - blue_chance


SIDE_OF_TEAM = {100: Side.BLUE, 200: Side.RED}
