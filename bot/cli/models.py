"""`riftstory report`, `refit` and `restore`."""

import logging
import time
from functools import partial
from pathlib import Path

import click

from bot.cli.output import Output, with_output
from bot.cli.progress import progress
from bot.files.problem import Problem
from bot.runtime.settings import load_settings
from bot.services.models import ModelShelf
from bot.services.refitting import Refitter
from bot.text.hosting import NOT_FOR_BACKUPS
from bot.text.reasons import with_sentences
from bot.text.refits import FITTING, outcome_line, restored_line
from bot.text.report import BLIND_SPOTS_TITLE, Report
from bot.text.tables import table_lines
from models.catalogue import RECIPES
from models.errors import ExplainedError, Reason, because

log = logging.getLogger(__name__)

MODEL_NAMES = click.Choice(list(RECIPES), case_sensitive=False)


def open_refitter() -> Refitter:
    settings = load_settings()
    return Refitter(settings.database_path, ModelShelf(settings.models_dir))


@click.command()
@click.argument("model", required=False, type=MODEL_NAMES)
@click.option("--png", type=click.Path(file_okay=False, path_type=Path))
@with_output
def report(output: Output, model: str | None, png: Path | None) -> None:
    shelf = ModelShelf(load_settings().models_dir)
    for name in [model] if model else RECIPES:
        _print(output, Report(name, shelf.load(name)), png)


def _print(output: Output, found: Report, png: Path | None) -> None:
    output.answer(found.as_json, lambda: _as_text(found))
    if png:
        from bot.charts.report import report_chart  # Pillow is slow to import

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


@click.command()
@click.argument("model", required=False, type=MODEL_NAMES)
@click.option("--from-scratch", is_flag=True)
@with_output
def refit(output: Output, model: str | None, from_scratch: bool) -> None:
    refitter = open_refitter()
    fit = refitter.refit_from_scratch if from_scratch else refitter.refit
    for name in [model] if model else RECIPES:
        try:
            with progress(FITTING.format(model=name)):
                outcome = fit(name, time.time())
        except ExplainedError as error:
            _refuse(output, error.reason)
        except OSError:
            raise  # the disk would fail the other models too
        except Exception as error:
            log.exception("The %s model could not be refitted", name)
            _refuse(output, because("refit_crashed", model=name, kind=type(error).__name__))
        else:
            output.answer(partial(with_sentences, outcome), partial(outcome_line, outcome))


def _refuse(output: Output, reason: Reason) -> None:
    """Report a failure with its code, which the bot reads when it runs these commands."""
    output.problem(Problem(None, reason), reason=reason)


class _RestoreModel(click.Command):
    """Points whoever came for a backup to the right command."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.BadParameter as error:
            raise click.UsageError(f"{error.format_message()}\n{NOT_FOR_BACKUPS}", ctx) from None


@click.command(cls=_RestoreModel)
@click.argument("model", type=MODEL_NAMES)
@with_output
def restore(output: Output, model: str) -> None:
    try:
        outcome = open_refitter().restore(model, time.time())
    except ExplainedError as error:
        _refuse(output, error.reason)
    else:
        line = partial(restored_line, model, outcome.games, outcome.withheld)
        output.answer(partial(with_sentences, outcome), line)
