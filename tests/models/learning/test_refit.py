from dataclasses import replace

import numpy as np
import pytest
from scipy import special

from bot.text.reasons import explain
from models.errors import because
from models.learning import grading, training
from models.learning.comparison import Comparison
from models.learning.gate import Gate, at_best
from models.learning.linear import Design, fit_head
from models.learning.recipe import Losses, Recipe
from models.learning.refit import Judge
from models.learning.sample import Sample
from models.learning.weights import Head, Weights

PATCH = 400


class Slope(Recipe):
    name = "slope"

    def gather(self, corpus):
        raise NotImplementedError

    def fit(self, sample, start):
        earlier, recency = start and start.heads["it"], sample.recency(2)
        head = fit_head(self._design(sample), sample.won, start=earlier, importance=recency)
        return Weights({"it": head})

    def predict(self, weights, sample):
        return self._design(sample).chances(weights.heads["it"])

    def importance(self, weights, sample):
        return {"lead": 1.0}

    def _design(self, sample):
        return Design(sample["lead"][:, None], np.array(["lead"]), prior_sd=5.0)


RECIPE = Slope(None)


def played(games, slope, seed, patch=PATCH):
    """Games of one row each, whose log-odds are `slope` times a lead."""
    rng = np.random.default_rng(seed)
    lead = rng.normal(size=games)
    keys = np.arange(games, dtype=np.uint32) + 1_000_000 * seed
    won = rng.random(games) < special.expit(slope * lead)
    return Sample(keys, np.full(games, patch), won, {"lead": lead})


def refit(recipe, sample, shipped, current, now):
    return Judge(recipe, sample, shipped).refit(current, now)


def slope_of(model):
    return model.weights.heads["it"].values[0]


@pytest.fixture(scope="module")
def shipped():
    return training.train(RECIPE, played(2000, 1.5, seed=0), now=0)


def test_fifty_games_move_the_weights_little_and_are_too_few_to_promote(shipped):
    few = played(50, 3.0, seed=1)
    assert RECIPE.fit(few, shipped.weights).heads["it"].values[0] == pytest.approx(
        slope_of(shipped), abs=0.05
    )
    verdict = refit(RECIPE, few, shipped, shipped, 1)
    assert (verdict.model, verdict.promoted) == (shipped, False)


def test_very_many_games_replace_the_weights(shipped):
    verdict = refit(RECIPE, played(50_000, 2.5, seed=1), shipped, shipped, 1)
    assert verdict.promoted
    assert slope_of(verdict.model) == pytest.approx(2.5, abs=0.15)
    assert verdict.model.card.games == 2000 + 40_000


def test_recent_patches_count_for_more(shipped):
    both = Sample.joined([played(20_000, 1.5, 1, PATCH - 10), played(20_000, 2.0, 2)])
    assert slope_of(refit(RECIPE, both, shipped, shipped, 1).model) > 1.85


def test_the_same_games_never_count_twice(shipped):
    games = played(20_000, 2.5, seed=1)
    first = refit(RECIPE, games, shipped, shipped, 1)
    again = refit(RECIPE, games, shipped, first.model, 2)
    assert (first.promoted, again.promoted) == (True, False)
    assert "0 new games" in explain(
        refit(RECIPE, played(2000, 1.5, seed=0), shipped, shipped, 1).why
    )


def test_games_that_the_current_model_has_seen_judge_nothing(shipped):
    games = played(5000, 2.5, seed=1)
    assert "too few" in explain(
        refit(RECIPE, games, shipped, training.train(RECIPE, games, 0), 1).why
    )


def test_a_worse_candidate_is_not_promoted(shipped):
    better = training.train(RECIPE, played(50_000, 1.9, seed=2), 0)
    verdict = refit(RECIPE, played(5000, 2.0, seed=1), shipped, better, 1)
    assert (verdict.model.weights, verdict.promoted) == (better.weights, False)
    assert "no better" in explain(verdict.why)


def test_noise_promotes_nothing_and_withholds_the_model_until_one_passes(shipped):
    noise = played(3000, 0.0, seed=1)
    failed = refit(RECIPE, noise, shipped, shipped, 1)
    assert not failed.promoted
    assert "failed its gate" in explain(failed.why)
    assert failed.model.withheld

    passed = refit(RECIPE, played(20_000, 2.5, seed=2), shipped, failed.model, 2)
    assert passed.promoted
    assert passed.model.withheld is None


def test_a_withheld_model_returns_when_it_passes_on_a_newer_patch(shipped):
    games = Sample.joined([played(3000, 0.0, 1), played(3000, 1.5, 2, PATCH + 1)])
    verdict = refit(
        RECIPE, games, shipped, replace(shipped, withheld=because("verbatim", text="it failed")), 1
    )
    assert verdict.model.withheld is None


def test_too_few_fresh_games_neither_convict_nor_acquit(shipped):
    assert refit(RECIPE, played(299, 0.0, 1), shipped, shipped, 1).model.withheld is None
    withheld = replace(shipped, withheld=because("verbatim", text="it failed"))
    assert refit(RECIPE, played(299, 1.5, 1), shipped, withheld, 1).model.withheld


