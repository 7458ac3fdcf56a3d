"""Modes that open on the Rift's map with its 500 gold, told apart by a timeline alone."""

import numpy as np

from models.records.timeline import Kind, Stat, Timeline

_MINUTE_MS = 60_000
_OPENING = slice(2, 11)  # the frames from when everyone has passive gold, to 10:00
_FEWEST_FRAMES = 4
# Passive gold is 122 a minute on the Rift, and 360 in URF.
_MOST_LEAST_INCOME = 280

# Swiftplay came in this season, and starts on more gold from the next. Its signs are held against
# no other season, whose Rift may have other timings.
_SWIFTPLAY_SEASON = 15
_MOST_XP_AT_TEN = 4_250  # a player's, on average
_RIFT_SPAWN_MINUTES = {Kind.HERALD: 14, Kind.ATAKHAN: 20, Kind.BARON: 20}


def is_lookalike(timeline: Timeline, season: int) -> bool:
    """Says whether its gold, experience or monsters come faster than the Rift allows."""
    return _pays_like_urf(timeline) or (season == _SWIFTPLAY_SEASON and _is_swift(timeline))


def _pays_like_urf(timeline: Timeline) -> bool:
    """Goes by the leanest minute that anybody had, which is little more than passive gold."""
    ms, gold = timeline.frame_ms[:-1][_OPENING], timeline.frames[:-1][_OPENING, :, Stat.GOLD]
    if len(ms) < _FEWEST_FRAMES:
        return False
    least = np.diff(gold, axis=0).min(axis=1)
    return bool((least > np.diff(ms) / _MINUTE_MS * _MOST_LEAST_INCOME).all())


def _is_swift(timeline: Timeline) -> bool:
    by_ten = timeline.frames[timeline.frame_ms < 10.1 * _MINUTE_MS]
    events = timeline.events
    return bool(by_ten[-1, :, Stat.XP].mean() > _MOST_XP_AT_TEN) or any(
        (events["ms"][events["kind"] == kind] < minutes * _MINUTE_MS).any()
        for kind, minutes in _RIFT_SPAWN_MINUTES.items()
    )
