"""The odds message and its controls. Their ids hold the whole scenario."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Self

import discord
from discord import ui

from bot.charts.odds import odds_chart
from bot.services.odds.scenario import Outlook, Scenario, outlook_of
from bot.services.story.story import Moment, Story
from bot.wording import clock_time, percent, signed
from bot.worker import compute
from cogs.common.replies import Interaction, Picture, answer, answering, buttons, defer, defer_click
from models.records.sides import Side
from models.winchance.leads import LEAD_FACTS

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
    if any(term.assumed and term.z for term in odds.terms):
        lines.append("Leads marked \\~ were not given, so they are what is typical for the rest.")
    return discord.Embed(
        title=f"{percent(odds.chance)} to win at {clock_time(scenario.ms)}, as {odds.side.label}",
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
            NudgeButton(number, target or scenario, label, disabled=target is None)
            for number, (label, target) in enumerate(nudges)
        )
    )


class NudgeButton(
    ui.DynamicItem[ui.Button[ui.View]],
    template=r"odds:(\d+):(\d+):([01]):(\w*):([-\d,]*):([-\d,]*)",
):
    def __init__(self, number: int, scenario: Scenario, label: str, disabled: bool) -> None:
        custom_id = (
            f"odds:{number}:{scenario.ms}:{scenario.side:d}:{scenario.match_id or ''}"
            f":{_packed(scenario.given, LEAD_FACTS)}:{_packed(scenario.steps, _NUDGES)}"
        )
        row = min(number // 4, 2)
        super().__init__(ui.Button(label=label, custom_id=custom_id, disabled=disabled), row=row)
        self.scenario = scenario

    @classmethod
    async def from_custom_id(cls, _: Any, item: Any, found: re.Match[str], /) -> Self:
        number, ms, side, match_id, given, steps = found.groups()
        scenario = Scenario(
            int(ms),
            Side(int(side)),
            _unpacked(given, LEAD_FACTS),
            match_id or None,
            _unpacked(steps, _NUDGES),
        )
        return cls(int(number), scenario, item.label, item.disabled)

    async def callback(self, interaction: Interaction) -> None:  # type: ignore[override]
        async with answering(interaction):
            await defer_click(interaction)
            await show_odds(interaction, self.scenario)


class WhatIfMenu(ui.DynamicItem[ui.Select[ui.View]], template=r"whatif:(\w+):([01])"):
    @classmethod
    def of(cls, story: Story, moments: list[Moment]) -> Self:
        options = [
            discord.SelectOption(
                label=f"{number} · {moment.clock}",
                description=moment.text[:100],
                value=str(moment.play.end_ms),
            )
            for number, moment in enumerate(moments, 1)
        ]
        custom_id = f"whatif:{story.game.match_id}:{story.side:d}"
        return cls(ui.Select(custom_id=custom_id, placeholder="What if…?", options=options))

    @classmethod
    async def from_custom_id(cls, _: Any, item: Any, __: re.Match[str], /) -> Self:
        return cls(item)

    async def callback(self, interaction: Interaction) -> None:  # type: ignore[override]
        async with answering(interaction):
            _, match_id, side = self.custom_id.split(":")
            await defer(interaction, private=True)
            ms = int(self.item.values[0])
            await show_odds(interaction, Scenario(ms, Side(int(side)), match_id=match_id))


def _packed(numbers: Mapping[str, int], names: Iterable[str]) -> str:
    return ",".join(str(numbers.get(name, "")) for name in names).rstrip(",")


def _unpacked(text: str, names: Iterable[str]) -> dict[str, int]:
    return {name: int(cell) for name, cell in zip(names, text.split(","), strict=False) if cell}
