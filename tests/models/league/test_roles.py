from hypothesis import given
from hypothesis import strategies as st

from models.league.roles import assign_roles

TOP, JUNGLE, MID, BOT, SUPPORT = ([float(role == n) for role in range(5)] for n in range(5))
MOSTLY_MID, MOSTLY_TOP = [0.4, 0, 0.6, 0, 0], [0.6, 0, 0.4, 0, 0]


def test_a_flexible_pick_makes_way():
    assert assign_roles([MOSTLY_MID], [None]) == (2,)
    assert assign_roles([MOSTLY_MID, MID], [None, None]) == (0, 2)


def test_the_order_of_a_whole_list_settles_close_calls_only():
    close = [MOSTLY_MID, JUNGLE, MOSTLY_TOP, BOT, SUPPORT]
    assert assign_roles(close, [None] * 5) == (2, 1, 0, 3, 4)
    assert assign_roles(close, [None] * 5, listed=True) == (0, 1, 2, 3, 4)
    clear = [MID, JUNGLE, TOP, BOT, SUPPORT]
    assert assign_roles(clear, [None] * 5, listed=True) == (2, 1, 0, 3, 4)


@given(
    st.lists(
        st.tuples(st.lists(st.floats(0, 1), min_size=5, max_size=5), st.booleans()), max_size=5
    ),
    st.permutations(range(5)),
)
def test_roles_differ_and_named_ones_are_kept(players, order):
    named = [
        role if is_named else None for (_, is_named), role in zip(players, order, strict=False)
    ]
    roles = assign_roles([shares for shares, _ in players], named)
    assert len(set(roles)) == len(players)
    assert all(wanted in (None, role) for wanted, role in zip(named, roles, strict=True))
