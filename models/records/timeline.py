"""A game's course: each player's totals once a minute, and everything that happened."""

from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from models.league.sides import PLAYERS, TEAM_SIZE, Side

NOBODY = -1

_FRAME_MS = 60_000
_LATEST_FRAME_MS = 70_000  # a sound frame can come a few seconds late

_RIVER = 14_700  # x + y, which is less at each of blue's buildings and more at each of red's


class Stat(IntEnum):
    """The last axis of `Timeline.frames`."""

    GOLD = 0
    XP = 1
    CREEPS = 2
    DAMAGE = 3
    X = 4
    Y = 5


class Kind(IntEnum):
    """An event's kind. The numbers are stored, so they never change."""

    KILL = 0
    TOWER = 1
    INHIBITOR = 2
    DRAKE = 3
    ELDER = 4
    BARON = 5
    HERALD = 6
    GRUB = 7
    ATAKHAN = 8
    OTHER_MONSTER = 9
    OTHER_BUILDING = 10
    PLATE = 11
    LEVEL_UP = 12
    ACE = 13
    PENTAKILL = 14


LAST_TAKEDOWN = Kind.OTHER_BUILDING

LANES = ("top", "mid", "bot")
TOWER_TIERS = ("outer", "inner", "base", "nexus")

_MID_BRIDGE = 12_600  # x + y on ARAM's map
_ARAM_TIERS = [TOWER_TIERS.index(tier) for tier in ("outer", "base", "nexus")]
_ARAM_TIERS_FROM = (4_000, 6_500)  # how far from there the last two begin


class Event(NamedTuple):
    ms: int
    kind: int
    side: int  # the side that gained by it
    actor: int  # a slot, or NOBODY
    target: int  # a victim's slot, a building's lane, a drake's element or a new level
    tier: int  # of a tower
    helpers: int  # a bit for each assisting slot
    bounty: int
    shutdown: int
    x: int
    y: int

    @property
    def takers(self) -> list[int]:
        """The gaining side's slots that took part. Riot also lists enemies who hit a monster."""
        return [
            slot
            for slot in range(PLAYERS)
            if (slot == self.actor or self.helpers >> slot & 1) and Side.of_slot(slot) == self.side
        ]


EVENT = np.dtype([(name, "<i4") for name in Event._fields])

# Numbers are rounded to these steps: their low bits would double the record.
FRAME_STEPS = np.array([1, 10, 1, 100, 500, 500])
EVENT_POSITION_STEP = 250


class Gap(NamedTuple):
    """A stretch of the game that Riot's timeline has no frames for."""

    start_ms: int
    end_ms: int

    @property
    def length_ms(self) -> int:
        return self.end_ms - self.start_ms


