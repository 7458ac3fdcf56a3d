"""Refits a model on the stored games. It blocks, so the bot runs it in another process."""

from contextlib import closing
from pathlib import Path

import msgspec

from bot.services.models import ModelShelf
from bot.store.database import connect, explained_failures, prepare
from bot.store.records import StoredCorpus
from models.catalogue import recipe_type
from models.learning.recipe import Recipe
from models.learning.refit import refit, refit_from_scratch
from models.learning.sample import Sample


class Outcome(msgspec.Struct, frozen=True):
    model: str
    promoted: bool
    why: str
    games: int  # behind the model now in use
    withheld: str | None


class Refitter:
    def __init__(self, database: Path, shelf: ModelShelf) -> None:
        self._database = database
        self._shelf = shelf

    def refit(self, name: str, now: float) -> Outcome:
        current = self._shelf.load(name)
        verdict = refit(*self._gather(name), self._shelf.shipped(name), current, now)
        model = verdict.model
        if verdict.promoted:
            self._shelf.install(name, model)
        elif bool(model.withheld) != bool(current.withheld):
            self._shelf.overwrite(name, model)
        return Outcome(name, verdict.promoted, verdict.why, model.card.games, model.withheld)

    def refit_from_scratch(self, name: str, now: float) -> Outcome:
        model = refit_from_scratch(*self._gather(name), now)
        self._shelf.install(name, model)
        why = f"log loss {model.card.overall.log_loss:.4f} on {model.card.method}"
        return Outcome(name, True, why, model.card.games, None)

    def _gather(self, name: str) -> tuple[Recipe, Sample]:
        recipe = recipe_type(name)(lambda other: self._shelf.load(other).weights)
        prepare(self._database)
        with explained_failures(), closing(connect(self._database)) as connection:
            return recipe, recipe.gather(StoredCorpus(connection))
