import numpy as np
import pytest
from msgspec.structs import replace

from models.errors import ExplainedError
from models.league.patch import UNKNOWN_PATCH, Patch
from models.learning.model import Model
from models.learning.refit import Judge, refit_from_scratch
from models.records.table_rows import LEADS, State, StateRecord
from models.winchance.recipe import WinChanceRecipe
from tests.support.errors import refused
from tests.support.games import record_of
from tests.support.simulator.generator import make_game

SHIPPED = Model.shipped("winchance")
RECIPE = WinChanceRecipe(lookup=None)


class Records(list):
    def read(self, record_type):
        return (record for record in self if isinstance(record, record_type))

    def count(self, record_type, least_detail=0):
        return len(list(self.read(record_type)))


def tabled(games, patch):
    rng = np.random.default_rng(0)
    states = [State(20, (gold, *[None] * (len(LEADS) - 1))) for gold in rng.normal(0, 4000, games)]
    return [StateRecord(f"T_{n}", patch, s.leads[0] > 0, (s,)) for n, s in enumerate(states)]


@pytest.fixture(scope="module")
def next_season():
    return [replace(record_of(make_game(seed)), patch=Patch(17, 1)) for seed in range(50, 100)]


def test_fifty_games_of_a_new_season_start_from_the_newest_and_move_it_little(next_season):
    sample = RECIPE.gather(Records(next_season))
    weights = RECIPE.fit(sample, SHIPPED.weights)
    assert set(weights.heads) == {*SHIPPED.weights.heads, "17"}
    assert weights.heads["16"] is SHIPPED.weights.heads["16"]
    moved = np.abs(RECIPE.predict(weights, sample) - RECIPE.predict(SHIPPED.weights, sample))
    assert 0 < moved.mean() < 0.02


def test_rows_with_no_patch_join_the_newest_season():
    weights = RECIPE.fit(RECIPE.gather(Records(tabled(500, UNKNOWN_PATCH))), SHIPPED.weights)
    assert weights.heads.keys() == SHIPPED.weights.heads.keys()
    assert not np.allclose(weights.heads["16"].values, SHIPPED.weights.heads["16"].values)


def test_table_rows_do_not_count_as_games_to_judge_a_curve_on(next_season):
    sample = RECIPE.gather(Records([next_season[0], *tabled(1500, Patch(17, 1))]))
    verdict = Judge(RECIPE, sample, SHIPPED).refit(SHIPPED, 0)
    assert (verdict.promoted, verdict.model.withheld) == (False, None)
    with refused(ExplainedError, match="1 games to be graded on"):
        refit_from_scratch(RECIPE, sample, 0)
