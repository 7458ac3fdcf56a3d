from dataclasses import replace

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.text.draft import advice, why
from models.draft.advice.advisor import advisor_of
from models.draft.advice.analysis import analyse
from models.draft.advice.evaluation import evaluate
from models.draft.draft import Draft
from models.league.champions import shipped_champions
from models.league.patch import Patch
from models.league.sides import Side
from models.learning.model import Model
from tests.support.advice import contradictions, part_way, shipped, typed

KAYLE, KASSADIN = 10, 38


@pytest.mark.parametrize("name", ["draft", "pro"])
def test_the_side_s_own_slope_is_not_advice(name):
    advisor = advisor_of(Model.shipped(name))
    assert advice.scaling(evaluate(advisor, Draft()), Side.BLUE) is None
    with_kayle = evaluate(advisor, Draft().with_slot(5, KAYLE).with_slot(7, KASSADIN))
    assert advice.scaling(with_kayle, Side.RED).startswith("Red scales better")
    assert advice.scaling(with_kayle, Side.BLUE).startswith("Blue wants a short game")


@pytest.mark.parametrize(
    ("today", "said"),
    [
        (Patch(16, 9), "up to date with patch 26.10"),  # the calendar is wrong
        (Patch(16, 10), "up to date with patch 26.10"),
        (Patch(16, 11), "one patch behind (last learned 26.10)"),
        (Patch(16, 13), "3 patches behind (last learned 26.10)"),
        (Patch(17, 2), "about 8 months behind (last learned patch 26.10)"),
    ],
)
def test_the_models_age_is_told_and_stray_games_do_not_hide_it(today, said):
    model = Model.shipped("draft")
    games = {"12.1": 10, "15.1": 500, "16.10": 485, "16.16": 5}
    card = msgspec.structs.replace(model.card, games=1000, games_by_patch=games)
    basis = analyse(replace(model, card=card), Draft(), today=today).basis
    assert (basis.oldest, basis.newest) == (Patch(15, 1), Patch(16, 10))
    assert advice.basis(basis, pro=False) == f"From 1,000 solo queue games, and {said}"


def test_verdicts_follow_the_chance_as_it_is_printed():
    even = evaluate(advisor_of(Model.shipped("draft")), Draft())
    chances = (0.4504, 0.4506, 0.4806, 0.5194, 0.5196, 0.5494, 0.5496)
    assert [advice.verdict(even._replace(blue=blue)) for blue in chances] == [
        *("Favours Red", "Leans Red", "Too close to call"),
        *("Too close to call", "Leans Blue", "Leans Blue", "Favours Blue"),
    ]


def test_picks_that_scale_are_not_said_to_while_the_chance_falls():
    even = evaluate(advisor_of(Model.shipped("pro")), Draft())
    falling = dict(zip(even.by_length, (0.56, 0.55, 0.55, 0.54), strict=True))
    assert advice.scaling(even._replace(by_length=falling, scaling=(0.5, 0)), Side.BLUE) is None


@settings(max_examples=40)
@given(st.sampled_from(["draft", "pro"]), st.integers(0, 10), st.sampled_from(Side), st.randoms())
def test_advice_never_contradicts_itself(name, picks, side, rng):
    slots = rng.sample([champion.id for champion in shipped_champions()], 10)
    lineup = part_way(slots, picks, rng)
    analysis = analyse(shipped(name), lineup, dict.fromkeys(lineup.open_slots(side)), [side])
    assert list(contradictions(analysis, side)) == []


def test_a_team_is_described_from_its_third_pick():
    analysis = analyse(shipped("draft"), typed("garen, vi, jinx", "malphite, draven"))
    blue, red, *_ = why.sections(analysis, shipped_champions(), Side.BLUE)["Teams"]
    assert "frontline: Garen" in blue
    assert red == "Red: too few picks to judge yet"


def test_a_blind_pick_s_risk_says_what_it_depends_on():
    offer = analyse(shipped("draft"), Draft(), {0: None}).shown[0]
    risky = offer._replace(chance=0.5, counter=KAYLE, countered_chance=0.403)
    remarks = advice.remarks(risky, shipped_champions())
    assert remarks[-1] == "falls to 40.3% if they pick Kayle"
