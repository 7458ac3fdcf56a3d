"""The leads that people can state: how large each can be, and what one more of it adds."""

import math
from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from models.errors import ExplainedError
from models.league.patch import Patch
from models.league.sides import TEAM_SIZE
from models.learning.weights import Array
from models.records.riot_timeline import LONGEST_GAME_MINUTES
from models.records.table_rows import LEADS
from models.records.timeline import Kind
from models.winchance import rules
from models.winchance.rules import rules_for
from models.winchance.state import COLUMN, STATE, UNSEEN, certain_soul

_TOWERS, _TOWERS_A_LANE = 11, 3
_DRAKE_RETURN_MINUTES = 5
_ELDER_AFTER_SOUL_MINUTES = 6

# What one more amounts to, of each lead that the model weighs and people can state.
STEPS = {n: 1000 if n in ("gold", "xp") else 1 for n in LEADS if n not in ("cs", "damage")}
WEIGHED = (*STEPS, *UNSEEN)  # everything in a state that the model weighs
WORTH_MINUTES = (10, 20, 30)  # at which the report card says what one more is worth

# For leads that real games take beyond the rules table: the largest by the end of each minute.
Shown = Mapping[str, list[float]]
NOTHING_SHOWN: Shown = {}

_KINDS = {
    "inhibitors": Kind.INHIBITOR,
    "elder": Kind.ELDER,
    "baron": Kind.BARON,
    "grubs": Kind.GRUB,
    "herald": Kind.HERALD,
    "atakhan": Kind.ATAKHAN,
}
_LEVELS_A_MINUTE = 0.5
_PLAIN_BOUNTY = 300
_TOWER_WITH_PLATES_GOLD = 600


