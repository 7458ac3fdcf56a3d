from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from bot.charts.labels import spread


@given(st.lists(st.tuples(st.floats(-50, 850), st.floats(10, 110)), max_size=7))
def test_labels_that_fit_never_collide_or_leave_the_picture(labels):
    wanted, widths = [x for x, _ in labels], [width for _, width in labels]
    spans = sorted(
        (c - w / 2, c + w / 2) for c, w in zip(spread(wanted, widths, 0, 800), widths, strict=True)
    )
    assert all(a[1] <= b[0] + 1e-6 for a, b in pairwise([(0, 0), *spans, (800, 800)]))


def test_labels_with_room_stay_where_they_are():
    assert spread([500, 100], [50, 50], 0, 800) == [500, 100]
