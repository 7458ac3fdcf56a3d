"""A game's curve, cut into the plays that moved it, and who earned them."""

from bisect import bisect, bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import inf

import numpy as np

from models.aram.estimator import AramEstimator
from models.league.sides import Side
from models.learning.weights import Array
from models.records.timeline import Event, Kind, Timeline
from models.winchance.estimator import Estimator
from models.winchance.replay import STEP_MS, sequences

Point = tuple[int, float]  # a time, and blue's chance

AFTERMATH_MS = 60_000
NOTABLE_SHUTDOWN = 150
LEAST_CREDIT = 0.005  # of win chance, for a player's to be worth a mention

_TURN = 0.15
_JOINED_WITHIN_MS = 45_000
_LONGEST_JOINED_MS = 120_000
_LONGEST_WITH_SPOILS_MS = 180_000
_LONGEST_PUSH_MS = 240_000
_WORTH_TELLING = 0.05
_LAST_HIT_SHARES = 2  # against one for each helper


@dataclass(unsafe_hash=True)
class Play:
    """The events with start_ms < t <= end_ms. Chances are blue's."""

    start_ms: int
    end_ms: int
    before: float
    after: float
    events: tuple[Event, ...]

    def __post_init__(self) -> None:
        self.gainer = gainer = Side.BLUE if self.after >= self.before else Side.RED
        self.size = abs(self.after - self.before)
        kill = Kind.KILL
        self.kills = [event for event in self.events if event.kind == kill]
        self.taken = [e for e in self.events if e.kind != kill and e.side == gainer]  # objectives
        won = [event.side for event in self.kills].count(gainer)
        self.score = won, len(self.kills) - won  # the gaining side's first
        self.took_part = bool(self.taken or won)

    @property
    def ms(self) -> int:
        return self.events[0].ms

    @property
    def shutdown(self) -> Event | None:
        """The gaining side's richest kill, if its bounty is worth a mention."""
        rich = [k for k in self.kills if k.side == self.gainer and k.shutdown >= NOTABLE_SHUTDOWN]
        return max(rich, key=lambda kill: kill.shutdown, default=None)

    @property
    def earned(self) -> bool:
        """Whether the events explain the swing. If not, it is only the drift of farming."""
        won, lost = self.score
        return bool(self.taken or won > lost or self.shutdown)


@dataclass(frozen=True, eq=False)
class Curve:
    ms: Array
    blue: Array
    plays: list[Play]  # in time order, never overlapping

    @cached_property
    def _times(self) -> list[int]:
        return self.ms.tolist()

    def index(self, ms: int) -> int:
        return bisect_left(self._times, ms)

    def at(self, ms: int) -> float:
        return self.blue.item(self.index(ms))

    def jump(self, event: Event) -> float:
        """Gives what the side that made a takedown gained at that instant."""
        change = self.at(event.ms) - self.at(event.ms - 1)
        return change if event.side == Side.BLUE else -change

    def explained(self, play: Play) -> float:
        """Gives what the gaining side's own takedowns added, each at its instant."""
        return sum(self.jump(event) for event in play.events if event.side == play.gainer)

    def is_drift(self, play: Play) -> bool:
        """Says whether a play not won on kills owes most of its swing to what ran meanwhile."""
        won, lost = play.score
        return won <= lost and play.size >= _WORTH_TELLING and 2 * self.explained(play) < play.size

    def outline(self, plays: Iterable[Play] = ()) -> Array:
        """Marks the points worth drawing: the to and fro inside a fight is only clutter."""
        ends = [self.ms[-1], *(ms for play in plays for ms in (play.start_ms, play.end_ms))]
        return (self.ms % STEP_MS == 0) | np.isin(self.ms, ends)


def curve_of(
    timeline: Timeline, estimator: Estimator | AramEstimator, most_kills: float = inf
) -> Curve:
    """Works out the curve and its plays. Fights are not joined past `most_kills`."""
    takedowns = [event for event in timeline.takedowns if event.ms > 0]
    groups = sequences(takedowns)
    limits = [*(events[0].ms - 1 for events in groups[1:]), timeline.end_ms]
    ends = [min(g[-1].ms + AFTERMATH_MS, limit) for g, limit in zip(groups, limits, strict=False)]
    edges = [ms for event in takedowns for ms in (event.ms - 1, event.ms)] + ends
    grid = np.arange(0, timeline.end_ms, STEP_MS)
    ms = np.unique(np.concatenate([grid, timeline.frame_ms, np.array(edges, int)]))
    blue = estimator.curve(timeline, ms)
    points = list(zip(ms.tolist(), blue.tolist(), strict=True))
    plays = [play for each in zip(groups, ends, strict=True) for play in _split(points, *each)]
    return Curve(ms, blue, _joined(plays, most_kills))


