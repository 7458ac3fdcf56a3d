"""A game's curve, cut into the plays that moved it, and who earned them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from models.league.sides import Side
from models.learning.weights import Array
from models.records.timeline import Event, Kind, Timeline
from models.winchance.estimator import Estimator
from models.winchance.replay import STEP_MS, sequences

DECISIVE = 3
NOTABLE_SHUTDOWN = 150

_AFTERMATH_MS = 60_000
_LONGEST_JOINED_MS = 180_000
_LAST_HIT_SHARES = 2  # against one for each helper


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
class Curve:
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


def curve_of(timeline: Timeline, estimator: Estimator) -> Curve:
    takedowns = [event for event in timeline.takedowns() if event.ms > 0]
    groups = sequences(takedowns)
    starts = [events[0].ms - 1 for events in groups]
    limits = [*starts[1:], timeline.end_ms]
    ends = [min(g[-1].ms + _AFTERMATH_MS, limit) for g, limit in zip(groups, limits, strict=False)]
    edges = [ms for event in takedowns for ms in (event.ms - 1, event.ms)] + ends
    grid = np.arange(0, timeline.end_ms, STEP_MS)
    ms = np.unique(np.concatenate([grid, timeline.frame_ms, np.array(edges, int)]))
    curve = Curve(ms, estimator.curve(timeline, ms), [])
    for events, start, end in zip(groups, starts, ends, strict=True):
        if curve.plays and _follows_up(curve.plays[-1], events):
            opening = curve.plays.pop()
            events, start = [*opening.events, *events], opening.start_ms
        curve.plays.append(Play(start, end, curve.at(start), curve.at(end), tuple(events)))
    return curve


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


def credit_by_slot(curve: Curve) -> dict[int, float]:
    """Shares each play's swing among the gaining side's takedowns, by how far each moved it.

    Only gains are counted: nobody is charged for a loss.
    """
    credit: dict[int, float] = defaultdict(float)
    for play in curve.plays:
        jumps = [
            (event, abs(curve.at(event.ms) - curve.at(event.ms - 1)))
            for event in play.events
            if event.side == play.gainer and event.takers
        ]
        total = sum(jump for _, jump in jumps)
        for event, jump in jumps if total else ():
            shares = {slot: _LAST_HIT_SHARES if slot == event.actor else 1 for slot in event.takers}
            for slot, share in shares.items():
                credit[slot] += play.size * jump / total * share / sum(shares.values())
    return dict(credit)
