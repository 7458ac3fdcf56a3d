from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.files.records import records_at
from models.aram.estimator import UNITS, AramEstimator
from models.catalogue import RECIPES, recipe_type
from models.league.champions import shipped_champions
from models.league.patch import UNKNOWN_PATCH, Patch
from models.learning.examples import Examples
from models.learning.model import Model
from models.learning.refit import Judge
from models.learning.sample import game_keys
from models.records.game import Game
from models.records.plausibility import PlausibleCorpus
from models.records.table_rows import AramRecord, DraftRecord, StateRecord
from models.records.tft import TftMatch
from models.winchance.rules import ARAM_RULES
from tests.support import games
from tests.support.corpus import ListCorpus
from tests.support.simulator.generator import make_game

SHIPPED = Model.shipped("aram")
MODES = {
    "rift": games.with_info,
    "aram": games.aram,
    "arena": games.arena,
    "swiftplay": games.swiftplay,
    "bots": games.against_bots,
    "urf": partial(games.with_info, queueId=900, gameMode="URF"),
    "mayhem": lambda game: games.with_info(games.aram(game), queueId=2400),
    "new": partial(games.with_info, queueId=9100),
}


def recipe_for(name):
    return recipe_type(name)(lambda other: Model.shipped(other).weights)


@pytest.mark.parametrize("name", RECIPES)
def test_every_model_learns_from_its_own_mode_alone(name):
    records = {
        m: [games.record_of(vary(make_game(n)))] for n, (m, vary) in enumerate(MODES.items())
    }
    examples = Examples()
    records["rift"] += [next(examples.read(kind)) for kind in (DraftRecord, StateRecord)]
    records["aram"] += [next(examples.read(AramRecord))]
    records["tft"] = [next(examples.read(TftMatch))]
    sample = recipe_for(name).gather(ListCorpus(r for each in records.values() for r in each))
    keys = {mode: game_keys(r.match_id for r in each) for mode, each in records.items()}
    learned = [mode for mode in records if np.isin(keys[mode], sample.game).any()]
    assert learned == [name if name in ("aram", "tft") else "rift"]


@given(st.sampled_from(range(len(UNITS))), st.floats(0, 60), st.floats(-3, 3))
def test_no_lead_counts_against_its_holder(lead, minute, ahead):
    leads = np.full((2, len(UNITS)), ahead) * [*UNITS.values()]
    leads[1, lead] += 1
    before, after = AramEstimator(SHIPPED.weights).chances(leads, np.full(2, minute))
    assert 0 < before <= after < 1


def test_a_death_lasts_by_level_alone():
    waits = ARAM_RULES.death_ms(np.array([3, 18, 18]), np.array([60_000, 600_000, 2_400_000]))
    assert waits.tolist() == [10_000, 40_000, 40_000]


def test_new_games_refit_it():
    rng = np.random.default_rng(0)

    def game(n):  # in which kills decide, as they do not in the shipped weights
        won = bool(rng.random() < 0.5)
        kills = rng.normal(4 if won else -4, 6)
        return AramRecord(
            f"X_{n}", UNKNOWN_PATCH, won, tuple((m, 0, kills, 0) for m in range(5, 25))
        )

    recipe = recipe_for("aram")
    judge = Judge(recipe, recipe.gather(ListCorpus(map(game, range(3000)))), SHIPPED)
    verdict = judge.refit(SHIPPED, 0)
    assert verdict.promoted
    assert verdict.model.card.importance["kills"] > 0.5


def test_real_aram_games_are_plausible_and_are_those_behind_the_shipped_weights(real_data):
    paths = [real_data / "aram", real_data / "games" / "other-modes.tar.xz"]
    read = records_at(paths, shipped_champions())
    records = ListCorpus(r for r in read if isinstance(r, Game | AramRecord))
    corpus = PlausibleCorpus(records, Patch(17, 1))
    assert np.unique(recipe_for("aram").gather(corpus).game).tolist() == SHIPPED.seen.tolist()
    assert not SHIPPED.withheld
