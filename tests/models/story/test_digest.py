from hypothesis import given
from hypothesis import strategies as st

from models.story.digest import Digest, Highlights, MemberGame


def week(*games):
    """Each game is its winners and its losers, by member id."""
    results = [
        MemberGame(Highlights(), won, member, member, f"EUW1_{number}", 0, won, 420, number)
        for number, sides in enumerate(games)
        for won, members in zip((True, False), sides, strict=True)
        for member in members
    ]
    return Digest(0, 1, results, [])


def test_a_shared_game_counts_once_and_rivals_are_no_duo():
    digest = week(([1, 2], [3]), ([1, 2], []), ([], [1, 2]), ([3], [4]), ([3], [4]), ([3], [4]))
    assert digest.record == (5, 6)
    assert digest.duo == ((1, 2), (2, 3))
    assert digest.leaders == [((3,), (3, 4))]


def test_five_who_always_play_together_share_first_place():
    assert week(([1, 2, 3, 4, 5], [])).leaders == [((1, 2, 3, 4, 5), (1, 1))]


def test_a_week_without_a_win_praises_nobody():
    digest = week(([], [1, 2]), ([], [1, 2]))
    assert not any((digest.leaders, digest.duo, digest.comeback, digest.biggest_play))


@given(st.lists(st.integers(0, 6), min_size=1, max_size=12))
def test_below_first_place_at_least_two_members_stay_off_the_board(wins):
    games = [([member], []) for member, count in enumerate(wins) for _ in range(count)]
    leaders = week(*games, ([], range(len(wins)))).leaders
    shown = [member for place in leaders for member in place.member_ids]
    assert len(leaders) <= 1 or len(shown) <= min(5, len(wins) - 2)
    assert [wins[member] for member in shown] == sorted(wins, reverse=True)[: len(shown)]
