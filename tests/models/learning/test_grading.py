import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.learning import grading
from models.learning.card import Bin, Confusion

CHANCES = np.array([0.1, 0.4, 0.35, 0.8])
WON = np.array([False, False, True, True])


def test_scores_of_a_case_worked_out_in_full():
    scores = grading.score(CHANCES, WON, base_rate=0.5)
    brier = (0.1**2 + 0.4**2 + 0.65**2 + 0.2**2) / 4
    assert (scores.rows, scores.accuracy, scores.auc) == (4, 0.75, 0.75)
    assert (scores.brier, scores.skill) == pytest.approx((brier, 1 - brier / 0.25))
    assert scores.log_loss == pytest.approx(-math.log(0.9 * 0.6 * 0.35 * 0.8) / 4)
    assert scores.base_log_loss == pytest.approx(math.log(2))
    assert scores.calibration_error == pytest.approx((0.1 + 0.4 + 0.65 + 0.2) / 4)


def test_calibration_error_weighs_each_bin_by_its_rows():
    chances, won = np.array([0.75] * 4 + [0.25]), np.array([1, 1, 1, 0, 0])
    assert grading.score(chances, won, 0.5).calibration_error == pytest.approx(0.25 / 5)


def test_certainty_falls_in_the_end_bins_and_has_a_finite_loss():
    chances, won = np.array([0.0, 1.0]), np.array([True, False])
    assert grading.reliability(chances, won) == [Bin(0, 0.1, 1, 0, 1), Bin(0.9, 1, 1, 1, 0)]
    assert math.isfinite(grading.log_loss(chances, won))


def test_confusion():
    chances, won = (
        np.repeat([0.9, 0.5, 0.2, 0.1], [1, 2, 3, 4]),
        np.repeat([1, 0, 1, 0], [1, 2, 3, 4]),
    )
    confusion = grading.confusion(chances, won)
    assert confusion == Confusion(true_wins=1, false_wins=2, false_losses=3, true_losses=4)
    assert (confusion.precision, confusion.recall, confusion.f1) == (1 / 3, 1 / 4, 2 / 7)


tenths = st.lists(st.integers(0, 10).map(lambda n: n / 10), min_size=1, max_size=20)


@given(tenths, tenths)
def test_auc_is_how_often_a_win_outranks_a_loss(wins, losses):
    chances, won = np.array(wins + losses), np.repeat([True, False], [len(wins), len(losses)])
    pairs = [(np.sign(win - loss) + 1) / 2 for win in wins for loss in losses]
    assert grading.auc(chances, won) == pytest.approx(np.mean(pairs))
    curve = grading.roc_curve(chances, won)
    assert curve == sorted(curve) and curve[-1] == 1


def test_games_that_all_went_one_way_can_still_be_scored():
    scores = grading.score(CHANCES, np.ones(4, bool), base_rate=1.0)
    assert (scores.skill, scores.auc) == (0, 0.5)
