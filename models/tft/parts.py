"""TFT's feature function. A board is a bag of parts, and each part brings a few features.

Most features mean the same in every set, which is why a new set works on its first day. Those
that name a set hold only its departure from the shared ones.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar, Final, NamedTuple

import msgspec

from models.records.tft import TftBoard, Trait, Unit

UNIQUE_STYLE = 3  # of a trait that one champion has alone

_GLOVES = "ThiefsGloves"
# Anything else is a summon, or a set's own oddity.
_COST_OF_RARITY = {0: 1, 1: 2, 2: 3, 3: 4, 4: 4, 5: 5, 6: 5}
_ITEM_KINDS: Final = {
    "component": "_(BFSword|ChainVest|FryingPan|GiantsBelt|NeedlesslyLargeRod|NegatronCloak"
    "|RecurveBow|SparringGloves|Spatula|TearOfTheGoddess|EmptyBag)$",
    "emblem": "Emblem",
    "radiant": "Radiant",
    "artifact": "Artifact|Ornn|Shimmerscale",
    "crown": "Tactician|ForceOfNature",
}


class PartFeature(NamedTuple):
    name: str
    prior_sd: float
    value: float = 1.0


class Part(msgspec.Struct, frozen=True, gc=False):
    aspect: ClassVar[str]

    def features(self, set_number: int) -> list[PartFeature]:
        raise NotImplementedError


class Level(Part, frozen=True):
    aspect = "level"
    level: int

    def features(self, set_number: int) -> list[PartFeature]:
        return [
            PartFeature("levels", 2, self.level - 8),
            PartFeature(f"level {self.level}", 0.3),
            PartFeature(f"set {set_number} level {self.level}", 0.1),
        ]


class Vacancy(Part, frozen=True):
    """Players about to go out often sell up, so what is missing was probably there before."""

    aspect = "units"
    level: int
    slots: int  # left empty
    without_traits: bool

    def features(self, set_number: int) -> list[PartFeature]:
        return [
            PartFeature(f"{self.slots} empty slots", 0.5),
            PartFeature("empty slots", 1, max(self.slots - 1, 0)),
            PartFeature("no traits", 2, self.without_traits),
            PartFeature("no traits × levels", 1, self.without_traits * (self.level - 8)),
        ]


class Fielded(Part, frozen=True):
    aspect = "units"
    name: str
    cost: int
    stars: int

    def features(self, set_number: int) -> list[PartFeature]:
        return [
            PartFeature("gold", 1, worth(self.cost, self.stars) / 10),
            PartFeature(f"cost {self.cost} stars {self.stars}", 1),
            PartFeature(f"set {set_number} {self.name} stars {self.stars}", 0.13),
        ]


class Holder(Part, frozen=True):
    aspect = "items"
    unit: Fielded
    items: int

    def features(self, set_number: int) -> list[PartFeature]:
        share = self.items / 3
        return [
            PartFeature(f"holds {self.items}", 0.3),
            PartFeature(f"items on cost {self.unit.cost} stars {self.unit.stars}", 0.3, share),
            PartFeature(f"set {set_number} items on {self.unit.name}", 0.12, share),
        ]


class Item(Part, frozen=True):
    aspect = "items"
    name: str

    def features(self, set_number: int) -> list[PartFeature]:
        return [
            PartFeature("items", 1),
            PartFeature(f"{_kind_of(self.name)} items", 0.4),
            PartFeature(f"item {self.name}", 0.05),
            PartFeature(f"set {set_number} item {self.name}", 0.07),
        ]


class Synergy(Part, frozen=True):
    aspect = "traits"
    trait: Trait

    def features(self, set_number: int) -> list[PartFeature]:
        trait = self.trait
        if not trait.tier:
            return []
        return [
            PartFeature(f"style {trait.style}", 0.5),
            PartFeature(f"units in style {trait.style}", 0.3, trait.units / 4),
            PartFeature(f"set {set_number} {trait.name} tier {trait.tier}", 0.2),
        ]


def clamp_level(level: int) -> int:
    """Keep a level within the range that the model tells apart."""
    return min(max(level, 4), 10)


def cost_of(rarity: int) -> int:
    """Give the cost in gold, or zero for a unit that the shop does not sell."""
    return _COST_OF_RARITY.get(rarity, 0)


def worth(cost: int, stars: int) -> int:
    """Count the gold it takes to buy a unit's copies."""
    return cost * 3 ** (min(max(stars, 1), 3) - 1)


def size_of(board: TftBoard) -> int:
    return sum([unit.rarity in _COST_OF_RARITY for unit in board.units])


def shared_traits(board: TftBoard) -> list[Trait]:
    """List the active traits, without those that come free with one champion."""
    return [trait for trait in board.traits if trait.tier and trait.style != UNIQUE_STYLE]


def is_sold_up(board: TftBoard) -> bool:
    """Say whether too little is left to tell what the player had built."""
    return board.level - size_of(board) >= 3 or not shared_traits(board)


def finished_items(unit: Unit) -> int:
    return sum(map(is_finished, own_items(unit)))


def outline_parts(level: int, size: int, without_traits: bool) -> list[Part]:
    level = clamp_level(level)
    return [Level(level), Vacancy(level, min(max(level - size, 0), 8), without_traits)]


def champion_parts(name: str, rarity: int, stars: int, items: int) -> list[Part]:
    fielded = Fielded(name.lower(), cost_of(rarity), min(stars, 4))  # Riot sends either case
    return [fielded, Holder(fielded, items)] if items else [fielded]


def own_items(unit: Unit) -> Sequence[str]:
    """Leave out the two that Thief's Gloves roll each round, and the kit a summon comes with."""
    if _GLOVES in " ".join(unit.items):
        return [item for item in unit.items if _GLOVES in item][:1]
    if unit.rarity in _COST_OF_RARITY:
        return unit.items[:3]
    return [item for item in unit.items[:3] if "_Item_" in item]


def is_finished(item: str) -> bool:
    return _kind_of(item) != "component"


@lru_cache(maxsize=1024)  # a few hundred items make up every board
def _kind_of(item: str) -> str:
    return next((kind for kind, sign in _ITEM_KINDS.items() if re.search(sign, item)), "plain")