@lru_cache(maxsize=1024)
def largest_leads(minute: float, patch: Patch) -> dict[str, float]:
    """Give the most that the rules allow by then. For gold and such, more than any game has."""
    game_rules = rules_for(patch)

    def since_spawn(monster: Kind) -> float:
        return minute - game_rules.first_minute.get(monster, math.inf)

    drakes = max(0, math.ceil(since_spawn(Kind.DRAKE) / _DRAKE_RETURN_MINUTES))
    since_soul = since_spawn(Kind.DRAKE) - _DRAKE_RETURN_MINUTES * (rules.DRAKES_FOR_SOUL - 1)
    baron, elder = since_spawn(Kind.BARON) > 0, since_soul > _ELDER_AFTER_SOUL_MINUTES
    return {
        "gold": 500 + 3000 * minute,
        "xp": 4000 * minute,
        "levels": min(90, 8 * minute),
        "kills": 6 * minute,
        "towers": min(_TOWERS + minute // 10, minute),
        "inhibitors": 3 * (minute > 10),
        "dragons": min(drakes, rules.DRAKES_FOR_SOUL),
        "soul": since_soul > 0,
        "elder": elder,
        "baron": baron,
        "grubs": game_rules.most_grubs * (since_spawn(Kind.GRUB) > 0),
        "herald": game_rules.most_heralds * (since_spawn(Kind.HERALD) > 0),
        "atakhan": since_spawn(Kind.ATAKHAN) > 0,
        "cs": 80 * minute,
        "damage": 15_000 * minute,
        "dead": TEAM_SIZE,
    }


def state_limits(minute: float, patch: Patch, shown: Shown = NOTHING_SHOWN) -> Array:
    """Give `possible_leads` in the order of STATE."""
    largest = possible_leads(minute, patch, shown)
    return np.array([largest.get(name, np.inf) for name in STATE], float)


def possible_leads(minute: float, patch: Patch, shown: Shown) -> dict[str, float]:
    """Give `largest_leads`, loosened to what real games show."""
    largest = largest_leads(minute, patch)
    largest = largest | {
        lead: max(largest[lead], peaks[min(int(minute), len(peaks) - 1)])
        for lead, peaks in shown.items()
    }
    return largest | {f"{buff}_holders": TEAM_SIZE * largest[buff] for buff in ("baron", "elder")}


def require_possible(
    minute: float, leads: Mapping[str, float], patch: Patch, shown: Shown = NOTHING_SHOWN
) -> None:
    """Refuse leads that neither the rules nor real games allow by then, alone or together."""
    largest, ms = possible_leads(minute, patch, shown), minute * 60_000
    largest["dragons"] += largest["elder"] * _elders_by(minute)  # many count Elders as dragons
    for lead, value in leads.items():
        if (size := abs(value)) <= (most := largest[lead]):
            continue
        if most:
            raise ExplainedError("lead_too_large", lead=lead, size=size, ms=ms, most=most)
        for first in range(LONGEST_GAME_MINUTES):
            if possible_leads(first + 0.5, patch, shown)[lead]:
                raise ExplainedError("lead_too_early", lead=lead, ms=ms, first=first)
        raise ExplainedError("lead_not_in_season", lead=lead)
    soul, dragons = leads.get("soul"), leads.get("dragons")
    if soul is not None and dragons is not None:
        if soul and soul * dragons <= 0:
            raise ExplainedError("soul_without_drakes")
        if not soul and abs(dragons) >= rules.DRAKES_FOR_SOUL:
            raise ExplainedError("drakes_without_soul")
    if (inhibitors := leads.get("inhibitors")) and "towers" in leads:
        towers = leads["towers"] * math.copysign(1, inhibitors)
        if towers < _TOWERS_A_LANE * abs(inhibitors) - _TOWERS:
            raise ExplainedError("inhibitors_without_towers")


def _elders_by(minute: float) -> int:
    soul_minute = _DRAKE_RETURN_MINUTES * rules.DRAKES_FOR_SOUL
    return max(1, int((minute - soul_minute) // _ELDER_AFTER_SOUL_MINUTES))


def one_more(lead: str, minute: float, patch: Patch) -> Array:
    """Give the change in STATE when blue takes one step of a lead, with what taking it pays."""
    change = np.zeros(len(STATE))
    if lead in _KINDS:
        change[[COLUMN["gold"], COLUMN["xp"]]] = rules.rules_for(patch).rewards[_KINDS[lead]]
    extras: dict[str, dict[str, float]] = {
        "kills": {
            "gold": _PLAIN_BOUNTY * rules.ASSISTED_BOUNTY,
            "xp": float(rules.kill_xp(np.array(minute * 60_000))),
        },
        "dead": {"respawn": _usual_death_seconds(minute, patch)},
        "towers": {"gold": _TOWER_WITH_PLATES_GOLD},
        "inhibitors": {"inhibitor_minutes": rules.INHIBITOR_RETURN_MS / 60_000},
        "soul": {"dragons": 1},
        "elder": {"elder_holders": TEAM_SIZE},
        "baron": {"baron_holders": TEAM_SIZE},
    }
    for name, amount in {lead: STEPS.get(lead, 1), **extras.get(lead, {})}.items():
        change[COLUMN[name]] += amount
    change[COLUMN["momentum"]] = change[COLUMN["gold"]]
    return change


def _usual_death_seconds(minute: float, patch: Patch) -> float:
    level = np.array(1 + round(_LEVELS_A_MINUTE * minute))
    return float(rules_for(patch).death_ms(level, np.array(minute * 60_000))) / 1000


def with_more(
    state: Array,
    steps: Mapping[str, int],
    minute: float,
    patch: Patch,
    shown: Shown = NOTHING_SHOWN,
) -> Array:
    """Give the state after some steps of each lead, negative ones being the other side's."""
    before = np.abs(state)
    state = state + sum(count * one_more(lead, minute, patch) for lead, count in steps.items())
    for buff in ("baron", "elder"):
        if steps.get(buff):
            state[COLUMN[buff]] = round(state[COLUMN[buff]])  # a typical value is a fraction
            state[COLUMN[f"{buff}_holders"]] = TEAM_SIZE * state[COLUMN[buff]]
    state[COLUMN["soul"]] = certain_soul(state)
    limits = np.maximum(state_limits(minute, patch, shown), before)
    return state.clip(-limits, limits)
