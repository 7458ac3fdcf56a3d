import pytest

from models.draft.advice.advisor import Advisor
from models.draft.advice.evaluation import evaluate
from models.draft.draft import Draft
from models.league.champions import shipped_champions
from models.learning.card import OURS, OVERALL
from models.learning.model import Model


@pytest.fixture(scope="module")
def solo():
    return Model.shipped("draft")


def test_the_solo_model_meets_its_targets(solo):
    card, this_season = solo.card, solo.card.scores["year:2026"][OURS]
    [gold] = [table for table in card.tables if table.kind == "gold_gap"]

    assert card.overall.log_loss <= 0.6890
    assert card.overall.calibration_error < 0.01
    assert this_season.log_loss <= 0.6880
    assert this_season.accuracy >= 0.54
    assert dict(gold.rows)["all_lanes"] >= 0.055


def test_the_pro_model_beats_both_of_its_parents():
    scores = Model.shipped("pro").card.scores[OVERALL]

    assert min(scores, key=lambda name: scores[name].log_loss) == OURS


def test_it_knows_what_players_know(solo):
    advisor = Advisor(solo.weights)

    def blue_with(slot, name):
        return evaluate(advisor, Draft().with_slot(slot, shipped_champions().named(name).id))

    kayle = blue_with(0, "Kayle")
    assert kayle.by_length["35+"] > kayle.by_length["0-25"]
    assert kayle.gold15["top"] < 0 < blue_with(3, "Draven").gold15["bottom"]
    assert blue_with(1, "Yuumi").blue < blue_with(4, "Yuumi").blue
