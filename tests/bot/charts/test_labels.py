from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from bot.charts.labels import spread


def test_labels_with_room_stay_where_they_are():
    assert spread([500, 100], 50, 0, 800) == [500, 100]


@given(st.lists(st.sampled_from([0, 400, 800]) | st.floats(-50, 850), max_size=7))
def test_labels_that_fit_never_collide_or_leave_the_picture(wanted):
    centres = [-20, *sorted(spread(wanted, 40, 0, 800)), 820]
    assert all(b - a >= 40 - 1e-6 for a, b in pairwise(centres))


def test_a_crowd_gives_way_to_both_sides():
    assert spread([400, 400, 400], 40, 0, 800) == [360, 400, 440]
