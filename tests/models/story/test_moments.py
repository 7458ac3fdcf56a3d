from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from models.league.sides import Side
from models.records.timeline import Kind
from models.story.moments import chosen
from models.story.plays import Curve, Play
from tests.support.timelines import event


def curve_through(*chances, apart_ms=300_000):
    """A tower falls every five minutes, and takes blue's chance from one figure to the next."""
    plays, points = [], [(0, chances[0])]
    for number, (before, after) in enumerate(pairwise(chances), 1):
        ms = number * apart_ms
        tower = event(ms, Kind.TOWER, side=int(after < before))
        plays.append(Play(ms - 1, ms, before, after, (tower,)))
        points += [(ms - 1, before), (ms, after)]
    return Curve(*map(np.array, zip(*points, strict=True)), plays)


def ends(curve, winner=Side.BLUE):
    return [play.after for play in chosen(curve, winner)]


def test_the_play_that_turned_the_game_is_told_though_three_were_bigger():
    assert 0.52 in ends(curve_through(0.5, 0.9, 0.1, 0.38, 0.52, 0.61, 0.7))


def test_the_last_moment_leaves_the_winner_ahead():
    assert ends(curve_through(0.5, 0.9, 0.65, 0.42, 0.55, 0.6)) == [0.9, 0.65, 0.55]


def test_one_moment_is_the_winners():
    assert 0.58 in ends(curve_through(0.99, 0.85, 0.7, 0.55, 0.58))


def test_one_push_never_takes_two_places():
    assert len(ends(curve_through(0.5, 0.7, 0.85, apart_ms=30_000))) == 1


@given(st.lists(st.floats(0.01, 0.99), min_size=2, max_size=12), st.sampled_from(Side))
def test_more_moments_keep_the_first_three_and_come_in_order(chances, winner):
    curve = curve_through(*chances)
    three, seven = chosen(curve, winner), chosen(curve, winner, 7)
    assert set(three) <= set(seven)
    assert len(seven) == min(7, len(curve.plays))
    assert all(a.end_ms <= b.start_ms for a, b in pairwise(seven))
