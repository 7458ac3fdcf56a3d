"""Refits a model on the stored games. It blocks, so the bot runs it in another process."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from bot.services.models import ModelShelf
from bot.store.database import connect, explained_failures, prepare
from bot.store.records import StoredCorpus
from bot.store.refits import RefitOutcome, refit_lock, save_outcome
from models.catalogue import recipe_type
from models.errors import because
from models.learning.model import Model
from models.learning.recipe import Recipe
from models.learning.refit import Verdict, refit, refit_from_scratch


@dataclass
class Refitter:
    database: Path
    shelf: ModelShelf

    def refit(self, name: str, now: float) -> RefitOutcome:
        with self._holding_refit_lock() as connection:
            recipe, current = self._recipe(name), self.shelf.load(name)
            corpus, shipped = StoredCorpus(connection), Model.shipped(name)
            verdict = refit(recipe, recipe.gather(corpus), shipped, current, now)
            if not verdict.promoted and verdict.model.withheld != current.withheld:
                self.shelf.overwrite(name, verdict.model)
            return self._conclude(connection, name, verdict, now)

    def refit_from_scratch(self, name: str, now: float) -> RefitOutcome:
        with self._holding_refit_lock() as connection:
            recipe = self._recipe(name)
            model = refit_from_scratch(recipe, recipe.gather_afresh(StoredCorpus(connection)), now)
            why = because(
                "loss_measured", loss=model.card.overall.log_loss, method=model.card.method
            )
            return self._conclude(connection, name, Verdict(model, True, why), now)

    def restore(self, name: str) -> int:
        """Delete the latest refit. Returns how many games are behind the model that is left."""
        with self._holding_refit_lock():  # a running refit would write over the restored model
            self.shelf.restore(name)
            return self.shelf.load(name).card.games

    @contextmanager
    def _holding_refit_lock(self) -> Iterator[sqlite3.Connection]:
        prepare(self.database)
        with (
            explained_failures(),
            refit_lock(self.database.parent),
            closing(connect(self.database)) as connection,
        ):
            yield connection

    def _recipe(self, name: str) -> Recipe:
        return recipe_type(name)(lambda other: self.shelf.load(other).weights)

    def _conclude(
        self, connection: sqlite3.Connection, name: str, verdict: Verdict, now: float
    ) -> RefitOutcome:
        model = verdict.model
        if verdict.promoted:
            self.shelf.install(name, model)
        outcome = RefitOutcome(
            name, verdict.promoted, verdict.why, model.card.games, model.withheld, now
        )
        save_outcome(connection, outcome)
        return outcome
