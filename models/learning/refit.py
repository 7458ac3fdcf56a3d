"""Decides which weights serve: those in use, the shipped ones, or a candidate from new games."""

from dataclasses import dataclass, field, replace
from math import ceil

import numpy as np

from models.errors import ExplainedError, Reason, because
from models.learning import grading, training
from models.learning.comparison import Comparison
from models.learning.gate import at_best
from models.learning.model import Model
from models.learning.recipe import Recipe
from models.learning.sample import FOLDS, TEST_FOLD, Sample, among
from models.learning.weights import Array


@dataclass(frozen=True)
class Verdict:
    model: Model  # the one to use from now on
    promoted: bool
    why: Reason


@dataclass(frozen=True, eq=False)
class Judge:
    """Judges one recipe's models on the stored games."""

    recipe: Recipe
    sample: Sample
    shipped: Model
    from_riot: Array = field(default_factory=lambda: np.empty(0, np.uint32))  # game keys

    def refit(self, current: Model, now: float, imported: Model | None = None) -> Verdict:
        """Give each challenger its turn. `imported` is what `current` grew from, if anything."""
        kept = self.reviewed(current)
        changed = self._shipped_if_better(kept)
        changed = self._caught_up(changed.model if changed else kept) or changed
        kept = changed.model if changed else self._stamped(kept)
        fitted = self._candidate(
            imported if imported and kept.imported else self.shipped, kept, now
        )
        return fitted if fitted.promoted else changed or fitted

    def reviewed(self, model: Model) -> Model:
        """Judge a model's gate again, on the newest patches that have enough fresh games.

        It is withheld only for failing by more than luck explains, and returns on a clear pass.
        """
        gate, sample = self.recipe.gate, self.recipe.graded_part(self.sample)
        fresh = sample.take(~among(sample.game, model.seen))
        recent = fresh.take(fresh.on_newest_patches(gate.enough_games))
        if recent.games < gate.enough_games:
            return model
        chances, base_rate = self.recipe.predict(model.weights, recent), model.card.base_rate
        if model.withheld or gate.failure(at_best(chances, recent.won, recent.game, base_rate)):
            failure = gate.failure(grading.score(chances, recent.won, base_rate))
            return replace(model, withheld=failure, release=self.shipped.weights.digest)
        return model

    def afresh(self, model: Model) -> Model:
        """Judge a model as if it had never been withheld."""
        return self.reviewed(replace(model, withheld=None))

    def compared(self, ours: Model, theirs: Model) -> Comparison | None:
        """Compare two models on the test fold, or give None if too few games there are fresh."""
        test = self.sample.take(self.sample.fold == TEST_FOLD)
        test = test.take(~among(test.game, ours.seen) & ~among(test.game, theirs.seen))
        if self.recipe.graded_part(test).games < self._least_held_out:
            return None
        return Comparison(self.recipe, ours.weights, theirs.weights, test, self.from_riot)

    @property
    def _least_held_out(self) -> int:
        # Well under a fifth of `enough_games`, so that so many games are always enough.
        return ceil(self.recipe.gate.enough_games / FOLDS / 2)

    def _stamped(self, model: Model) -> Model:
        """Note that a model has met this release's weights, once there were games to meet on."""
        release = self.shipped.weights.digest
        if release in (model.release, model.weights.digest):
            return model
        return replace(model, release=release) if self.compared(self.shipped, model) else model

    def _shipped_if_better(self, kept: Model) -> Verdict | None:
        """Take a new release's weights if ahead at all, and ones that lost before if clearly."""
        release = self.shipped.weights.digest
        if kept.weights.digest == release or not (match := self.compared(self.shipped, kept)):
            return None
        ahead = match.clearly_better if kept.release == release else match.log_losses.is_ahead
        if not (ahead or kept.withheld) or match.worse_at:
            return None
        shipped = self.reviewed(self.shipped)
        if shipped.withheld:
            return None
        ours, theirs, _ = match.log_losses
        return Verdict(shipped, True, because("shipped_better", ours=ours, theirs=theirs))

    def _caught_up(self, kept: Model) -> Verdict | None:
        """Take in the model that this one builds on. That passed its gate, so needs no games."""
        weights = self.recipe.caught_up(kept.weights)
        if weights is kept.weights:
            return None
        moved = self.reviewed(replace(kept, weights=weights, release=self.shipped.weights.digest))
        match = self.compared(moved, kept)
        if moved.withheld or (match and match.worse_at):
            return None
        return Verdict(moved, True, because("took_in_solo_weights"))

    def _candidate(self, start: Model, kept: Model, now: float) -> Verdict:
        """Fit and judge a candidate. It never starts from a refit, so no game counts twice."""
        recipe, sample = self.recipe, self.sample
        spoilt_for_testing = (sample.fold == TEST_FOLD) & among(sample.game, kept.seen)
        new = sample.take(~among(sample.game, start.seen) & ~spoilt_for_testing)
        graded, enough = recipe.graded_part(new), recipe.gate.enough_games
        games, held_out = graded.games, graded.take(graded.fold == TEST_FOLD).games
        if games < enough:
            return Verdict(kept, False, because("too_few_new_games", games=games, enough=enough))
        if min(held_out, games - held_out) < (least := self._least_held_out):
            facts = {"held_out": held_out, "others": games - held_out, "least": least}
            return Verdict(kept, False, because("uneven_new_games", **facts))

        split = training.hold_out(recipe, new, TEST_FOLD, recipe.caught_up(start.weights))
        del new, graded, spoilt_for_testing  # 60 MB at the cap, and grading fits once more
        method = because("new_games_held_out", games=held_out)
        candidate = training.graded_model(
            recipe, split.weights, split.train, [split], method, now, start
        )
        candidate = replace(
            candidate,
            withheld=recipe.gate.card_failure(candidate.card),
            release=self.shipped.weights.digest,
            imported=start.imported,
        )
        on_test = replace(self, sample=split.test)
        if failure := candidate.withheld or on_test.reviewed(candidate).withheld:
            return Verdict(kept, False, because("candidate_failed_gate", failure=failure))
        match = Comparison(recipe, candidate.weights, kept.weights, split.test, self.from_riot)
        ours, theirs, games = match.log_losses
        compared_on = because("new_games_held_out", games=games)
        why = because("losses_compared", ours=ours, theirs=theirs, method=compared_on)
        if not match.log_losses.is_ahead:
            return Verdict(kept, False, because("candidate_no_better", comparison=why))
        if part := match.worse_at:
            return Verdict(kept, False, because("candidate_worse", part=part))
        return Verdict(candidate, True, why)


def refit_from_scratch(recipe: Recipe, sample: Sample, now: float) -> Model:
    model = training.train(recipe, sample, now)
    if model.withheld:
        raise ExplainedError("failed_gate", model=recipe.name, failure=model.withheld)
    return model
