import numpy as np
import pytest

from models.learning.card import OURS, OVERALL
from models.learning.model import Model
from models.learning.sample import Sample
from models.winchance.rows import RowKind
from models.winchance.state import COLUMN, STATE
from models.winchance.tables import swing_sizes
from models.winchance.typical import co_moments, filled
from tests.support.timelines import PATCH

CARD = Model.shipped("winchance").card


def gain_over_reference(name):
    return 1 - CARD.scores[name][OURS].brier / CARD.scores[name]["reference"].brier


def test_the_shipped_weights_meet_their_targets():
    assert gain_over_reference(OVERALL) >= 0.015
    assert gain_over_reference("late_fight") >= 0.10
    assert gain_over_reference("state_tables") >= 0
    assert CARD.overall.calibration_error < 0.01
    assert CARD.scores["state_tables"][OURS].calibration_error < 0.015
    (_, slope, _), (_, movement, _) = CARD.tables[1].rows
    assert 0.9 <= slope <= 1.1
    assert 0.22 <= movement <= 0.30


def test_a_fair_random_walk_has_slope_one_and_movement_a_quarter():
    rng, games, steps = np.random.default_rng(0), 4000, 40
    chances = np.full((games, steps), 0.5)
    for step in range(1, steps):
        now = chances[:, step - 1]
        chances[:, step] = now + rng.choice([-0.4, 0.4], games) * now * (1 - now)
    won = rng.random(games) < chances[:, -1]
    rows = games * steps
    columns = {"whole": np.ones(rows, bool), "kind": np.full(rows, RowKind.BETWEEN)}
    sample = Sample(np.arange(games).repeat(steps), np.zeros(rows), won.repeat(steps), columns)
    big, followed, movement = swing_sizes(sample, chances.ravel())
    assert np.polyfit(big, followed, 1)[0] == pytest.approx(1, abs=0.05)
    assert movement.mean() == pytest.approx(0.25, abs=0.01)


def test_what_is_unknown_follows_what_is_known_as_far_as_the_rules_allow():
    gold = np.random.default_rng(0).normal(0, 3000, 500)
    states = np.zeros((500, len(STATE)))
    for name, per_gold in {"gold": 1, "kills": 1 / 500, "atakhan": 1 / 9000, "cs": -0.01}.items():
        states[:, COLUMN[name]] = gold * per_gold
    moments = co_moments(states, np.full(500, 25), np.ones(500))
    asked = np.full((1, len(STATE)), np.nan)
    asked[0, COLUMN["gold"]] = 3000
    (state,) = filled(asked, np.array([25]), np.array([PATCH.ordinal]), moments)
    found = {name: state[COLUMN[name]] for name in ("gold", "kills", "atakhan", "cs")}
    assert found == pytest.approx({"gold": 3000, "kills": 6, "atakhan": 0, "cs": 0}, rel=0.03)
