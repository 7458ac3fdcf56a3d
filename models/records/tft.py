"""The record of one TFT match: its final boards. It holds no player names or ids.

Nothing that tells how long a player lasted is kept, apart from the placement itself.
"""

from typing import ClassVar

import msgspec

from models.errors import Reason, because
from models.records.record import Record

LOBBY_SIZE = 8
TOP = 4
TFT_QUEUES = {1090, 1100}  # normal and ranked

_DOUBLE_UP_QUEUES = {1150, 1160}
_HYPER_ROLL_QUEUE = 1130


class Unit(msgspec.Struct, array_like=True, frozen=True, gc=False):
    name: str  # Riot's code name, as for items and traits
    rarity: int  # not the cost: 0, 1, 2, 4 and 6 cost one to five gold
    stars: int
    items: tuple[str, ...]


class Trait(msgspec.Struct, array_like=True, frozen=True, gc=False):
    name: str
    units: int
    tier: int  # which breakpoint is reached; 0 while the trait is inactive
    style: int  # 1 bronze, 2 silver, 3 unique, 4 gold, 5 prismatic


class TftBoard(msgspec.Struct, array_like=True, frozen=True, gc=False):
    placement: int
    level: int
    units: tuple[Unit, ...]
    traits: tuple[Trait, ...]


class TftMatch(Record, frozen=True):
    kind: ClassVar[str] = "tft"

    set_number: int
    queue: int
    game_type: str
    boards: tuple[TftBoard, ...]  # in Riot's order
    played_at: int = 0  # epoch seconds


def why_not_standard(match: TftMatch) -> Reason | None:
    if match.queue in _DOUBLE_UP_QUEUES or match.game_type == "pairs":
        return because("tft_double_up")
    if match.queue == _HYPER_ROLL_QUEUE:
        return because("tft_hyper_roll")
    if match.queue not in TFT_QUEUES:
        return because("tft_other_mode", queue=match.queue)
    if sorted(board.placement for board in match.boards) != list(range(1, LOBBY_SIZE + 1)):
        return because("tft_not_eight")
    return None if any(board.units for board in match.boards) else because("tft_no_units")
