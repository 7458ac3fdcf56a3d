from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.league.sides import Side
from models.records.leavers import Leaver
from models.records.timeline import Event, Kind
from models.story.digest import highlights_of
from models.story.patterns import Patterns
from models.story.plays import Curve, Play
from models.story.story import Story


def story(blue_every_five_minutes, winner=Side.BLUE, side=Side.BLUE, turning_on=Kind.KILL):
    ms = 300_000 * np.arange(len(blue_every_five_minutes))
    events = [
        Event(at, kind, Side.BLUE, *[0] * 8)
        for at, kind in ((1000, Kind.KILL), (30_000, turning_on))
    ]
    play = Play(999, 2000, 0.4, 0.7, tuple(events[:1]))
    curve = Curve(ms, np.array(blue_every_five_minutes), [play])
    return Story(
        SimpleNamespace(gaps=[], cut_off=None),
        winner=winner,
        curve=curve,
        draft=None,
        takedowns=events,
        champions={},
        feats=(),
        side=side,
    )


def test_figures_are_from_the_players_side_and_count_games_that_lasted():
    led_and_won = story([0.5, 0.6, 0.7, 0.8, 0.9, 0.9])
    led_and_lost = story([0.5, 0.4, 0.4, 0.3, 0.9], side=Side.RED)
    came_back = story([0.5, 0.4, 0.2, 0.3, 0.5, 0.9])
    patterns = Patterns([led_and_won, led_and_lost, came_back])

    assert patterns.averages == [(10, pytest.approx(0.5), 3), (20, pytest.approx(0.7), 2)]
    assert (patterns.from_ahead, patterns.from_behind) == ((1, 2), (1, 1))
    assert patterns.best_comeback == (came_back, 0.2, 600_000)


def test_a_win_that_was_never_in_doubt_is_no_comeback():
    assert Patterns([story([0.5, 0.45, 0.9])]).best_comeback is None


def test_a_win_over_a_leaver_is_no_comeback_in_a_recap_or_a_digest():
    won = story([0.5, 0.4, 0.2, 0.3, 0.9])
    assert Patterns([replace(won, leavers=(Leaver(7, 700_000, None),))]).best_comeback is None
    assert Patterns([replace(won, leavers=(Leaver(2, 700_000, None),))]).best_comeback
    won = replace(won, champions={0: "Ahri"})
    gifted = replace(won, leavers=(Leaver(7, 700_000, None),))
    assert highlights_of(won, [0])[0].low < highlights_of(gifted, [0])[0].low == 1


def test_a_low_point_before_ten_minutes_is_no_comeback():
    assert Patterns([story([0.5, 0.1, 0.5, 0.9])]).best_comeback is None


def test_a_fight_counts_for_the_objective_that_it_wins_and_two_are_no_pattern():
    baron = story([0.5, 0.9], turning_on=Kind.BARON)
    assert Patterns([baron, baron, story([0.5, 0.9])]).usual_turn is None
    turn = Patterns([baron, baron, replace(baron, side=Side.RED), story([0.5, 0.9])]).usual_turn
    assert (turn.place, turn.games, turn.in_favour) == ("baron", 3, 2)


CURVES = st.lists(st.floats(0.01, 0.99), min_size=2, max_size=9)


@given(st.lists(st.builds(story, CURVES, st.sampled_from(Side)), min_size=1, max_size=6))
def test_the_opponents_patterns_are_the_mirror_image(stories):
    ours, theirs = Patterns(stories), Patterns([replace(each, side=Side.RED) for each in stories])
    for one, other in zip(ours.averages, theirs.averages, strict=True):
        assert one.chance + other.chance == pytest.approx(1)
