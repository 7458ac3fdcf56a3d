"""Takes a board apart, for a fit and for a prediction alike."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from models.records.tft import TftBoard, Trait, Unit
from models.tft.parts import (
    Item,
    Part,
    Synergy,
    champion_parts,
    is_finished,
    outline_parts,
    own_items,
    shared_traits,
    size_of,
)

T = TypeVar("T")

_MOST_REMEMBERED = 8192  # of each kind of part. A set has about 1,200 in all


class _Memo(dict[Any, T]):
    """Remembers a function's answers, and gives them in half of `lru_cache`'s time."""

    def __init__(self, find: Callable[[Any], T]) -> None:
        self._find = find

    def __missing__(self, key: object) -> T:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        return self.setdefault(key, self._find(key))


class PartMap(Generic[T]):
    """Lists `convert(part)` for a board's parts. A match has 300, so each is converted once."""

    def __init__(self, convert: Callable[[Part], T]) -> None:
        self._outlines = _Memo(lambda facts: list(map(convert, outline_parts(*facts))))
        self._champions = _Memo(lambda facts: list(map(convert, champion_parts(*facts))))
        self._items = _Memo(lambda name: (convert(Item(name)), is_finished(name)))
        self._traits = _Memo(lambda facts: convert(Synergy(Trait(*facts))))

    def of_board(self, board: TftBoard) -> list[T]:
        """Inactive traits weigh nothing, but the report's baselines count them."""
        traits = self._traits
        return (
            self._outlines[board.level, size_of(board), not shared_traits(board)]
            + self.of_units(board.units)
            + [traits[t.name, t.units, t.tier, t.style] for t in board.traits]
        )

    def of_units(self, units: Iterable[Unit]) -> list[T]:
        parts: list[T] = []
        for unit in units:
            finished = 0
            if unit.items:
                for name in own_items(unit):
                    part, counts = self._items[name]
                    parts.append(part)
                    finished += counts
            parts += self._champions[unit.name, unit.rarity, unit.stars, finished]
        return parts
