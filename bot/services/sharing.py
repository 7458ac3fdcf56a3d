"""Carries the models in use to another installation."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from bot.files.weights_file import Carried, read_weights, write_weights
from bot.services.models import ModelShelf
from bot.services.refitting import Bench, Refitter
from models.catalogue import RECIPES
from models.errors import ExplainedError, Reason, because
from models.learning.model import Model
from models.learning.refit import Verdict
from models.learning.vetting import why_unsound


def export_weights(shelf: ModelShelf, path: Path) -> list[Carried]:
    """Write every model that is not withheld."""
    models = {name: shelf.load(name) for name in RECIPES}
    if not (passing := {name: m for name, m in models.items() if not m.withheld}):
        raise ExplainedError("all_withheld")
    write_weights(path, passing)
    return [
        Carried(name, m.card.games, m.withheld and because("is_withheld", failure=m.withheld))
        for name, m in models.items()
    ]


def import_weights(
    refitter: Refitter, path: Path, now: float, is_reportable: Callable[[str, Model], bool]
) -> list[Carried]:
    """Put the file's models in use, bar any that ours beats. If one is unsound, none is."""
    shelf, offered, carried, taken = refitter.shelf, read_weights(path), [], {}
    with refitter.holding_refit_lock() as connection:
        for name, read in offered.items():
            bench = Bench(connection, shelf, name, now)
            _refuse_for(name, why_unsound(bench.recipe, read, bench.shipped))
            if not is_reportable(name, read):
                _refuse_for(name, because("weights_unusable"))
            model = _adopted(read, bench.shipped)
            if not (why_not := _why_pass_over(bench, model, shelf.load(name))):
                taken[name] = bench, model
            carried.append(Carried(name, model.card.games, why_not))
        shelf.install_imported({name: model for name, (_, model) in taken.items()})
        for bench, model in taken.values():
            bench.record(Verdict(model, True, because("weights_imported")))
    return carried


def _why_pass_over(bench: Bench, model: Model, current: Model) -> Reason | None:
    """Say why the model in use should stay. One that fails its gate here is refused outright."""
    if model.weights.digest == current.weights.digest:
        return because("already_in_use")
    judge = bench.judge()
    if failure := judge.afresh(model).withheld:
        _refuse_for(bench.recipe.name, because("weights_fail_here", failure=failure))
    match = None if current.withheld else judge.compared(model, current)
    part = match.worse_at if match else None
    return because("worse_here", part=part) if part else None


def _adopted(model: Model, shipped: Model) -> Model:
    """Credit a model with the shipped one's games, as its file does not say which it has seen."""
    release, digest = shipped.weights.digest, model.weights.digest
    if digest == release:
        return shipped
    return replace(model, seen=shipped.seen, release=release, imported=digest)


def _refuse_for(name: str, cause: Reason | None) -> None:
    if cause:
        raise ExplainedError("weights_refused", model=name, cause=cause)
