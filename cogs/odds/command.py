"""/odds."""

from typing import Literal

from discord import app_commands

from bot.parsing.leads import parse_lead, parse_minute, require_possible
from bot.services.odds.scenario import Scenario
from cogs.common.replies import Interaction, defer
from cogs.odds.message import show_odds
from models.errors import ExplainedError
from models.league.patch import UNKNOWN_PATCH
from models.league.sides import Side

Holder = Literal["ours", "nobody's", "theirs"]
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
    side: Literal["Blue", "Red"] = "Blue",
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
        raise ExplainedError(
            f"A lead of {gold:g} gold is next to nothing. For thousands, write {gold:g}k."
        )
    return round(gold)
