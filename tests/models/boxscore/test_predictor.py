from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.boxscore.lines import NO_ROLE, Lines, Norms
from models.boxscore.predictor import BoxScorePredictor
from models.learning.model import Model

WEIGHTS = Model.shipped("boxscore").weights
PREDICTOR, NORMS = BoxScorePredictor(WEIGHTS), Norms.of(WEIGHTS)
BOTTOM, SUPPORT = 3, 4
CARRY = [7, 6, 7, 13_000, 220, 9, 3, 22_000]
WARDER = [2, 6, 13, 8_500, 35, 35, 8, 9_000]

any_count = st.integers(-(2**31), 2**31 - 1)


def lines(*stats, role=BOTTOM, seconds=1800, season=16):
    return Lines.of(np.array([[*each, role, seconds, season] for each in stats]))


def chance(stats, **setting):
    return PREDICTOR.chances(lines(stats, **setting))[0]


@settings(max_examples=40)
@given(st.lists(any_count, min_size=8, max_size=8), st.integers(-1, 4), any_count)
def test_any_line_gets_a_chance_that_its_effects_add_up_to(stats, role, seconds):
    line = lines(stats, role=role, seconds=seconds)
    [said], breakdown = PREDICTOR.chances(line), PREDICTOR.breakdown(line, 0)
    assert 0 <= said <= 1
    line = NORMS.with_roles(line)
    usual = replace(line, pace=NORMS.usual_pace(line.role, line.length).clip(0))
    [usual_chance] = PREDICTOR.chances(usual)
    assert usual_chance + sum(breakdown.effects.values()) == pytest.approx(said, abs=1e-3)


def test_a_line_is_judged_alone():
    assert PREDICTOR.chances(lines(CARRY, WARDER))[0] == pytest.approx(chance(CARRY))


def test_the_same_totals_mean_more_in_a_shorter_game():
    assert chance(CARRY, seconds=1560) > chance(CARRY) > chance(CARRY, seconds=2040)


def test_a_missing_role_is_read_from_the_line():
    assert chance(WARDER, role=NO_ROLE) == chance(WARDER, role=SUPPORT) != chance(WARDER)


@pytest.mark.parametrize("season", [0, 17])
def test_an_unknown_season_is_judged_as_the_newest(season):
    assert chance(CARRY, season=season) == chance(CARRY) != chance(CARRY, season=15)


def test_the_stat_that_stands_out_carries_the_line():
    breakdown = PREDICTOR.breakdown(lines([7, 0, *CARRY[2:]]), 0)
    assert max(breakdown.effects, key=breakdown.effects.get) == "deaths"
    assert 5 < breakdown.usual["deaths"] < 8
