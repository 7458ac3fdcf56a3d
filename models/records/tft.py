"""The record of one TFT match: its final boards. It holds no player names or ids.

Nothing that tells how long a player lasted is kept, apart from the placement itself.
"""

from typing import ClassVar

import msgspec

from models.errors import ExplainedError
from models.records.record import Record

LOBBY_SIZE = 8
TOP = 4
TFT_QUEUES = {1090: "Normal", 1100: "Ranked"}

_DOUBLE_UP_QUEUES = {1150, 1160}
_HYPER_ROLL_QUEUE = 1130
_ONLY_STANDARD = "Try a ranked or normal TFT game."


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


class IneligibleTftMatchError(ExplainedError):
    """The match is real, but is not a finished standard game of eight players."""


def why_not_standard(match: TftMatch) -> str | None:
    if match.queue in _DOUBLE_UP_QUEUES or match.game_type == "pairs":
        return (
            "This is a Double Up game: partners share their health and their place, so one board "
            f"cannot explain a top four. {_ONLY_STANDARD}"
        )
    if match.queue == _HYPER_ROLL_QUEUE:
        return (
            f"This is a Hyper Roll game: its gold and levels follow other rules. {_ONLY_STANDARD}"
        )
    if match.queue not in TFT_QUEUES:
        return f"This TFT mode (queue {match.queue}) has rules of its own. {_ONLY_STANDARD}"
    if sorted(board.placement for board in match.boards) != list(range(1, LOBBY_SIZE + 1)):
        return f"Riot's record of this game does not place eight players. {_ONLY_STANDARD}"
    if not any(board.units for board in match.boards):
        return "Riot's record of this game has no units on any board. Try another game."
    return None


def require_standard(match: TftMatch) -> None:
    if reason := why_not_standard(match):
        raise IneligibleTftMatchError(reason)
