from dataclasses import replace

import numpy as np
import pytest

from models.draft.advice.advisor import Advisor
from models.draft.advice.evaluation import evaluate
from models.draft.draft import Draft
from models.draft.model.counts import DraftCounts
from models.draft.model.keys import PAIRS
from models.draft.model.pro import ProRecipe
from models.league.patch import UNKNOWN_PATCH, Patch
from models.learning import training
from models.learning.card import OURS, OVERALL
from models.learning.sample import Sample
from tests.support.drafts import DraftWorld, interactions

NEXT_PATCH = Patch(16, 5)


def correlation(found, planted):
    return np.corrcoef(np.ravel(found), np.ravel(planted))[0, 1]


def pair_effects(advisor, world, first, second):
    pools = world.pools[first % 5].tolist(), world.pools[second % 5].tolist()
    drafts = [Draft().with_slot(first, a).with_slot(second, b) for a in pools[0] for b in pools[1]]
    return interactions(advisor.evaluate_many(drafts).blue.reshape(len(pools[0]), -1))


def without_gold(sample):
    return replace(sample, columns=sample.columns | {"gold15": 0 * sample["gold15"]})


def test_planted_matchups_and_synergies_are_recovered_as_games_grow(recipe, world, advisor):
    fewer = [recipe.fit(without_gold(DraftWorld(6).sample(n)), None) for n in (300, 3000)]
    advisors = [*map(Advisor, fewer), advisor]
    for slots, planted in (((0, 5), world.matchup[0]), ((3, 4), world.synergy)):
        few, more, most = (correlation(pair_effects(a, world, *slots), planted) for a in advisors)
        assert few < more < most
        assert most > 0.85


def test_a_fit_in_stages_counts_every_game_and_is_close_to_one_fit(recipe, monkeypatch):
    world = DraftWorld(6)
    train, test = world.sample(6000), world.sample(1000)
    at_once = recipe.predict(recipe.fit(train, None), test)
    monkeypatch.setattr("models.draft.model.recipe._GAMES_A_STAGE", 2000)
    staged = recipe.fit(train, None)
    assert DraftCounts.of(staged).picks.sum() == 10 * 6000
    assert correlation(recipe.predict(staged, test), at_once) > 0.95


def test_planted_scaling_and_gold_are_recovered(advisor, world):
    answers = [evaluate(advisor, Draft().with_slot(1, c)) for c in world.pools[1].tolist()]
    late_gain = [answer.by_length["35+"] - answer.by_length["0-25"] for answer in answers]

    assert correlation(late_gain, world.scaling[1]) > 0.9
    gold = [answer.gold15_each["blue_jungle"] for answer in answers]
    assert gold == pytest.approx(5500 + world.gold[1], abs=80)


@pytest.mark.parametrize(
    ("older", "newer", "opened"), [(4000, 3999, False), (4000, 4000, True), (500, 500, True)]
)
def test_a_well_known_patch_serves_until_the_next_has_enough_games(
    recipe, weights, older, newer, opened
):
    world, newest = DraftWorld(6), Patch(16, 6)
    games = Sample.joined([world.sample(older, NEXT_PATCH), world.sample(newer, newest)])
    counts = DraftCounts.of(recipe.fit(without_gold(games), weights))
    assert (newest.ordinal in counts.patches) == opened
    assert counts.picks.sum() - DraftCounts.of(weights).picks.sum() == 10 * len(games)


def test_a_few_new_games_move_it_little_and_many_replace_it(recipe, weights):
    changed = DraftWorld(pool_size=6)
    changed.strength = -2 * changed.strength
    test = changed.sample(2000, NEXT_PATCH)
    few, many = (without_gold(changed.sample(games, NEXT_PATCH)) for games in (50, 50_000))
    before, nudged, replaced, afresh = (
        recipe.predict(w, test)
        for w in (
            weights,
            recipe.fit(few, weights),
            recipe.fit(many, weights),
            recipe.fit(many, None),
        )
    )

    assert np.abs(nudged - before).mean() < 0.01
    assert np.abs(replaced - afresh).mean() < 0.25 * np.abs(before - afresh).mean()


def test_a_refit_takes_in_a_new_champion_and_keeps_the_absent_ones(recipe, weights, world, advisor):
    absent, new = int(world.pools[0, 0]), 9_999
    sample = DraftWorld(pool_size=6).sample(200, NEXT_PATCH)
    sample["champions"][sample["champions"] == absent] = new
    refitted = Advisor(recipe.fit(sample, weights))

    assert evaluate(refitted, Draft().with_slot(0, new)).newer == ()
    before, after = (evaluate(a, Draft().with_slot(0, absent)) for a in (advisor, refitted))
    assert after.impact == pytest.approx(before.impact, abs=0.01)
    assert after.gold15 == pytest.approx(before.gold15, abs=50)


def test_a_refit_adds_to_the_pairs_and_believes_in_a_duo_that_players_took_up(
    recipe, weights, world
):
    carry, support = int(world.pools[3, 0]), 9_999
    sample = DraftWorld(pool_size=6).sample(600, NEXT_PATCH)
    sample["champions"][sample["champions"][:, 3] == carry, 4] = support
    refitted = recipe.fit(sample, weights)
    counts = DraftCounts.of(refitted)

    assert counts.pairs.sum() == DraftCounts.of(weights).pairs.sum() + 600 * 2 * len(PAIRS)
    assert refitted.tables["mean.duo pair"][0, *counts.index(np.array([carry, support]))] > 0.04


def test_drafts_with_nothing_but_some_champions_and_a_result_can_be_fitted(recipe):
    sample = DraftWorld(pool_size=3).sample(300, UNKNOWN_PATCH)
    for column in ("tier", "duration_s", "gold15"):
        sample[column][:] = 0
    sample["champions"][::2, 4] = 0
    card = training.train(recipe, sample, now=0).card

    assert 0.6 < card.overall.log_loss < 0.72
    assert [table.kind for table in card.tables] == ["by_confidence"]


def test_the_pro_model_beats_the_solo_model_and_pro_games_alone(weights):
    pros = DraftWorld(pool_size=6, seed=0)
    pros.strength = pros.strength + DraftWorld(pool_size=6, seed=1).strength * 1.5
    recipe, train, test = ProRecipe({"draft": weights}.__getitem__), *map(pros.sample, (1500, 5000))
    fitted = recipe.fit(train, None)
    split = training.HeldOut(train, test, fitted, recipe.predict(fitted, test))
    card = training.graded_model(recipe, fitted, train, [split], "", 0, None).card

    losses = {name: scores.log_loss for name, scores in card.scores[OVERALL].items()}
    assert sorted(losses, key=losses.get)[0] == OURS
    assert len(losses) == 3
