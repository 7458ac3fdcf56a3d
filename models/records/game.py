"""The record of one League game. It holds no player names or ids."""

from enum import IntEnum
from typing import ClassVar

import msgspec

from models.records.record import Record
from models.records.sides import Side
from models.records.timeline import Timeline


class Ending(IntEnum):
    NEXUS = 0
    SURRENDER = 1
    REMAKE = 2
    ABORT = 3


class Player(msgspec.Struct, array_like=True, frozen=True):
    slot: int  # Riot's participantId less one, as in the timeline
    champion: int
    champion_name: str  # Riot's internal name, for champions newer than our table
    role: int | None  # an index into ROLES
    kills: int
    deaths: int
    assists: int
    gold: int
    creeps: int
    level: int
    wards_placed: int
    wards_killed: int
    vision: int
    damage: int  # to champions, like the next two
    physical_damage: int
    magic_damage: int
    building_damage: int
    damage_taken: int
    damage_mitigated: int
    self_healing: int
    ally_healing: int  # shields included
    control_seconds: int
    items: tuple[int, ...]
    spells: tuple[int, ...]
    steals: int = 0  # of epic monsters

    @property
    def side(self) -> Side:
        return Side.of_slot(self.slot)


class Game(Record, frozen=True):
    """Made from a match, a timeline or both. With no match there is no queue and no players."""

    kind: ClassVar[str] = "game"

    started_at: int  # epoch seconds
    duration_s: int
    winner: Side | None
    ending: Ending
    queue: int | None = None
    mode: str = ""
    custom: bool = False
    players: tuple[Player, ...] = ()  # in Riot's order, which is not always by slot
    bans: tuple[tuple[int, ...], ...] = ()  # blue's, then red's
    timeline: Timeline | None = None
    tier: str = ""  # such as GOLD, where the game was found through a ranked ladder

    @property
    def detail(self) -> int:
        return (self.queue is not None) + 2 * (self.timeline is not None)

    def leaner(self) -> "Game | None":
        timeline = self.timeline and self.timeline.without_last_stat()
        return msgspec.structs.replace(self, timeline=timeline) if timeline else None

    def completed_by(self, other: "Game") -> "Game":
        """This game with whichever half, match or timeline, only the other has."""
        with_match = self if self.queue is not None or other.queue is None else other
        return msgspec.structs.replace(
            with_match, timeline=self.timeline or other.timeline, tier=self.tier or other.tier
        )
