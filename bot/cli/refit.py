"""`riftstory refit` and `riftstory restore`."""

import time

import click

from bot.cli.output import Output, with_output
from bot.cli.progress import progress
from bot.files.problem import Problem
from bot.runtime.settings import load_settings
from bot.services.models import ModelShelf
from bot.services.refitting import Refitter
from bot.store.refits import RefitOutcome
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
            with progress(f"Fitting {name}…"):
                outcome = fit(name, time.time())
        except ExplainedError as error:
            output.problem(Problem(None, error.reason))
        else:
            _print(output, outcome)


@click.command()
@click.argument("model", type=MODEL_NAMES)
def restore(model: str) -> None:
    settings = load_settings()
    shelf = ModelShelf(settings.models_dir)
    Refitter(settings.database_path, shelf).restore(model)
    click.echo(f"{model}: back to the weights fitted on {shelf.load(model).card.games:,} games.")


def _print(output: Output, outcome: RefitOutcome) -> None:
    text = f"{outcome.model}: {'replaced' if outcome.promoted else 'kept'}; {outcome.why}."
    if outcome.withheld:
        text += f" It is withheld: on fresh games {outcome.withheld}."
    output.answer(lambda: outcome, lambda: text)
