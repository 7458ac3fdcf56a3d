"""Who stopped playing, and when."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from models.league.sides import PLAYERS, Side, slots_of
from models.records.game import Game
from models.records.timeline import Stat

_LEAST_IF_MARKED_MS = 80_000
_LEAST_UNCONFIRMED_MS = 240_000  # for a record that has none of Riot's marks to go by
_LONGEST_DEATH_MS = 150_000
_LONG_MS = 300_000


class Leaver(NamedTuple):
    """Times are those of frames, so they are right to about a minute."""

    slot: int
    left_ms: int
    back_ms: int | None

    @property
    def side(self) -> Side:
        return Side.of_slot(self.slot)

    @property
    def shaped_the_game(self) -> bool:
        return self.back_ms is None or self.back_ms - self.left_ms >= _LONG_MS


def leavers_of(game: Game) -> list[Leaver]:
    """Finds those whom Riot marks and the timeline bears out: Riot also marks some who played."""
    unconfirmed = game.is_outdated or not game.players
    suspects = range(PLAYERS) if unconfirmed else game.marked_away
    if game.timeline is None or not suspects:
        return []
    least_ms = _LEAST_UNCONFIRMED_MS if unconfirmed else _LEAST_IF_MARKED_MS
    ms, changed = game.timeline.frame_ms, np.diff(game.timeline.frames, axis=0) != 0
    found = (_absence(slot, ms, changed[:, slot], least_ms) for slot in suspects)
    return sorted(filter(None, found), key=lambda leaver: leaver.left_ms)


def may_have_left(game: Game, leavers: Iterable[Leaver] | None = None) -> set[int]:
    """Gives the slots that are never named or graded. Pass the `leavers` if they are at hand.

    Riot's mark is enough where a timeline shows nobody, though not to say that they left.
    """
    if game.players and not game.is_five_a_side:
        return set()
    seen = {leaver.slot for leaver in (leavers_of(game) if leavers is None else leavers)}
    explained = {slot for each in seen for slot in slots_of(Side.of_slot(each))}
    return seen | (game.marked_away - explained)


def _absence(
    slot: int, ms: NDArray[np.int32], changed: NDArray[np.bool_], least_ms: int
) -> Leaver | None:
    """Finds the longest time with no farm or damage, at least half of it with no experience."""
    idle = ~(changed[:, Stat.CREEPS] | changed[:, Stat.DAMAGE])
    moved = changed[:, Stat.X] | changed[:, Stat.Y]
    idle[0] &= not moved[0]  # the first minute asks only for a walk
    stalled_ms = np.diff(ms) * ~changed[:, Stat.XP]
    absences = []
    for is_idle, run in groupby(range(len(idle)), idle.__getitem__):
        frames = list(run)
        left, back = int(ms[frames[0]]), int(ms[frames[-1] + 1])
        # A long death and the walk back can take two minutes, but never without moving.
        gone = back == ms[-1] or back - left > _LONGEST_DEATH_MS or not moved[frames].all()
        if is_idle and gone and least_ms <= back - left <= 2 * stalled_ms[frames].sum() + 1000:
            absences.append((back - left, left, back))
    if not absences:
        return None
    _, left, back = max(absences)
    return Leaver(slot, left, None if back == ms[-1] else back)
