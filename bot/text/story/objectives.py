"""Words for the buildings and monsters that one side took in a play."""

from collections import Counter
from collections.abc import Sequence

from bot.text.formats import counted, listed
from models.records.timeline import LANES, TOWER_TIERS, Event, Kind
from models.story.feats import Feats

# By a drake's `Event.target`.
_ELEMENTS = ("", "Infernal", "Mountain", "Ocean", "Cloud", "Hextech", "Chemtech")

# Most notable first.
_MONSTERS = {
    Kind.ELDER: "Elder",
    Kind.BARON: "Baron",
    Kind.ATAKHAN: "Atakhan",
    Kind.HERALD: "Herald",
}


def objective_phrases(events: Sequence[Event], feats: Feats) -> list[str]:
    """Such as ["stole Baron", "took 2 towers and the mid inhibitor"]."""
    stolen = [event for event in events if event in feats.steals and event.kind != Kind.GRUB]
    taken = [event for event in events if event not in stolen]
    groups = {
        "stole": _monsters(stolen, feats.souls),
        "took": _monsters(taken, feats.souls) + _buildings(taken),
    }
    return [f"{verb} {listed(things)}" for verb, things in groups.items() if things]


def _monsters(events: Sequence[Event], souls: set[Event]) -> list[str]:
    kinds = Counter(event.kind for event in events)
    names = [name for kind, name in _MONSTERS.items() if kinds[kind]]
    for drake in (event for event in events if event.kind == Kind.DRAKE):
        element = _ELEMENTS[drake.target]
        if drake in souls:
            names.append(f"{element or 'dragon'} soul")
        else:
            names.append(f"the {element} drake" if element else "a drake")
    others = {Kind.GRUB: "Voidgrub", Kind.OTHER_MONSTER: "epic monster"}
    return names + [counted(kinds[kind], noun) for kind, noun in others.items() if kinds[kind]]


def _buildings(events: Sequence[Event]) -> list[str]:
    towers, inhibitors, others = (
        [event for event in events if event.kind == kind]
        for kind in (Kind.TOWER, Kind.INHIBITOR, Kind.OTHER_BUILDING)
    )
    names = []
    if len(towers) == 1:
        nexus = TOWER_TIERS[towers[0].tier] == "nexus"
        names.append(f"a {'Nexus' if nexus else LANES[towers[0].target]} tower")
    elif towers:
        names.append(counted(len(towers), "tower"))
    if len(inhibitors) == 1:
        names.append(f"the {LANES[inhibitors[0].target]} inhibitor")
    elif inhibitors:
        names.append(counted(len(inhibitors), "inhibitor"))
    return names + [counted(len(others), "structure")] * bool(others)
