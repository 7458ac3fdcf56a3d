"""/model: a model's report card, a page at a time."""

import discord
from discord import app_commands

from bot.charts.report import report_chart
from bot.runtime.worker import compute
from bot.text import report as text
from bot.text.report import FIRST_PAGE, Report
from bot.text.tables import table_lines
from cogs.common.controls import control
from cogs.common.replies import Interaction, Picture, answer, buttons, defer, defer_click
from models.catalogue import RECIPES

_MOST_DESCRIPTION = 4096
_PHONE_WIDTH = 33  # characters of a code block in an embed


@app_commands.command()
@app_commands.choices(name=[app_commands.Choice(name=name, value=name) for name in RECIPES])
async def model(interaction: Interaction, name: str = "winchance") -> None:
    await defer(interaction)
    await _show(interaction, name, FIRST_PAGE)


async def _show(interaction: Interaction, name: str, page: str) -> None:
    report = Report(name, await interaction.client.app.models.current(name))
    picture = None
    if page == FIRST_PAGE:
        picture = Picture(await compute(report_chart, report.model.card), text.CHART_ALT_TEXT)
    pages = [title for title, tables in report.pages.items() if tables]
    view = buttons(
        *(turn_page.button(title, name, title, disabled=title == page) for title in pages)
    )
    await answer(interaction, _embed(report, page), picture, view)


def _embed(report: Report, page: str) -> discord.Embed:
    blocks = [
        "\n".join(
            [f"**{table.title}**", "```", *table_lines(table, _PHONE_WIDTH), f"```{table.note}"]
        )
        for table in report.pages[page]
    ]
    if page == FIRST_PAGE:
        spots = "\n".join([f"**{text.BLIND_SPOTS_TITLE}**", *report.blind_spots])
        blocks = [" ".join(report.summary), *blocks, spots]
    while len(description := "\n\n".join(blocks)) > _MOST_DESCRIPTION:
        blocks[-2:] = [text.REST_IN_TERMINAL.format(name=report.name)]
    return discord.Embed(title=report.title, description=description)


@control("model")
async def turn_page(interaction: Interaction, name: str, page: str) -> None:
    await defer_click(interaction)
    await _show(interaction, name, page)
