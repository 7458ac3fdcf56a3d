"""`riftstory weights export` and `riftstory weights import`."""

import time
from functools import partial
from pathlib import Path

import click

from bot.cli.models import open_refitter
from bot.cli.output import Output, with_output
from bot.cli.progress import progress
from bot.services.sharing import export_weights, import_weights
from bot.text import refits as words
from bot.text.reasons import with_sentences
from bot.text.report import is_reportable


@click.command()
@click.argument("action", type=click.Choice(["export", "import"]))
@click.argument("file", type=click.Path(path_type=Path))
@with_output
def weights(output: Output, action: str, file: Path) -> None:
    refitter = open_refitter()
    if action == "export":
        models, done = export_weights(refitter.shelf, file), words.EXPORTED
    else:
        with progress(words.CHECKING):
            models = import_weights(refitter, file, time.time(), is_reportable)
        done = words.IMPORTED
    for model in models:
        output.answer(partial(with_sentences, model), partial(words.carried_line, model, done))
