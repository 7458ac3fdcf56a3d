import numpy as np
import pytest
from msgspec.structs import replace

from models.boxscore.features import columns
from models.boxscore.lines import NO_ROLE, STATS, Lines
from models.boxscore.predictor import HEAD, BoxScorePredictor
from models.boxscore.recipe import BoxScoreRecipe
from models.errors import ExplainedError
from models.league.patch import Patch
from models.learning.model import Model
from models.learning.refit import refit_from_scratch
from models.learning.sample import Sample
from tests.support import games
from tests.support.corpus import ListCorpus
from tests.support.errors import refused
from tests.support.simulator.generator import make_game

RECIPE = BoxScoreRecipe({}.__getitem__)
SHIPPED = Model.shipped("boxscore")
MOST = np.array([20, 15, 25, 20_000, 300, 30, 15, 50_000])


def sample_of(stats, won, season=16):
    """One line a game, with no role, at 30 minutes."""
    lines = np.c_[stats, np.tile([NO_ROLE, 1800, season], (len(won), 1))].astype(int)
    patches = np.full(len(won), Patch(season, 1).ordinal)
    return Sample(np.arange(len(won)), patches, won.astype(bool), {"line": lines})


def random_stats(count):
    return np.random.default_rng(0).integers(MOST, size=(count, len(STATS)))


def test_the_gate_rejects_random_stat_lines():
    won = np.random.default_rng(1).random(1000) < 0.5
    with refused(ExplainedError, match="failed its gate"):
        refit_from_scratch(RECIPE, sample_of(random_stats(1000), won), 0)


def test_the_gate_rejects_the_tutorials_table(real_data):
    table = np.loadtxt(real_data / "tables" / "box-scores-noise.csv", delimiter=",", skiprows=1)
    with refused(ExplainedError, match="failed its gate"):
        refit_from_scratch(RECIPE, sample_of(table[:, 1:], table[:, 0]), 0)


def test_the_same_lines_pass_once_they_mean_something():
    stats = random_stats(1000)
    won = stats[:, 1] + np.random.default_rng(1).normal(0, 3, 1000) < 7
    card = refit_from_scratch(RECIPE, sample_of(stats, won), 0).card
    assert next(iter(card.importance)) == "deaths"


def test_only_eligible_matches_are_gathered():
    game = games.record_of(make_game(1))
    others = [games.record_of(games.aram(make_game(2))), replace(game, queue=None, players=())]
    sample = RECIPE.gather(ListCorpus([game, *others]))

    assert len(RECIPE.gather(ListCorpus())) == 0
    assert sample.won.tolist() == [player.side is game.winner for player in game.players]
    answered = BoxScorePredictor(SHIPPED.weights).chances(Lines.of_games([game]))
    assert RECIPE.predict(SHIPPED.weights, sample) == pytest.approx(answered)


def test_a_refit_adds_a_season_and_keeps_the_rest():
    stats = random_stats(2000)
    sample = sample_of(stats, stats[:, 5] > 15, season=17)  # a season that wards decide
    before, after = SHIPPED.weights, RECIPE.fit(sample, SHIPPED.weights)

    def called(weights):
        return np.mean((RECIPE.predict(weights, sample) > 0.5) == sample.won)

    assert called(after) > called(before) + 0.2
    assert after.tables["seasons"].tolist() == [*before.tables["seasons"], 17]
    assert set(before.heads[HEAD].names) < set(after.heads[HEAD].names)
    assert (after.tables["centre"] == before.tables["centre"]).all()


def test_the_shipped_model_meets_its_targets_with_todays_features():
    assert SHIPPED.card.overall.accuracy >= 0.82
    assert SHIPPED.card.overall.auc >= 0.90
    names, _ = columns(SHIPPED.weights.tables["seasons"])
    assert names.tolist() == SHIPPED.weights.heads[HEAD].names.tolist()
