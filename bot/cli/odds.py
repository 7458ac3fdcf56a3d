"""`riftstory odds`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from bot.cli.output import Output, with_output
from bot.files.records import from_tables
from bot.parsing.leads import parse_lead, parse_minute
from bot.runtime.settings import load_settings
from bot.services.models import ModelShelf
from bot.services.odds.table import RowOdds, table_odds
from bot.text.odds import USAGE, for_terminal
from models.league.patch import UNKNOWN_PATCH, parse_patch
from models.learning.weights import Weights
from models.records.table_rows import LEADS
from models.winchance.odds import described, odds_of


def _lead_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for lead in reversed(LEADS):
        command = click.option(f"--{lead}", metavar="N")(command)
    return command


@click.command()
@click.option("--minute", metavar="N")
@_lead_options
@click.option("--patch")
@click.option("--from", "table", type=click.Path(path_type=Path))
@with_output
async def odds(
    output: Output, minute: str | None, patch: str | None, table: Path | None, **leads: str | None
) -> None:
    if (table is None) == (minute is None) or (table and (patch or any(leads.values()))):
        raise click.UsageError(USAGE)
    weights = (await ModelShelf(load_settings().models_dir).usable("winchance")).weights
    if table:
        answers = from_tables(table, lambda rows: table_odds(rows, weights), output.remark)
        output.rows(answers, _row_text)
    elif minute is not None:
        given = {lead: parse_lead(text) for lead, text in leads.items() if text is not None}
        _print_state(output, weights, parse_minute(minute), given, patch)


def _print_state(
    output: Output, weights: Weights, minute: float, given: dict[str, float], patch_text: str | None
) -> None:
    patch = parse_patch(patch_text) if patch_text else UNKNOWN_PATCH
    found = odds_of(weights, described(weights, minute, given, patch), given, minute, patch)
    output.answer(
        lambda: {
            "blue": found.chance,
            "z": found.z,
            "terms": {"bias": found.bias} | {term.lead: term.z for term in found.terms},
            "weights": {term.lead: term.weight for term in found.terms},
            "assumed": {term.lead: term.value for term in found.terms if term.assumed},
        },
        lambda: for_terminal(found),
    )


def _row_text(row: RowOdds) -> str:
    return f"{row.match_id or '-'}\t{row.minute:g}\t{row.blue:.1%}"
