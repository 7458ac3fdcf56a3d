"""`riftstory unimport`."""

from functools import partial
from pathlib import Path

import click

from bot.cli.models import open_refitter
from bot.cli.output import Output, with_output
from bot.cli.progress import progress
from bot.runtime.clock import Clock
from bot.runtime.settings import load_settings
from bot.services.unimporting import Fate, Unimporter
from bot.store.database import open_database
from bot.store.holders import HolderStore
from bot.store.names import ChampionStore
from bot.text import importing as words
from bot.text.reasons import with_sentences
from bot.text.refits import outcome_line


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@with_output
async def unimport(output: Output, paths: tuple[Path, ...]) -> None:
    async with open_database(load_settings().database_path) as db:
        unimporter = Unimporter(HolderStore(db), open_refitter(), Clock(), output.remark)
        with progress(words.TAKING_OUT):
            async for problems in unimporter.run(paths, await ChampionStore(db).get()):
                for problem in problems:
                    output.problem(problem)
        with progress(words.JUDGING):
            outcomes = [outcome async for outcome in unimporter.mend_models()]
    for outcome in outcomes:
        output.answer(partial(with_sentences, outcome), partial(outcome_line, outcome))
    counts = unimporter.counts
    named = {fate.name.lower(): counts[fate] for fate in reversed(Fate)}
    output.answer(lambda: named, lambda: words.TAKEN_OUT.format(**named))
