"""The record of one League game. It holds no player names or ids."""

from enum import IntEnum
from typing import ClassVar, Self

import msgspec

from models.league.sides import Side
from models.records.buildings import with_true_takers
from models.records.missing_roles import with_roles
from models.records.record import Record
from models.records.timeline import Gap, Timeline

_CLOCKS_AGREE_MS = 5_000  # a match and its whole timeline differ on the length by a little


class Ending(IntEnum):
    NEXUS = 0
    SURRENDER = 1
    REMAKE = 2
    ABORT = 3
    UNKNOWN = 4  # from a timeline alone that stops before the end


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
        timeline = 4 if self.whole_timeline else 2 if self.timeline else 0
        return (self.queue is not None) + timeline

    @property
    def cut_off(self) -> Gap | None:
        """The end of the game, if the timeline stops before it."""
        if self.timeline is None:
            return None
        rest = Gap(self.timeline.end_ms, 1000 * self.duration_s)
        return rest if rest.length_ms > _CLOCKS_AGREE_MS else None

    @property
    def gaps(self) -> list[Gap]:
        """All that the timeline lacks, a cut-off end included."""
        inner = self.timeline.gaps if self.timeline else []
        return [*inner, self.cut_off] if self.cut_off else inner

    @property
    def whole_timeline(self) -> Timeline | None:
        """The timeline if nothing is missing from it. Models learn from no other."""
        return None if self.gaps else self.timeline

    def mended(self) -> Self:
        laned = self.mode == "CLASSIC" and self.ending is not Ending.REMAKE
        return msgspec.structs.replace(
            super().mended(),
            players=with_roles(self.players) if laned else self.players,
            timeline=self.timeline and with_true_takers(self.timeline),
        )

    def leaner(self) -> "Game | None":
        timeline = self.timeline and self.timeline.without_last_stat()
        return msgspec.structs.replace(self, timeline=timeline) if timeline else None

    def completed_by(self, other: "Game") -> "Game":
        """This game with the other's match if it has none, and the fuller of their timelines."""
        with_match = self if self.queue is not None or other.queue is None else other
        timelines = filter(None, (self.timeline, other.timeline))
        fullest = max(timelines, key=lambda timeline: timeline.covered_ms, default=None)
        return msgspec.structs.replace(with_match, timeline=fullest, tier=self.tier or other.tier)
