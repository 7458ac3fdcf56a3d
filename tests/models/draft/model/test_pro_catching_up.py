import numpy as np
import pytest

from models.draft.model.pro import ProRecipe
from models.draft.model.recipe import DraftRecipe
from models.league.patch import Patch
from models.learning import grading
from models.learning.model import Model
from models.learning.refit import Judge
from models.learning.sample import Sample
from tests.support.drafts import DraftWorld

NEW_PATCH = Patch(17, 1)
SOLO, PRO = Model.shipped("draft"), Model.shipped("pro")


@pytest.fixture(scope="module")
def world():
    world = DraftWorld(6)
    world.pools[0, 0], world.strength[0, 0] = 9000, 1.0  # a new champion, and a strong one
    return world


@pytest.fixture(scope="module")
def newer_solo(world):
    return DraftRecipe(None).fit(world.sample(10_000, NEW_PATCH), SOLO.weights)


def beside(solo):
    return ProRecipe(lambda _: solo)


def test_newer_solo_weights_reach_the_pro_model_once_and_with_no_pro_games(world, newer_solo):
    recipe, games = beside(newer_solo), world.sample(3000, NEW_PATCH)
    judge = Judge(recipe, Sample.joined([games]).take(slice(0)), PRO)
    verdict = judge.refit(PRO, 0)
    before, after = (
        grading.log_loss(recipe.predict(model.weights, games), games.won)
        for model in (PRO, verdict.model)
    )
    assert verdict.promoted
    assert after < before - 0.02
    assert not judge.refit(verdict.model, 1).promoted


def test_it_follows_the_solo_model_back(world, newer_solo):
    games, recipe = world.sample(500, Patch(16, 4)), beside(SOLO.weights)
    games = games.take((games["champions"] != 9000).all(axis=1))
    back = recipe.caught_up(beside(newer_solo).caught_up(PRO.weights))
    moved = recipe.predict(back, games) - recipe.predict(recipe.caught_up(PRO.weights), games)
    assert np.abs(moved).mean() < 0.003
