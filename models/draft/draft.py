"""A draft as it is judged: a lineup at any stage, with the patch, the rank and the scouting."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from msgspec.structs import asdict, replace

from models.draft.lineup import Lineup
from models.league.patch import Patch


class Favourite(NamedTuple):
    slot: int
    champion: int
    chance: float  # that it is picked there. What is short of 1 goes to the usual picks


class Draft(Lineup, frozen=True):
    patch: Patch | None = None  # None is the newest that the model knows
    tier: str | None = None  # one of TIERS; None is a middling rank
    favourites: tuple[Favourite, ...] = ()

    @classmethod
    def of(cls, lineup: Lineup, patch: Patch | None = None, tier: str | None = None) -> Self:
        return cls(**asdict(lineup), patch=patch, tier=tier)

    @property
    def filled(self) -> list[int]:
        return [slot for slot, champion in enumerate(self.slots) if champion is not None]

    def with_slot(self, slot: int, champion: int | None) -> Self:
        return replace(self, slots=(*self.slots[:slot], champion, *self.slots[slot + 1 :]))

    def expecting(self, likely: Mapping[int, Mapping[int, float]]) -> Self:
        """Adds favourites: by slot, the chance that each champion is picked there."""
        more = (Favourite(slot, *pick) for slot, picks in likely.items() for pick in picks.items())
        return replace(self, favourites=(*self.favourites, *more))