def test_a_sound_model_is_not_withheld_by_chance(shipped):
    samples = [played(Gate().enough_games, 1.5, seed) for seed in range(1, 101)]
    bare = [grading.score(RECIPE.predict(shipped.weights, s), s.won, 0.5) for s in samples]
    assert sum(Gate().failure(scores) is not None for scores in bare) > 20
    assert not any(refit(RECIPE, s, shipped, shipped, 1).model.withheld for s in samples)


def test_a_sound_candidate_on_few_games_is_seldom_turned_away_by_chance(shipped):
    verdicts = [refit(RECIPE, played(1500, 1.5, n), shipped, shipped, 1) for n in range(1, 101)]
    assert sum(verdict.why.code == "candidate_failed_gate" for verdict in verdicts) <= 2
    cards = [verdict.model.card for verdict in verdicts if verdict.promoted]
    assert any(Gate().failure(card.overall) for card in cards)
    assert not any(map(Gate().card_failure, cards))  # so another installation accepts them


def test_a_miscalibrated_candidate_is_turned_away(shipped):
    class Oversure(Slope):
        def predict(self, weights, sample):
            return special.expit(3 * special.logit(super().predict(weights, sample)))

    verdict = refit(Oversure(None), played(2500, 2.0, seed=1), shipped, shipped, 1)
    assert (verdict.promoted, verdict.why.code) == (False, "candidate_failed_gate")
    assert "within 5" in explain(verdict.why)


def test_more_rows_of_the_same_games_leave_as_much_doubt(shipped):
    games = played(300, 1.5, seed=1)
    columns = RECIPE.predict(shipped.weights, games), games.won, games.game
    once, repeated = at_best(*columns, 0.5), at_best(*(c.repeat(30) for c in columns), 0.5)
    for figure in ("skill", "log_loss", "calibration_error"):
        assert getattr(repeated, figure) == pytest.approx(getattr(once, figure))


def test_a_model_is_never_withheld_on_games_that_are_too_few_to_refit_it(shipped):
    for games in range(295, 330, 5):
        noise = played(games, 0.0, seed=1)
        unlucky = replace(
            noise, game=np.where(np.arange(games) < 200, noise.game, 5 * noise.game + 1)
        )
        verdict = refit(RECIPE, unlucky, shipped, shipped, 1)
        assert bool(verdict.model.withheld) == ("too few" not in explain(verdict.why))


@pytest.mark.parametrize(("old_slope", "shipped_wins"), [(0.8, True), (1.8, False)])
def test_an_old_refit_and_a_new_release_compete_on_fresh_games(shipped, old_slope, shipped_wins):
    games = played(5000, 1.8, seed=1)
    old = training.train(RECIPE, played(20_000, old_slope, seed=2), 0)
    verdict = refit(RECIPE, games.take(games.fold == 0), shipped, old, 1)
    assert slope_of(verdict.model) == slope_of(shipped if shipped_wins else old)
    assert verdict.promoted == shipped_wins


def test_a_candidate_that_serves_anything_worse_is_not_promoted(shipped):
    class Gold(Slope):
        def other_losses(self, weights, sample):
            miss = abs(weights.heads["it"].values[0] - 1.5)
            return {"at_gold15": Losses(np.arange(len(sample)), np.full(len(sample), miss))}

    verdict = refit(Gold(None), played(20_000, 2.5, seed=1), shipped, shipped, 1)
    assert (verdict.promoted, explain(verdict.why)) == (
        False,
        "the candidate was worse at gold at 15 minutes",
    )


def test_an_import_cannot_outvote_the_games_from_riot(shipped):
    real, imported = played(4000, 1.5, seed=1), played(40_000, 4.0, seed=2)
    both = Sample.joined([real, imported])
    assert Judge(RECIPE, both, shipped).refit(shipped, 1).promoted
    assert all(
        Judge(RECIPE, both, shipped, real.game[[n]]).refit(shipped, 1).promoted
        for n in range(0, 50, 5)
    )
    verdict = Judge(RECIPE, both, shipped, real.game).refit(shipped, 1)
    assert (verdict.promoted, "came from Riot" in explain(verdict.why)) == (False, True)


def comparison(ours, theirs, old_slope, new_slope):
    """Compare two slopes on many games of an old patch and a few of a new one."""
    games = Sample.joined([played(200_000, old_slope, 1), played(2000, new_slope, 2, PATCH + 1)])
    both = (Weights({"it": Head(np.array(["lead"]), np.array([s]), None)}) for s in (ours, theirs))
    return Comparison(RECIPE, *both, games, np.empty(0))


def test_a_gain_on_a_new_patch_is_not_lost_among_older_games():
    match = comparison(ours=1.6, theirs=1.5, old_slope=1.5, new_slope=2.5)
    assert (match.log_losses.is_ahead, match.log_losses.games, match.worse_at) == (True, 2000, None)
    assert comparison(2.5, 1.5, old_slope=1.5, new_slope=2.5).worse_at.code == "at_chances"


def test_a_gain_on_older_games_does_not_excuse_a_loss_on_a_new_patch():
    match = comparison(ours=1.5, theirs=3.0, old_slope=1.5, new_slope=3.0)
    assert match.log_losses.is_ahead
    assert "newest patch" in explain(match.worse_at)
