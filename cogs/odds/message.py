"""The odds message and its controls. Their ids hold the whole scenario."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

import discord
from discord import ui

from bot.charts.odds import odds_chart
from bot.runtime.worker import compute
from bot.services.odds.scenario import Outlook, Scenario, outlook_of
from bot.services.story.story import Moment, Story
from bot.text.formats import clock_time, percent, side_name, signed
from bot.text.markdown import safe
from cogs.common.controls import chosen, control
from cogs.common.replies import Interaction, Picture, answer, buttons, defer, defer_click
from models.league.sides import Side

# Buttons' ids hold these, and the steps of _NUDGES, by position.
_GIVEN = (
    "gold",
    "kills",
    "towers",
    "dragons",
    "inhibitors",
    "levels",
    "grubs",
    "baron",
    "elder",
    "soul",
    "herald",
)
# Labels for a step to them and to us. Two pairs fill a row.
_NUDGES = {
    "gold": ("−1k gold", "+1k gold"),
    "kills": ("− kill", "+ kill"),
    "towers": ("− tower", "+ tower"),
    "dragons": ("− dragon", "+ dragon"),
    "baron": ("Their Baron", "Our Baron"),
    "elder": ("Their Elder", "Our Elder"),
}


async def show_odds(interaction: Interaction, scenario: Scenario) -> None:
    outlook = await outlook_of(interaction.client.app, scenario)
    odds = outlook.odds
    picture = Picture(
        await compute(odds_chart, odds.z, outlook.unnudged.z),
        f"The S-curve of win chance, with a dot at z = {odds.z:+.2f}, {percent(odds.chance)}."
        " It crosses 50% at z = 0.",
    )
    await answer(interaction, _embed(scenario, outlook), picture, _controls(scenario, outlook))


def _embed(scenario: Scenario, outlook: Outlook) -> discord.Embed:
    odds, before = outlook.odds, outlook.unnudged.chance
    lines = []
    if odds is not outlook.unnudged:
        change = signed(100 * (odds.chance - before))
        lines.append(f"**{change}** from {percent(before)}, with the gold your changes would pay.")
    lines += ["```", *odds.working(), "```", "The chance is 1 / (1 + e^−z)."]
    lines += [safe(note, 400) for note in odds.notes()]
    return discord.Embed(
        title=f"{percent(odds.chance)} to win at {clock_time(scenario.ms)}, as {side_name(odds.side)}",  # noqa: E501
        description="\n".join(lines),
    ).set_footer(text=scenario.match_id)


def _controls(scenario: Scenario, outlook: Outlook) -> ui.View:
    nudges = [
        (label, outlook.nudged(scenario, lead, direction))
        for lead, labels in _NUDGES.items()
        for label, direction in zip(labels, (-1, 1), strict=True)
    ]
    nudges.append(("Reset", replace(scenario, steps={}) if any(scenario.steps.values()) else None))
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
            label=f"{number} · {moment.clock}",
            description=moment.text[:100],
            value=str(moment.play.end_ms),
        )
        for number, moment in enumerate(moments, 1)
    ]
    return what_if.menu("What if…?", options, story.game.match_id, story.side.value)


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
