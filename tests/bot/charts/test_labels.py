from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from bot.charts.labels import spread, spread_evenly


@given(st.lists(st.tuples(st.floats(-50, 850), st.floats(10, 110)), max_size=7))
def test_labels_that_fit_never_collide_or_leave_the_picture(labels):
    wanted, widths = [x for x, _ in labels], [width for _, width in labels]
    spans = sorted(
        (c - w / 2, c + w / 2) for c, w in zip(spread(wanted, widths, 0, 800), widths, strict=True)
    )
    assert all(a[1] <= b[0] + 1e-6 for a, b in pairwise([(0, 0), *spans, (800, 800)]))


def test_labels_with_room_stay_where_they_are():
    assert spread([500, 100], [50, 50], 0, 800) == [500, 100]


@given(st.lists(st.sampled_from([0, 400, 800]) | st.floats(-50, 850), max_size=7))
def test_evenly_spread_labels_never_collide_or_leave_the_picture(wanted):
    centres = [-20, *sorted(spread_evenly(wanted, 40, 0, 800)), 820]
    assert all(b - a >= 40 - 1e-6 for a, b in pairwise(centres))


def test_a_crowd_gives_way_to_both_sides():
    assert spread_evenly([400, 400, 400], 40, 0, 800) == [360, 400, 440]
