"""/model: a model's report card, a page at a time."""

import re
from typing import Any, Self

import discord
from discord import app_commands, ui

from bot.charts.report import report_chart
from bot.client import Riftstory
from bot.services.reports import Report, report_of, table_lines
from bot.worker import compute
from cogs.common.replies import Interaction, Picture, answer, answering, buttons, defer, defer_click
from models.catalogue import RECIPES

_FIRST_PAGE = "Overall"
_MOST_DESCRIPTION = 4096
_ALT_TEXT = (
    "Three charts: how often a win happened against the chance the model gave, the ROC curve, and "
    "bars for the features that move the model most. The other pages give the same figures."
)


@app_commands.command(description="How good a model is, and what it was fitted on")
@app_commands.describe(name="The win-chance model unless you say")
@app_commands.choices(name=[app_commands.Choice(name=name, value=name) for name in RECIPES])
async def model(interaction: Interaction, name: str = "winchance") -> None:
    await defer(interaction)
    await _show(interaction, name, _FIRST_PAGE)


async def _show(interaction: Interaction, name: str, page: str) -> None:
    report = await compute(report_of, name, await interaction.client.app.models.current(name))
    picture = None
    if page == _FIRST_PAGE:
        picture = Picture(await compute(report_chart, report.card), _ALT_TEXT)
    pages = [title for title, tables in report.pages.items() if tables]
    view = buttons(*(PageButton(name, title, title == page) for title in pages))
    await answer(interaction, _embed(report, page), picture, view)


def _embed(report: Report, page: str) -> discord.Embed:
    blocks = [
        "\n".join([f"**{table.title}**", "```", *table_lines(table), f"```{table.note}"])
        for table in report.pages[page]
    ]
    if page == _FIRST_PAGE:
        spots = "".join(f"\n- {spot}" for spot in report.blind_spots)
        blocks = [" ".join(report.summary), *blocks, f"**What it cannot see**{spots}"]
    while len(description := "\n\n".join(blocks)) > _MOST_DESCRIPTION:
        blocks[-2:] = [f"`riftstory report {report.name}` has the rest."]
    return discord.Embed(title=f"The {report.title} model", description=description)


class PageButton(ui.DynamicItem[ui.Button[ui.View]], template=r"model:(\w+):(.+)"):
    def __init__(self, name: str, page: str, shown: bool = False) -> None:
        super().__init__(ui.Button(label=page, custom_id=f"model:{name}:{page}", disabled=shown))
        self.name = name
        self.page = page

    @classmethod
    async def from_custom_id(cls, _: Any, __: Any, found: re.Match[str], /) -> Self:
        return cls(found[1], found[2])

    async def callback(self, interaction: Interaction) -> None:  # type: ignore[override]
        async with answering(interaction):
            await defer_click(interaction)
            await _show(interaction, self.name, self.page)


async def setup(bot: Riftstory) -> None:
    bot.add_dynamic_items(PageButton)
    bot.tree.add_command(model)
