"""`riftstory import`."""

from pathlib import Path

import click

from bot.cli.output import Output, with_output
from bot.cli.progress import progress
from bot.runtime.clock import Clock
from bot.runtime.settings import load_settings
from bot.services.importing import Importer, Outcome, Tally
from bot.store.champions import ChampionStore
from bot.store.database import open_database
from bot.store.records import RecordStore


@click.command("import")
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@with_output
async def import_(output: Output, paths: tuple[Path, ...]) -> None:
    async with open_database(load_settings().database_path) as db:
        importer = Importer(RecordStore(db), Clock())
        tally = importer.tally
        with progress("Importing…") as update:
            async for problems in importer.run(paths, await ChampionStore(db).get()):
                for problem in problems:
                    output.problem(problem)
                update(_summary(tally))
    for reason, count in tally.ineligible.most_common():
        click.echo(f"Skipped {count:,}: {reason.partition('. ')[0]}", err=True)
    counts = {outcome.name.lower(): tally.counts[outcome] for outcome in reversed(Outcome)}
    if tally.cut_short:
        counts["cut_short"] = tally.cut_short
    output.answer(lambda: counts, lambda: _summary(tally))


def _summary(tally: Tally) -> str:
    skipped, known, added = (tally.counts[outcome] for outcome in Outcome)
    summary = f"{added:,} added, {known:,} already known, {skipped:,} skipped"
    if not (broken := tally.cut_short):
        return summary
    files = "a file that broke" if broken == 1 else f"{broken:,} files that broke"
    return f"{summary}. The rest of {files} part-way was not read, and is not counted."
