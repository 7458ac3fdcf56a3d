"""Which of a game's plays its story tells."""

from collections.abc import Iterable

import numpy as np

from models.league.sides import Side
from models.story.plays import AFTERMATH_MS, Curve, Play

DECISIVE = 3
COMEBACKS_FROM_MS = 10 * 60_000  # before this, being behind is only a bad start

_BEHIND, _AHEAD = 0.4, 0.6
_CLIFF, _CLIFF_MS = 0.25, 45_000
_LEAST_EXPLAINED = 0.35
_UNEARNED_SHARE = 0.5


def chosen(curve: Curve, winner: Side, count: int = DECISIVE) -> list[Play]:
    """Gives the decisive plays and then the weightiest of the rest, all in time order."""
    weights = _weights(curve)
    ranked = sorted((p for p in curve.plays if p.took_part), key=lambda p: -weights[p.start_ms])
    best = _decider(curve, winner) or next((p for p in ranked if p.gainer is winner), None)
    needed = [best] if best else []
    decisive = max(
        _ending_ahead(needed, ranked, winner),
        key=lambda plays: (len(plays), sum(weights[play.start_ms] for play in plays)),
        default=_filled(needed, ranked),
    )
    return sorted(_filled(decisive, ranked, count), key=lambda play: play.start_ms)


def _weights(curve: Curve) -> dict[int, float]:
    """Gives each play's claim to be told, by its start: its size, or that of a cliff in it.

    A cliff that was soon given back counts for no more than twice what is left of it.
    A swing that its events do not explain is the drift of farming, and is marked down.
    """
    since = curve.ms.searchsorted(curve.ms - _CLIFF_MS)
    windows = np.column_stack([since, np.arange(len(since))]).ravel()
    steepest = (
        (curve.blue - np.minimum.reduceat(curve.blue, windows)[::2]).tolist(),
        (np.maximum.reduceat(curve.blue, windows)[::2] - curve.blue).tolist(),
    )
    weights = {}
    for play in curve.plays:
        cliff = max(
            steepest[play.gainer][curve.index(play.start_ms) : curve.index(play.end_ms) + 1]
        )
        size = max(play.size, min(cliff, 2 * play.size) if cliff >= _CLIFF else 0)
        earned = play.earned and curve.explained(play) >= _LEAST_EXPLAINED * play.size
        weights[play.start_ms] = size * (1 if earned else _UNEARNED_SHARE)
    return weights


def _decider(curve: Curve, winner: Side) -> Play | None:
    """Finds the winner's biggest play on their way from last being behind to being ahead."""
    chances = curve.blue if winner is Side.BLUE else 1 - curve.blue
    behind = curve.ms[(chances < _BEHIND) & (curve.ms >= COMEBACKS_FROM_MS)]
    if not behind.size:
        return None
    since = behind[-1]
    until = curve.ms[(chances >= _AHEAD) & (curve.ms > since)].min(initial=curve.ms[-1])
    on_the_way = [p for p in curve.plays if p.start_ms < until and p.end_ms > since]
    own = [play for play in on_the_way if play.gainer is winner]
    return max(own, key=lambda play: (play.took_part, play.size), default=None)


def _ending_ahead(needed: list[Play], ranked: list[Play], winner: Side) -> Iterable[list[Play]]:
    """Yields the best three to end with each play that leaves the winner ahead."""
    for last in [*needed, *ranked]:
        plays = _filled(needed, [last])
        if winner.chance(last.after) >= 0.5 and max(p.start_ms for p in plays) == last.start_ms:
            yield _filled(plays, (play for play in ranked if play.start_ms < last.start_ms))


def _filled(plays: list[Play], candidates: Iterable[Play], count: int = DECISIVE) -> list[Play]:
    plays = plays.copy()
    for candidate in candidates:
        if len(plays) >= count:
            break
        if not any(_one_push(candidate, play) for play in plays):
            plays.append(candidate)
    return plays


def _one_push(one: Play, other: Play) -> bool:
    pause = max(one.start_ms - other.events[-1].ms, other.start_ms - one.events[-1].ms)
    return one.gainer is other.gainer and pause <= AFTERMATH_MS
