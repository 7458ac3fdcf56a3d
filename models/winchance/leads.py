"""The leads that people can state: their names, their steps, and how large each can be."""

import math
from typing import NamedTuple

from models.records.patch import Patch
from models.records.timeline import Kind
from models.winchance import rules
from models.winchance.rules import rules_for

_DRAKE_RETURN_MINUTES = 5
_ELDER_AFTER_SOUL_MINUTES = 6


class LeadFacts(NamedTuple):
    label: str
    one_more: str
    step: int = 1


LEAD_FACTS = {
    "gold": LeadFacts("Gold", "1,000 gold", 1000),
    "xp": LeadFacts("Experience", "1,000 experience", 1000),
    "levels": LeadFacts("Levels", "A level"),
    "kills": LeadFacts("Kills", "A kill"),
    "towers": LeadFacts("Towers", "A tower"),
    "inhibitors": LeadFacts("Inhibitors", "An inhibitor"),
    "dragons": LeadFacts("Dragons", "A dragon"),
    "soul": LeadFacts("Dragon soul", "Dragon soul"),
    "elder": LeadFacts("Elder buff", "Elder buff"),
    "baron": LeadFacts("Baron buff", "Baron buff"),
    "grubs": LeadFacts("Voidgrubs", "A Voidgrub"),
    "herald": LeadFacts("Herald", "Herald"),
    "atakhan": LeadFacts("Atakhan", "Atakhan"),
}


def largest_lead(lead: str, minute: float, patch: Patch) -> float:
    """The most that the rules allow by then. For gold and the like, far more than any game has."""
    game_rules = rules_for(patch)

    def since_spawn(monster: Kind) -> float:
        return minute - game_rules.first_minute.get(monster, math.inf)

    drakes = max(0, math.ceil(since_spawn(Kind.DRAKE) / _DRAKE_RETURN_MINUTES))
    since_soul = since_spawn(Kind.DRAKE) - _DRAKE_RETURN_MINUTES * (rules.DRAKES_FOR_SOUL - 1)
    return {
        "gold": 500 + 3000 * minute,
        "xp": 4000 * minute,
        "levels": min(90, 8 * minute),
        "kills": 6 * minute,
        "towers": min(11 + minute // 10, minute // 1),
        "inhibitors": 3 * (minute > 10),
        "dragons": min(drakes, rules.DRAKES_FOR_SOUL),
        "soul": since_soul > 0,
        "elder": since_soul > _ELDER_AFTER_SOUL_MINUTES,
        "baron": since_spawn(Kind.BARON) > 0,
        "grubs": game_rules.most_grubs * (since_spawn(Kind.GRUB) > 0),
        "herald": game_rules.most_heralds * (since_spawn(Kind.HERALD) > 0),
        "atakhan": since_spawn(Kind.ATAKHAN) > 0,
        "cs": 80 * minute,
        "damage": 15_000 * minute,
    }[lead]
