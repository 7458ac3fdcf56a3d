"""`riftstory report`."""

from pathlib import Path

import click

from bot.cli.output import Output, with_output
from bot.runtime.settings import load_settings
from bot.services.models import ModelShelf
from bot.text.report import BLIND_SPOTS_TITLE, Report
from bot.text.tables import table_lines
from models.catalogue import RECIPES


@click.command()
@click.argument("model", required=False, type=click.Choice(list(RECIPES), case_sensitive=False))
@click.option("--png", type=click.Path(file_okay=False, path_type=Path))
@with_output
def report(output: Output, model: str | None, png: Path | None) -> None:
    shelf = ModelShelf(load_settings().models_dir)
    for name in [model] if model else RECIPES:
        _print(output, Report(name, shelf.load(name)), png)


def _print(output: Output, found: Report, png: Path | None) -> None:
    output.answer(found.as_json, lambda: _as_text(found))
    if png:
        from bot.charts.report import report_chart  # matplotlib is slow to import

        png.mkdir(parents=True, exist_ok=True)
        (png / f"{found.name}.png").write_bytes(report_chart(found.model.card))


def _as_text(found: Report) -> str:
    blocks = [(found.title, list(map(click.wrap_text, found.summary)))]
    blocks += [
        (table.title, [*table_lines(table), *filter(None, [click.wrap_text(table.note)])])
        for tables in found.pages.values()
        for table in tables
    ]
    blocks.append((BLIND_SPOTS_TITLE, found.blind_spots))
    return "\n".join(
        "\n".join([click.style(title, bold=True), *lines, ""]) for title, lines in blocks
    )