def _split(points: list[Point], events: list[Event], end_ms: int) -> Iterator[Play]:
    """Cuts a sequence wherever the curve turns: a siege and its defence must not cancel out."""
    during = points[bisect(points, (events[0].ms - 1,)) : bisect(points, (end_ms + 1,))]
    chances = dict(during)
    for since, until in pairwise([during[0][0], *_turns(during), end_ms]):
        if held := tuple(event for event in events if since < event.ms <= until):
            start = held[0].ms - 1
            yield Play(start, until, chances[start], chances[until], held)


def _turns(points: list[Point]) -> Iterator[int]:
    """Yields the time of each peak or trough that has a big move on both sides."""
    low = high = points[0]
    direction = 0
    for point in points:
        low, high = point if point[1] < low[1] else low, point if point[1] > high[1] else high
        if direction <= 0 and point[1] - low[1] >= _TURN:
            if direction:
                yield low[0]
            direction, high = 1, point
        elif direction >= 0 and high[1] - point[1] >= _TURN:
            if direction:
                yield high[0]
            direction, low = -1, point


def _joined(plays: list[Play], most_kills: float) -> list[Play]:
    """Joins a side's consecutive plays, the weightiest pair first, so that a limit cuts no core."""
    pulls = [_pull(*pair, most_kills) for pair in pairwise(plays)]
    while any(pulls):
        n = pulls.index(max(pulls))
        first, second = plays[n : n + 2]
        events = first.events + second.events
        plays[n : n + 2] = [Play(first.start_ms, second.end_ms, first.before, second.after, events)]
        near = max(n - 1, 0)
        pulls[near : n + 2] = [_pull(*pair, most_kills) for pair in pairwise(plays[near : n + 2])]
    return plays


def _pull(first: Play, second: Play, most_kills: float) -> float:
    if second.kills and len(first.kills) + len(second.kills) > most_kills:
        return 0
    return first.size + second.size if _belong_together(first, second) else 0


def _belong_together(first: Play, second: Play) -> bool:
    side, pause = first.gainer, second.start_ms - first.events[-1].ms
    if pause > AFTERMATH_MS or not first.took_part:
        return False
    # An edge fades as the dead return, even while the side that has it goes on taking things.
    fading = not second.took_part and second.size < min(_TURN, first.size / 2)
    if second.gainer is not side and not fading:
        return False
    length, kills = second.events[-1].ms - first.start_ms, [kill.side for kill in second.kills]
    if kills in ([], [side]) and any(e.side == side and e.kind != Kind.KILL for e in second.events):
        return length <= _LONGEST_WITH_SPOILS_MS
    sizes = first.size, second.size
    if min(sizes) >= _WORTH_TELLING and sum(sizes) >= 2 * _TURN:
        return length <= _LONGEST_PUSH_MS
    return pause < _JOINED_WITHIN_MS and length <= _LONGEST_JOINED_MS


def credit_in(curve: Curve, play: Play) -> dict[int, float]:
    """Shares a play's swing among the gaining side's takedowns, by how far each moved the curve."""
    credit: dict[int, float] = defaultdict(float)
    jumps = [(e, abs(curve.jump(e))) for e in play.events if e.side == play.gainer and e.takers]
    total = sum(jump for _, jump in jumps)
    for event, jump in jumps if total else ():
        shares = {slot: _LAST_HIT_SHARES if slot == event.actor else 1 for slot in event.takers}
        for slot, share in shares.items():
            credit[slot] += play.size * jump / total * share / sum(shares.values())
    return credit


def credit_by_slot(curve: Curve) -> dict[int, float]:
    """Adds up each player's gains. Nobody is charged for a loss."""
    credit: dict[int, float] = defaultdict(float)
    for play in curve.plays:
        for slot, gained in credit_in(curve, play).items():
            credit[slot] += gained
    return dict(credit)
