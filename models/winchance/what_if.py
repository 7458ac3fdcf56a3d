"""What one more of something adds to a state: the thing itself, and what taking it pays."""

from collections.abc import Mapping

import numpy as np

from models.league.patch import Patch
from models.league.sides import TEAM_SIZE
from models.learning.weights import Array
from models.records.timeline import Kind
from models.winchance import rules
from models.winchance.leads import STEPS, state_limits
from models.winchance.state import COLUMN, STATE, certain_soul

_KINDS = {
    "inhibitors": Kind.INHIBITOR,
    "elder": Kind.ELDER,
    "baron": Kind.BARON,
    "grubs": Kind.GRUB,
    "herald": Kind.HERALD,
    "atakhan": Kind.ATAKHAN,
}
_PLAIN_BOUNTY = 300
_TOWER_WITH_PLATES_GOLD = 600


def one_more(lead: str, minute: float, patch: Patch) -> Array:
    """Give the change in STATE when blue takes one step of a lead."""
    change = np.zeros(len(STATE))
    if lead in _KINDS:
        change[[COLUMN["gold"], COLUMN["xp"]]] = rules.rules_for(patch).rewards[_KINDS[lead]]
    extras: dict[str, dict[str, float]] = {
        "kills": {
            "gold": _PLAIN_BOUNTY * rules.ASSISTED_BOUNTY,
            "xp": float(rules.kill_xp(np.array(minute * 60_000))),
        },
        "towers": {"gold": _TOWER_WITH_PLATES_GOLD},
        "inhibitors": {"inhibitor_minutes": rules.INHIBITOR_RETURN_MS / 60_000},
        "soul": {"dragons": 1},
        "elder": {"elder_holders": TEAM_SIZE},
        "baron": {"baron_holders": TEAM_SIZE},
    }
    for name, amount in {lead: STEPS[lead], **extras.get(lead, {})}.items():
        change[COLUMN[name]] += amount
    change[COLUMN["momentum"]] = change[COLUMN["gold"]]
    return change


def with_more(state: Array, steps: Mapping[str, int], minute: float, patch: Patch) -> Array:
    """Give the state after some steps of each lead, negative ones being the other side's."""
    state = state + sum(count * one_more(lead, minute, patch) for lead, count in steps.items())
    for buff in ("baron", "elder"):
        if steps.get(buff):
            state[COLUMN[buff]] = round(state[COLUMN[buff]])  # a typical value is a fraction
            state[COLUMN[f"{buff}_holders"]] = TEAM_SIZE * state[COLUMN[buff]]
    state[COLUMN["soul"]] = certain_soul(state)
    limits = state_limits(minute, patch)
    return state.clip(-limits, limits)
