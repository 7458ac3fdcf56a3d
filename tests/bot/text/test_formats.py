from hypothesis import example, given
from hypothesis import strategies as st

from bot.text.formats import percent, points_between


@example(0.126, 0.384)
@given(st.floats(0, 1), st.floats(0, 1))
def test_a_swing_is_the_difference_of_the_chances_as_written(before, after):
    old, new = (int(percent(each).rstrip("%")) for each in (before, after))
    assert int(points_between(before, after).replace("−", "-")) == new - old
