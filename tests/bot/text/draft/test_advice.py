from dataclasses import replace

import msgspec
import pytest

from bot.text.draft import advice
from models.draft.advice import Ban
from models.draft.analysis import advisor_of, analyse
from models.draft.draft import Draft
from models.draft.lineup import Lineup
from models.league.sides import Side
from models.learning.model import Model

KAYLE = 10


@pytest.mark.parametrize("name", ["draft", "pro"])
def test_the_side_s_own_slope_is_not_advice(name):
    advisor = advisor_of(Model.shipped(name))
    assert advice.scaling(advisor.evaluate(Draft()), Side.BLUE) is None
    with_kayle = advisor.evaluate(Draft().with_pick(0, KAYLE))
    assert advice.scaling(with_kayle, Side.BLUE).startswith("Blue scales better")
    assert advice.scaling(with_kayle, Side.RED).startswith("Red wants a short game")


def test_the_patches_named_leave_out_stray_games():
    model = Model.shipped("draft")
    games = {"12.1": 10, "15.1": 500, "16.10": 485, "16.16": 5}
    model = replace(model, card=msgspec.structs.replace(model.card, games_by_patch=games))
    basis = analyse(model, Lineup()).basis
    assert advice.basis(basis, pro=False).endswith("patches 25.1–26.10, with only 5 since")


def test_bans_that_change_little_are_called_so():
    slight = Ban(KAYLE, 0.001, 0.05, 0, favourite=False)
    assert "No ban changes much" in advice.bans_note([slight])
    assert advice.bans_note([slight._replace(gain=0.004), slight]) is None
    assert advice.bans_note([slight._replace(favourite=True)]) is None
