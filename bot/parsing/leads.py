"""Minutes and leads as people type them."""

import re
import unicodedata

from models.errors import ExplainedError
from models.records.riot_timeline import LONGEST_GAME_MINUTES

_LEAST_GOLD = 30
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
        raise ExplainedError("not_a_minute", text=text[:20])
    return int(found[1]) + int(found[2] or 0) / 60 + float(f"0.{found[3] or 0}")


def parse_lead(text: str) -> float:
    """Read 2500, 2,500, 2.5k, −3k or "3k behind"."""
    found = _LEAD.fullmatch(_tidy(text))
    if not found:
        raise ExplainedError("not_a_lead", text=text[:20])
    if found["grouped"]:
        size = float(re.sub(r"\D", "", found["grouped"]))
    else:
        size = float(found["plain"].replace(",", ".")) * (1000 if found["k"] else 1)
    return -size if {found["sign"], found["word"]} & {"-", "behind", "down"} else size


def parse_gold(text: str) -> int:
    """Read a gold lead, and refuse one so small that its k must be missing."""
    gold = parse_lead(text)
    if 0 < abs(gold) < _LEAST_GOLD:
        raise ExplainedError("tiny_gold_lead", gold=gold)
    return round(gold)


def _tidy(text: str) -> str:
    return re.sub("[−–]", "-", unicodedata.normalize("NFKC", text[:40]).strip().lower())
