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
from bot.store.season import shown_at
from bot.text.odds import USAGE, for_terminal
from models.league.patch import UNKNOWN_PATCH, parse_patch
from models.records.table_rows import LEADS
from models.winchance.odds import Odds, described, odds_of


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
    settings = load_settings()
    weights = (await ModelShelf(settings.models_dir).usable("winchance")).weights
    if table:
        answers = from_tables(table, lambda rows: table_odds(rows, weights), output.remark)
        await output.table(answers, _row_text)
    elif minute is not None:
        given = {lead: parse_lead(text) for lead, text in leads.items() if text is not None}
        at, on_patch = parse_minute(minute), parse_patch(patch) if patch else UNKNOWN_PATCH
        shown = await shown_at(settings.database_path, on_patch)
        state = described(weights, at, given, on_patch, shown)
        _print_odds(output, odds_of(weights, state, given, at, on_patch))


def _print_odds(output: Output, found: Odds) -> None:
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
