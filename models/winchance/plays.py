"""A game's curve, cut into the plays that moved it."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from models.league.sides import Side
from models.learning.weights import Array
from models.records.timeline import Event, Kind, Timeline
from models.winchance.estimator import Estimator

STEP_MS = 15_000
DECISIVE = 3
NOTABLE_SHUTDOWN = 150

_SEQUENCE_GAP_MS = 15_000
_AFTERMATH_MS = 60_000
_LONGEST_JOINED_MS = 180_000


@dataclass(frozen=True)
class Play:
    """The events with start_ms < t <= end_ms. Chances are blue's."""

    start_ms: int
    end_ms: int
    before: float
    after: float
    events: tuple[Event, ...]

    @property
    def gainer(self) -> Side:
        return Side.BLUE if self.after >= self.before else Side.RED

    @property
    def size(self) -> float:
        return abs(self.after - self.before)

    @property
    def earned(self) -> bool:
        """Whether the events explain the swing. If not, it is only the drift of farming."""
        gainer = self.gainer
        own = [event for event in self.events if event.side == gainer]
        kills = sum(event.kind == Kind.KILL for event in self.events)
        prized = any(e.kind != Kind.KILL or e.shutdown >= NOTABLE_SHUTDOWN for e in own)
        return prized or 2 * len(own) > kills


@dataclass(frozen=True, eq=False)
class Course:
    ms: Array
    blue: Array
    plays: list[Play]  # in time order, never overlapping

    def at(self, ms: int) -> float:
        return float(self.blue[np.searchsorted(self.ms, ms)])

    def outline(self, plays: Iterable[Play] = ()) -> Array:
        """A mask of the points worth drawing: the to and fro inside a fight is only clutter."""
        ends = [self.ms[-1], *(ms for play in plays for ms in (play.start_ms, play.end_ms))]
        return (self.ms % STEP_MS == 0) | np.isin(self.ms, ends)

    def biggest(self, count: int, winner: Side) -> list[Play]:
        """In time order. One of the first three is the winner's, so a story says how it was won."""
        took_part = [p for p in self.plays if any(e.side == p.gainer for e in p.events)]
        ranked = sorted(took_part, key=lambda play: (not play.earned, -play.size))
        best = next((rank for rank, play in enumerate(ranked) if play.gainer is winner), 0)
        if best >= DECISIVE:
            ranked.insert(DECISIVE - 1, ranked.pop(best))
        return sorted(ranked[:count], key=lambda play: play.start_ms)


def sequences(takedowns: Iterable[Event]) -> list[list[Event]]:
    found: list[list[Event]] = []
    for event in takedowns:
        if found and event.ms - found[-1][-1].ms < _SEQUENCE_GAP_MS:
            found[-1].append(event)
        else:
            found.append([event])
    return found


def course_of(timeline: Timeline, estimator: Estimator) -> Course:
    takedowns = [event for event in timeline.takedowns() if event.ms > 0]
    groups = sequences(takedowns)
    starts = [events[0].ms - 1 for events in groups]
    limits = [*starts[1:], timeline.end_ms]
    ends = [min(g[-1].ms + _AFTERMATH_MS, limit) for g, limit in zip(groups, limits, strict=False)]
    edges = [ms for event in takedowns for ms in (event.ms - 1, event.ms)] + ends
    grid = np.arange(0, timeline.end_ms, STEP_MS)
    ms = np.unique(np.concatenate([grid, timeline.frame_ms, np.array(edges, int)]))
    course = Course(ms, estimator.curve(timeline, ms), [])
    for events, start, end in zip(groups, starts, ends, strict=True):
        if course.plays and _follows_up(course.plays[-1], events):
            opening = course.plays.pop()
            events, start = [*opening.events, *events], opening.start_ms
        course.plays.append(Play(start, end, course.at(start), course.at(end), tuple(events)))
    return course


def _follows_up(play: Play, events: list[Event]) -> bool:
    """Whether the side that gained went straight on to an objective, with no new fight."""
    kills = [event for event in events if event.kind == Kind.KILL]
    return (
        events[0].ms - play.events[-1].ms <= _AFTERMATH_MS
        and events[-1].ms - play.start_ms <= _LONGEST_JOINED_MS
        and len(kills) < 2
        and all(kill.side == play.gainer for kill in kills)
        and any(event.side == play.gainer for event in play.events)
        and any(event.side == play.gainer and event.kind != Kind.KILL for event in events)
    )
