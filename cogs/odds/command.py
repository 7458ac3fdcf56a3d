"""/odds."""

from typing import Final, Literal

from discord import app_commands

from bot.parsing.leads import parse_lead, parse_minute
from bot.services.odds.scenario import Scenario
from cogs.common.replies import Interaction, defer
from cogs.odds.message import show_odds
from models.errors import ExplainedError
from models.league.patch import UNKNOWN_PATCH
from models.league.sides import Side
from models.winchance.leads import require_possible

Holder = Literal["ours", "nobody's", "theirs"]
_DEFAULT_SIDE: Final = "Blue"  # a choice's value, which Discord sends back
_LEAST_GOLD = 30
_LEAD_OF_HOLDER = {"ours": 1, "nobody's": 0, "theirs": -1, None: None}


@app_commands.command()
async def odds(
    interaction: Interaction,
    minute: str,
    gold: str | None = None,
    dragons: int | None = None,
    kills: int | None = None,
    towers: int | None = None,
    inhibitors: int | None = None,
    levels: int | None = None,
    grubs: int | None = None,
    baron: Holder | None = None,
    elder: Holder | None = None,
    soul: Holder | None = None,
    herald: Holder | None = None,
    side: Literal["Blue", "Red"] = _DEFAULT_SIDE,
) -> None:
    holders = {"baron": baron, "elder": elder, "soul": soul, "herald": herald}
    leads = {
        "gold": None if gold is None else _gold(gold),
        "dragons": dragons,
        "kills": kills,
        "towers": towers,
        "inhibitors": inhibitors,
        "levels": levels,
        "grubs": grubs,
    } | {lead: _LEAD_OF_HOLDER[holder] for lead, holder in holders.items()}
    given = {lead: value for lead, value in leads.items() if value is not None}
    ms = 1000 * round(60 * parse_minute(minute))
    require_possible(ms / 60_000, given, UNKNOWN_PATCH)
    await defer(interaction)
    await show_odds(interaction, Scenario(ms, Side[side.upper()], given))


def _gold(text: str) -> int:
    gold = parse_lead(text)
    if 0 < abs(gold) < _LEAST_GOLD:
        raise ExplainedError("tiny_gold_lead", gold=gold)
    return round(gold)
