from math import nan

import msgspec
import pytest
from msgspec.structs import replace

from bot.text.reasons import explain
from models.errors import Reason
from models.learning.card import Scores
from models.learning.gate import Gate

JUST_ENOUGH = Scores(
    rows=1000,
    accuracy=0.6,
    brier=0.225,
    skill=0.1,
    log_loss=0.69,
    base_log_loss=0.693,
    calibration_error=0.049,
    auc=0.65,
)


def test_a_model_on_the_bar_passes():
    assert Gate().failure(JUST_ENOUGH) is None
    assert Gate(least_skill=None).failure(replace(JUST_ENOUGH, skill=0.01)) is None


@pytest.mark.parametrize(
    ("gate", "change", "reason"),
    [
        (Gate(), {"skill": 0.099}, "removes 9.9%"),
        (Gate(), {"calibration_error": 0.05}, "off by 5.0 points"),
        (Gate(least_skill=None), {"log_loss": 0.693}, "no better"),
        (Gate(None, most_calibration_error=0.03), {}, "within 3"),
        (Gate(), {"skill": nan}, "must remove 10%"),
        (Gate(), {"calibration_error": nan}, "within 5"),
        (Gate(least_skill=None), {"log_loss": nan}, "no better"),
    ],
)
def test_a_failure_says_what_fell_short(gate, change, reason):
    failure = gate.failure(replace(JUST_ENOUGH, **change))
    assert reason in explain(failure)
    assert reason in explain(msgspec.json.decode(msgspec.json.encode(failure), type=Reason))
