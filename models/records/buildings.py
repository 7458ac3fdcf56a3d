"""Who took a building or plate, in a timeline that names the wrong owner."""

import numpy as np

from models.league.sides import TEAM_SIZE
from models.records.timeline import NOBODY, Kind, Timeline

_BUILDINGS = [Kind.TOWER, Kind.INHIBITOR, Kind.OTHER_BUILDING]
_RIVER = 14_700  # x + y, which is less at each of blue's buildings and more at each of red's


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
    for kinds in (_BUILDINGS, [Kind.PLATE]):
        alike = np.isin(events["kind"], kinds)
        if contradicted[alike].any():
            events["side"][alike] = np.where(has_killer, red_killer, by_place)[alike]
    return Timeline(timeline.frame_ms, timeline.frames, events)
