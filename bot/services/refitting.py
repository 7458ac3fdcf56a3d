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
from models.learning.refit import Judge, Verdict, refit_from_scratch
from models.learning.sample import among, game_keys
from models.learning.weights import Array
from models.records.plausibility import PlausibleCorpus
from models.records.record import Record
from models.winchance.rule_check import check_rules

_TIMELINES_CHECKED = 3000


class Bench:
    """One model, its stored games and its shelf, for work under the refit lock."""

    def __init__(
        self, connection: sqlite3.Connection, shelf: ModelShelf, name: str, now: float
    ) -> None:
        _return_freed_memory()
        self.connection, self._shelf, self._name, self._now = connection, shelf, name, now
        self.recipe = recipe_type(name)(lambda other: shelf.load(other).weights)
        self.shipped = Model.shipped(name)
        newest = newest_believable_patch(connection, now)
        self.corpus = PlausibleCorpus(StoredCorpus(connection), newest, pro=self.recipe.is_pro)

    def judge(self) -> Judge:
        kinds = [each.kind for each in self.recipe.learns_from]
        from_riot = game_keys(match_ids_from_riot(self.connection, kinds))
        return Judge(self.recipe, self.recipe.gather(self.corpus), self.shipped, from_riot)

    def judge_afresh(self) -> RefitOutcome:
        """Judge the model in use as if it had never been withheld, and save the verdict."""
        before = self._shelf.load(self._name)
        model = self.judge().afresh(before)
        is_back = before.withheld and not model.withheld
        why = because("back_in_use") if is_back else because("judged_afresh")
        return self.carry_out(Verdict(model, False, why))

    def carry_out(self, verdict: Verdict) -> RefitOutcome:
        """Save the verdict's model, if it is new or was judged anew, and the outcome."""
        model, current = verdict.model, self._shelf.load(self._name)
        if verdict.promoted:
            self._shelf.install(self._name, model)
        elif (model.withheld, model.release) != (current.withheld, current.release):
            self._shelf.overwrite(self._name, model)
        return self.record(verdict)

    def record(self, verdict: Verdict) -> RefitOutcome:
        """Save the outcome that the status shows."""
        model, tally = verdict.model, self.corpus.tally
        outcome = RefitOutcome(
            self._name,
            verdict.promoted,
            verdict.why,
            model.card.games,
            model.withheld,
            self._now,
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
        with self._bench(name, now) as bench:
            if name == "winchance":  # first, since a new season is when its refit may fail
                _check_the_rules(bench.connection)
            current = self.shelf.load(name)
            start = replace(current, withheld=None) if afresh else current
            return bench.carry_out(bench.judge().refit(start, now, self.shelf.imported_base(name)))

    def refit_from_scratch(self, name: str, now: float) -> RefitOutcome:
        with self._bench(name, now) as bench:
            model = refit_from_scratch(bench.recipe, bench.recipe.gather_afresh(bench.corpus), now)
            model, card = replace(model, release=bench.shipped.weights.digest), model.card
            why = because("loss_measured", loss=card.overall.log_loss, method=card.method)
            return bench.carry_out(Verdict(model, True, why))

    def restore(self, name: str, now: float) -> RefitOutcome:
        """Go back to the weights before, if there are any, and judge what is left afresh."""
        with self._bench(name, now) as bench:  # a refit would write over the restored model
            if self.shelf.can_restore(name) or not self.shelf.load(name).withheld:
                self.shelf.restore(name)
            return bench.judge_afresh()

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
                with self._bench(name, now) as bench:
                    outcome = bench.judge_afresh()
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

    @contextmanager
    def _bench(self, name: str, now: float) -> Iterator[Bench]:
        with self.holding_refit_lock() as connection:
            yield Bench(connection, self.shelf, name, now)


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
