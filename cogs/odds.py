"""/odds. Its buttons' ids hold the whole scenario."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

import discord
from discord import app_commands, ui

from bot.charts.odds import odds_chart
from bot.parsing.leads import parse_gold, parse_minute
from bot.runtime.worker import compute
from bot.text import odds as words
from cogs.common.asking import SIDE_CHOICES
from cogs.common.controls import control
from cogs.common.replies import Interaction, Picture, answer, buttons, defer, defer_click
from models.league.sides import Side
from models.winchance.scenario import Outlook, Scenario

_LEAD_OF_HOLDER = {"ours": 1, "nobody's": 0, "theirs": -1}  # by the value that Discord sends
_HOLDERS = [
    app_commands.Choice(name=words.HOLDERS[lead], value=value)
    for value, lead in _LEAD_OF_HOLDER.items()
]
# Buttons' ids hold these by position.
_NUDGES = ("gold", "kills", "towers", "dragons", "baron", "elder")  # two pairs fill a row
_STEPS = (*_NUDGES, "dead")
_GIVEN = (*_NUDGES[:4], "inhibitors", "levels", "grubs", "baron", "elder", "soul", "herald")


@app_commands.command()
@app_commands.choices(side=SIDE_CHOICES)
@app_commands.choices(baron=_HOLDERS, elder=_HOLDERS, soul=_HOLDERS, herald=_HOLDERS)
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
    baron: str | None = None,
    elder: str | None = None,
    soul: str | None = None,
    herald: str | None = None,
    side: str = Side.BLUE.name,
) -> None:
    holders = {"baron": baron, "elder": elder, "soul": soul, "herald": herald}
    leads = {
        "gold": None if gold is None else parse_gold(gold),
        "dragons": dragons,
        "kills": kills,
        "towers": towers,
        "inhibitors": inhibitors,
        "levels": levels,
        "grubs": grubs,
    } | {lead: _LEAD_OF_HOLDER[holder] for lead, holder in holders.items() if holder}
    given = {lead: value for lead, value in leads.items() if value is not None}
    ms = 1000 * round(60 * parse_minute(minute))
    scenario = Scenario(ms, Side[side.upper()], given)
    await interaction.client.app.scenarios.require_possible(scenario)
    await defer(interaction)
    await show_odds(interaction, scenario)


async def show_odds(interaction: Interaction, scenario: Scenario) -> None:
    outlook = await interaction.client.app.scenarios.outlook(scenario)
    odds, unnudged = outlook.odds, outlook.unnudged
    picture = Picture(await compute(odds_chart, odds.z, unnudged.z), words.alt_text(odds))
    embed = discord.Embed(
        title=words.title(odds, scenario.ms), description=words.description(odds, unnudged)
    ).set_footer(text=scenario.match_id)
    await answer(interaction, embed, picture, _controls(scenario, outlook))


def _controls(scenario: Scenario, outlook: Outlook) -> ui.View:
    nudges = [
        (label, outlook.nudged(scenario, lead, direction))
        for lead in _NUDGES
        for label, direction in zip(words.NUDGES[lead], (-1, 1), strict=True)
    ]
    is_nudged = any(scenario.steps.values())
    nudges.append((words.RESET, replace(scenario, steps={}) if is_nudged else None))
    return buttons(
        *(
            nudge.button(
                label,
                number,  # two buttons may lead to one scenario, but may not share an id
                *_state_of(target or scenario),
                disabled=target is None,
                row=min(number // 4, 2),
            )
            for number, (label, target) in enumerate(nudges)
        )
    )


@control("odds")
async def nudge(interaction: Interaction, _number: str, *state: str) -> None:
    await defer_click(interaction)
    await show_odds(interaction, _scenario_of(*state))


def odds_button(label: str, scenario: Scenario) -> ui.Button[ui.View]:
    return nudge.button(label, 0, *_state_of(scenario))


def _state_of(scenario: Scenario) -> tuple[object, ...]:
    given, steps = _packed(scenario.given, _GIVEN), _packed(scenario.steps, _STEPS)
    return scenario.ms, scenario.side.value, scenario.match_id, given, steps


def _scenario_of(ms: str, side: str, match_id: str, given: str, steps: str) -> Scenario:
    leads, nudges = _unpacked(given, _GIVEN), _unpacked(steps, _STEPS)
    return Scenario(int(ms), Side(int(side)), leads, match_id or None, nudges)


def _packed(numbers: Mapping[str, int], names: Iterable[str]) -> str:
    return ",".join(str(numbers.get(name, "")) for name in names).rstrip(",")


def _unpacked(text: str, names: Iterable[str]) -> dict[str, int]:
    return {name: int(cell) for name, cell in zip(names, text.split(","), strict=False) if cell}
