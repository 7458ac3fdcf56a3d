"""Minutes and leads as people type them, and whether they can be."""

import math
import re
import unicodedata
from collections.abc import Mapping

from bot.text.formats import clock_time
from models.errors import ExplainedError
from models.league.patch import Patch
from models.records.riot_timeline import LONGEST_GAME_MINUTES
from models.winchance.leads import LABELS, largest_leads
from models.winchance.rules import DRAKES_FOR_SOUL

_TOWERS, _TOWERS_A_LANE = 11, 3
_CLOCK = re.compile(r"([0-9]{1,3})(?::([0-5][0-9])|[.,]([0-9]{1,6}))?\s*(?:m|min|mins|minutes?)?")
_LEAD = re.compile(
    r"(?P<sign>[+-]|up|down|ahead|behind|)(?: by)?\s*"
    r"(?:(?P<grouped>[1-9][0-9]{0,2}(?:[,. ][0-9]{3})+)"
    r"|(?P<plain>[0-9]{1,7}(?:[.,][0-9]{1,6})?|[.,][0-9]{1,6})\s*(?P<k>k?))"
    r"\s*(?P<word>ahead|up|behind|down)?"
)


def parse_minute(text: str) -> float:
    found = _CLOCK.fullmatch(_tidy(text))
    if not found or int(found[1]) >= LONGEST_GAME_MINUTES:
        raise ExplainedError(f"“{text[:20]}” is not a time in a game. Write it like 24 or 24:30.")
    return int(found[1]) + int(found[2] or 0) / 60 + float(f"0.{found[3] or 0}")


def parse_lead(text: str) -> float:
    """2500, 2,500, 2.5k, −3k or "3k behind"."""
    found = _LEAD.fullmatch(_tidy(text))
    if not found:
        raise ExplainedError(f"“{text[:20]}” is not a lead. Write it like 2500, 2.5k or -3k.")
    if found["grouped"]:
        size = float(re.sub(r"\D", "", found["grouped"]))
    else:
        size = float(found["plain"].replace(",", ".")) * (1000 if found["k"] else 1)
    return -size if {found["sign"], found["word"]} & {"-", "behind", "down"} else size


def require_possible(minute: float, leads: Mapping[str, float], patch: Patch) -> None:
    largest = largest_leads(minute, patch)
    for lead, value in leads.items():
        if abs(value) <= largest[lead]:
            continue
        name, when = LABELS.get(lead, lead), clock_time(minute * 60_000)
        if not largest_leads(LONGEST_GAME_MINUTES, patch)[lead]:
            raise ExplainedError(f"{name} is not in that season. Leave it out, or name the patch.")
        if not largest[lead]:
            raise ExplainedError(
                f"{name} cannot be had by {when}: not before minute {_earliest(lead, patch)}. "
                "Give a later minute, or leave it out."
            )
        raise ExplainedError(
            f"{name}: a lead of {abs(value):,.10g} is impossible at {when}. "
            f"It can be at most {largest[lead]:,.0f} by then."
        )
    _require_consistent(leads)


def _require_consistent(leads: Mapping[str, float]) -> None:
    soul, dragons = leads.get("soul"), leads.get("dragons")
    if soul is not None and dragons is not None:
        if soul and soul * dragons <= 0:
            raise ExplainedError("Soul comes with a fourth drake, so its side leads in dragons.")
        if not soul and abs(dragons) == DRAKES_FOR_SOUL:
            raise ExplainedError("A side with four drakes has the soul. Leave soul out.")
    inhibitors = leads.get("inhibitors", 0)
    fewest_towers = _TOWERS_A_LANE * abs(inhibitors) - _TOWERS
    if (
        "towers" in leads
        and leads["towers"] * math.copysign(1, inhibitors) < fewest_towers
        and inhibitors
    ):
        raise ExplainedError(
            "Each inhibitor takes three towers, so those two leads cannot both be."
        )


def _earliest(lead: str, patch: Patch) -> int:
    return next(m for m in range(LONGEST_GAME_MINUTES) if largest_leads(m + 1, patch)[lead])


def _tidy(text: str) -> str:
    return (
        unicodedata.normalize("NFKC", text[:40]).strip().lower().replace("−", "-").replace("–", "-")
    )
