from hypothesis import example, given
from hypothesis import strategies as st

from bot.text.formats import listed, percent, points, points_between


@example(0.126, 0.384)
@given(st.floats(0, 1), st.floats(0, 1))
def test_a_swing_is_the_difference_of_the_chances_as_written(before, after):
    old, new = (int(percent(each).rstrip("%")) for each in (before, after))
    assert int(points_between(before, after).replace("−", "-")) == new - old


def test_a_list_names_the_most_that_it_may_and_counts_the_rest():
    assert [listed(list("abc")[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert listed(list("abcde"), 2, "or") == "a, b or 3 more"


def test_a_change_too_small_to_show_has_no_minus_sign():
    assert (points(-0.0004), points(-0.004, 0), points(-0.012)) == ("+0.0", "+0", "−1.2")