class Timeline:
    def __init__(
        self, frame_ms: NDArray[np.int32], frames: NDArray[np.int32], events: NDArray[np.void]
    ) -> None:
        self.frame_ms = frame_ms  # (frames,); the last is the end of the game, unless cut off
        self.frames = frames  # (frames, PLAYERS, Stat)
        self.events = events  # of EVENT, in time order

    @property
    def end_ms(self) -> int:
        return int(self.frame_ms[-1])

    @cached_property
    def gaps(self) -> list[Gap]:
        before = np.flatnonzero(np.diff(self.frame_ms) > _LATEST_FRAME_MS)
        return [Gap(*self.frame_ms[frame : frame + 2].tolist()) for frame in before]

    @property
    def covered_ms(self) -> int:
        return self.end_ms - sum(gap.length_ms for gap in self.gaps)

    def bridged(self) -> "Timeline":
        """With a frame a minute in each gap, on a straight line from one end to the other."""
        added = [
            ms
            for start, end in self.gaps
            for ms in range(start + _FRAME_MS, end - _LATEST_FRAME_MS + _FRAME_MS, _FRAME_MS)
        ]
        if not added:
            return self
        ms = np.sort(np.r_[self.frame_ms, added])
        frames = np.apply_along_axis(lambda y: np.interp(ms, self.frame_ms, y), 0, self.frames)
        return Timeline(ms.astype(np.int32), frames.astype(np.int32), self.events)

    @cached_property
    def takedowns(self) -> list[Event]:
        """Kills, buildings and monsters."""
        rows = self.events[self.events["kind"] <= LAST_TAKEDOWN].tolist()
        return list(map(Event._make, rows))

    def announcements(self) -> list[Event]:
        """Aces and pentakills. Each has the time and side of the kill that made it."""
        return [Event(*row) for row in self.events[self.events["kind"] >= Kind.ACE].tolist()]

    def without_last_stat(self) -> "Timeline | None":
        """A smaller timeline, or None once only gold and experience are left."""
        kept = np.flatnonzero(self.frames.any(axis=(0, 1))).max(initial=0)
        if kept <= Stat.XP:
            return None
        return Timeline(
            self.frame_ms, self.frames * (np.arange(len(Stat), dtype="<i4") < kept), self.events
        )

    def to_bytes(self) -> bytes:
        """Laid out to compress well: one series after another, as steps, byte plane by plane."""
        frames = self.frames // FRAME_STEPS
        frames[..., : Stat.X] = np.diff(frames[..., : Stat.X], axis=0, prepend=0)
        events = self.events.view("<i4").reshape(-1, len(Event._fields)).copy()
        events[:, 0] = np.diff(events[:, 0], prepend=0)
        events[:, -2:] //= EVENT_POSITION_STEP
        events[:, Event._fields.index("actor")] -= NOBODY
        parts = ([len(frames)], np.diff(self.frame_ms, prepend=0), frames.T, events.T)
        numbers = np.concatenate(parts, axis=None).astype("<i4")
        return numbers.view(np.uint8).reshape(-1, 4).T.tobytes()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Timeline":
        numbers = np.frombuffer(data, np.uint8).reshape(4, -1).T.copy().view("<i4").ravel()
        count = int(numbers[0])
        events_start = 1 + count + count * PLAYERS * len(Stat)
        frames = numbers[1 + count : events_start].reshape(len(Stat), PLAYERS, count).T.copy()
        frames[..., : Stat.X] = frames[..., : Stat.X].cumsum(axis=0)
        frames *= FRAME_STEPS
        events = numbers[events_start:].reshape(len(Event._fields), -1).T.copy()
        events[:, 0] = events[:, 0].cumsum()
        events[:, -2:] *= EVENT_POSITION_STEP
        events[:, Event._fields.index("actor")] += NOBODY
        return cls(numbers[1 : 1 + count].cumsum(dtype="<i4"), frames, events.view(EVENT).ravel())


def with_aram_tiers(timeline: Timeline) -> Timeline:
    """The timeline, with each tower's tier going by where it stood: Riot's vary by patch."""
    events = timeline.events.copy()
    depth = events["x"] + events["y"]
    placed = (events["kind"] == Kind.TOWER) & (depth > 0)
    rank = np.digitize(abs(depth - _MID_BRIDGE), _ARAM_TIERS_FROM)
    events["tier"][placed] = np.take(_ARAM_TIERS, rank)[placed]
    return Timeline(timeline.frame_ms, timeline.frames, events)


def with_true_takers(timeline: Timeline) -> Timeline:
    """The timeline, with the killer believed wherever Riot's `teamId` contradicts them.

    Riot has reversed buildings and plates separately. Where it has, one that minions took goes by
    the half of the map that it stood in, or with no position is taken to be reversed too.
    """
    events = timeline.events
    has_killer, red_killer = events["actor"] != NOBODY, events["actor"] >= TEAM_SIZE
    contradicted = has_killer & (events["side"] != red_killer)
    if not contradicted.any():
        return timeline
    events, depth = events.copy(), events["x"] + events["y"]
    by_place = np.where(depth > 0, depth < _RIVER, 1 - events["side"])
    for kinds in ([Kind.TOWER, Kind.INHIBITOR, Kind.OTHER_BUILDING], [Kind.PLATE]):
        alike = np.isin(events["kind"], kinds)
        if contradicted[alike].any():
            events["side"][alike] = np.where(has_killer, red_killer, by_place)[alike]
    return Timeline(timeline.frame_ms, timeline.frames, events)
