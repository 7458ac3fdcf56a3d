"""`riftstory refit` and `riftstory restore`."""

import time
from functools import partial

import click

from bot.cli.output import Output, with_output
from bot.cli.progress import progress
from bot.files.problem import Problem
from bot.runtime.settings import load_settings
from bot.services.models import ModelShelf
from bot.services.refitting import Refitter
from bot.text.reasons import with_sentences
from bot.text.refits import FITTING, RESTORED_LINE, outcome_line
from models.catalogue import RECIPES
from models.errors import ExplainedError

MODEL_NAMES = click.Choice(list(RECIPES), case_sensitive=False)


@click.command()
@click.argument("model", required=False, type=MODEL_NAMES)
@click.option("--from-scratch", is_flag=True)
@with_output
def refit(output: Output, model: str | None, from_scratch: bool) -> None:
    settings = load_settings()
    refitter = Refitter(settings.database_path, ModelShelf(settings.models_dir))
    fit = refitter.refit_from_scratch if from_scratch else refitter.refit
    for name in [model] if model else RECIPES:
        try:
            with progress(FITTING.format(model=name)):
                outcome = fit(name, time.time())
        except ExplainedError as error:
            output.problem(Problem(None, error.reason), reason=error.reason)  # for the nightly job
        else:
            output.answer(partial(with_sentences, outcome), partial(outcome_line, outcome))


@click.command()
@click.argument("model", type=MODEL_NAMES)
def restore(model: str) -> None:
    settings = load_settings()
    games = Refitter(settings.database_path, ModelShelf(settings.models_dir)).restore(model)
    click.echo(RESTORED_LINE.format(model=model, games=games))
