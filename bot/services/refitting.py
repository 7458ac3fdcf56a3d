"""Refits and judges models on the stored games. It blocks, so the bot uses another process."""

import ctypes
import sqlite3
import sys
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from bot.services.models import ModelShelf
from bot.store.connection import connect, explained_failures
from bot.store.formats import prepare
from bot.store.locks import refit_lock
from bot.store.records import StoredCorpus
from bot.store.refits import RefitOutcome, match_ids_from_riot, save_outcome
from bot.store.season import latest_timelines, newest_believable_patch, save_rule_check
from models.catalogue import RECIPES, recipe_type
from models.errors import because
from models.learning.model import Model
from models.learning.recipe import Recipe
from models.learning.refit import Judge, Verdict, refit_from_scratch
from models.learning.sample import among, game_keys
from models.learning.weights import Array
from models.records.plausibility import PlausibleCorpus
from models.records.record import Record
from models.winchance.rule_check import check_rules

_TIMELINES_CHECKED = 3000


@dataclass
class Bench:
    """One model's view of the store."""

    connection: sqlite3.Connection
    recipe: Recipe
    now: float

    def __post_init__(self) -> None:
        newest_patch = newest_believable_patch(self.connection, self.now)
        stored = StoredCorpus(self.connection)
        self.corpus = PlausibleCorpus(stored, newest_patch, pro=self.recipe.is_pro)

    def judge(self) -> Judge:
        recipe, kinds = self.recipe, [each.kind for each in self.recipe.learns_from]
        from_riot = game_keys(match_ids_from_riot(self.connection, kinds))
        return Judge(recipe, recipe.gather(self.corpus), Model.shipped(recipe.name), from_riot)

    def conclude(self, verdict: Verdict) -> RefitOutcome:
        model, tally = verdict.model, self.corpus.tally
        outcome = RefitOutcome(
            self.recipe.name,
            verdict.promoted,
            verdict.why,
            model.card.games,
            model.withheld,
            self.now,
            self.corpus.left_out,
            tally.records,
            tally.timelines,
            tally.flawed_timelines,
        )
        save_outcome(self.connection, outcome)
        return outcome


@dataclass
class Refitter:
    database: Path
    shelf: ModelShelf

    def refit(self, name: str, now: float, *, afresh: bool = False) -> RefitOutcome:
        """Refit a model. `afresh` forgets a "withheld", which otherwise takes a pass to lift."""
        with self.holding_refit_lock() as connection:
            bench, current = self.bench(connection, name, now), self.shelf.load(name)
            if name == "winchance":  # first, since a new season is when its refit may fail
                _check_the_rules(connection)
            start = replace(current, withheld=None) if afresh else current
            verdict = bench.judge().refit(start, now, self.shelf.imported_base(name))
            return self._carry_out(bench, verdict)

    def refit_from_scratch(self, name: str, now: float) -> RefitOutcome:
        with self.holding_refit_lock() as connection:
            bench = self.bench(connection, name, now)
            model = refit_from_scratch(bench.recipe, bench.recipe.gather_afresh(bench.corpus), now)
            model = replace(model, release=Model.shipped(name).weights.digest)
            why = because(
                "loss_measured", loss=model.card.overall.log_loss, method=model.card.method
            )
            return self._carry_out(bench, Verdict(model, True, why))

    def restore(self, name: str, now: float) -> RefitOutcome:
        """Go back to the weights before, if there are any, and judge what is left afresh."""
        with self.holding_refit_lock() as connection:  # a refit would write over the restored model
            if self.shelf.can_restore(name) or not self.shelf.load(name).withheld:
                self.shelf.restore(name)
            return self._judge_afresh(connection, name, now)

    def unlearn(self, record_type: type[Record], match_ids: Collection[str]) -> set[str]:
        """Delete all weights that learned from these records, and name the models they were of."""
        keys = game_keys(match_ids)
        return {
            name
            for name in (RECIPES if match_ids else ())
            if record_type in recipe_type(name).learns_from
            and self.shelf.discard(name, partial(_learned_from, keys, Model.shipped(name)))
        }

    def mended(
        self, kinds: Collection[type[Record]], unlearned: Collection[str], now: float
    ) -> Iterator[RefitOutcome]:
        """Refit the models that lost their weights, and judge others that read these kinds."""
        for name in RECIPES:
            recipe = recipe_type(name)
            if name in unlearned or recipe.builds_on in unlearned:
                yield self.refit(name, now, afresh=True)
            elif any(kind in kinds for kind in recipe.learns_from):
                with self.holding_refit_lock() as connection:
                    outcome = self._judge_afresh(connection, name, now)
                yield outcome

    @contextmanager
    def holding_refit_lock(self) -> Iterator[sqlite3.Connection]:
        prepare(self.database)
        with (
            explained_failures(),
            refit_lock(self.database.parent),
            closing(connect(self.database)) as connection,
        ):
            yield connection

    def bench(self, connection: sqlite3.Connection, name: str, now: float) -> Bench:
        _return_freed_memory()
        recipe = recipe_type(name)(lambda other: self.shelf.load(other).weights)
        return Bench(connection, recipe, now)

    def _judge_afresh(self, connection: sqlite3.Connection, name: str, now: float) -> RefitOutcome:
        bench, before = self.bench(connection, name, now), self.shelf.load(name)
        model = bench.judge().afresh(before)
        is_back = before.withheld and not model.withheld
        why = because("back_in_use") if is_back else because("judged_afresh")
        return self._carry_out(bench, Verdict(model, False, why))

    def _carry_out(self, bench: Bench, verdict: Verdict) -> RefitOutcome:
        name, model = bench.recipe.name, verdict.model
        current = self.shelf.load(name)
        if verdict.promoted:
            self.shelf.install(name, model)
        elif (model.withheld, model.release) != (current.withheld, current.release):
            self.shelf.overwrite(name, model)
        return bench.conclude(verdict)


def _return_freed_memory() -> None:
    """Have glibc give back what the last model freed, or the next one's peak comes on top of it."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _check_the_rules(connection: sqlite3.Connection) -> None:
    if check := check_rules(latest_timelines(connection, _TIMELINES_CHECKED)):
        save_rule_check(connection, check)


def _learned_from(keys: Array, shipped: Model, model: Model) -> bool:
    if model.weights.digest in (shipped.weights.digest, model.imported):
        return False
    if model.card.method.code == "new_games_held_out":  # it passed over the shipped weights' games
        keys = keys[~among(keys, shipped.seen)]
    return bool(among(keys, model.seen).any())
