"""The odds message and its controls. Their ids hold the whole scenario."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

import discord
from discord import ui

from bot.charts.odds import odds_chart
from bot.runtime.worker import compute
from bot.services.odds.scenario import Outlook, Scenario
from bot.text import odds as words
from bot.text.formats import clock_time
from bot.text.story.telling import describe
from cogs.common.controls import chosen, control
from cogs.common.replies import Interaction, Picture, answer, buttons, defer, defer_click
from models.league.sides import Side
from models.story.story import Moment, Story

# Buttons' ids hold these by position.
_NUDGES = ("gold", "kills", "towers", "dragons", "baron", "elder")  # two pairs fill a row
_GIVEN = (*_NUDGES[:4], "inhibitors", "levels", "grubs", "baron", "elder", "soul", "herald")


async def show_odds(interaction: Interaction, scenario: Scenario) -> None:
    outlook = await interaction.client.app.scenarios.outlook(scenario)
    odds, unnudged, _ = outlook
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


@control("whatif")
async def what_if(interaction: Interaction, match_id: str, side: str) -> None:
    await defer(interaction, private=True)
    ms = int(chosen(interaction)[0])
    await show_odds(interaction, Scenario(ms, Side(int(side)), match_id=match_id))


def what_if_menu(story: Story, moments: list[Moment]) -> ui.Select[ui.View]:
    options = [
        discord.SelectOption(
            label=f"{number} · {clock_time(moment.ms)}",
            description=describe(story, moment)[:100],
            value=str(moment.play.end_ms),
        )
        for number, moment in enumerate(moments, 1)
    ]
    return what_if.menu(words.WHAT_IF, options, story.game.match_id, story.side.value)


def _state_of(scenario: Scenario) -> tuple[object, ...]:
    given, steps = _packed(scenario.given, _GIVEN), _packed(scenario.steps, _NUDGES)
    return scenario.ms, scenario.side.value, scenario.match_id, given, steps


def _scenario_of(ms: str, side: str, match_id: str, given: str, steps: str) -> Scenario:
    leads, nudges = _unpacked(given, _GIVEN), _unpacked(steps, _NUDGES)
    return Scenario(int(ms), Side(int(side)), leads, match_id or None, nudges)


def _packed(numbers: Mapping[str, int], names: Iterable[str]) -> str:
    return ",".join(str(numbers.get(name, "")) for name in names).rstrip(",")


def _unpacked(text: str, names: Iterable[str]) -> dict[str, int]:
    return {name: int(cell) for name, cell in zip(names, text.split(","), strict=False) if cell}
