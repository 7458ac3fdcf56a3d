"""`riftstory import`."""

from pathlib import Path

import click

from bot.cli.output import Output, with_output
from bot.cli.progress import progress
from bot.runtime.clock import Clock
from bot.runtime.settings import load_settings
from bot.services.importing import Importer, Outcome
from bot.store.database import open_database
from bot.store.holders import HolderStore
from bot.store.names import ChampionStore
from bot.store.records import RecordStore
from bot.text import importing as words


@click.command("import")
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@with_output
async def import_(output: Output, paths: tuple[Path, ...]) -> None:
    async with open_database(load_settings().database_path) as db:
        importer = Importer(RecordStore(db), HolderStore(db), Clock(), output.remark)
        tally = importer.tally
        with progress(words.OPENING) as update:
            async for problems in importer.run(paths, await ChampionStore(db).get()):
                for problem in problems:
                    output.problem(problem)
                update(words.summary(tally))
    for line in words.skipped_lines(tally):
        click.echo(line, err=True)
    counts = {outcome.name.lower(): tally.counts[outcome] for outcome in reversed(Outcome)}
    if tally.cut_short:
        counts["cut_short"] = tally.cut_short
    output.answer(lambda: counts, lambda: words.summary(tally))
