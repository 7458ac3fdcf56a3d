"""Made-up games, damaged as Riot's sometimes are. Each is a copy of the game given."""

from copy import deepcopy

from tests.support.games import events_of

BUILDING, PLATE = "BUILDING_KILL", "TURRET_PLATE_DESTROYED"


def with_positions(made_up, position_by_slot):
    changed = deepcopy(made_up)
    for slot, position in position_by_slot.items():
        changed.match["info"]["participants"][slot]["teamPosition"] = position
    return changed


def without_frames(made_up, start, stop=None):
    """With no `stop`, the timeline is cut off."""
    changed = deepcopy(made_up)
    del changed.timeline["info"]["frames"][start:stop]
    return changed


def with_owners_reversed(made_up, *types):
    changed = deepcopy(made_up)
    for event in events_of(changed, *types):
        event["teamId"] = 300 - event["teamId"]
    return changed
