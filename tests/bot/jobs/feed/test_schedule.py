from hypothesis import given
from hypothesis import strategies as st

from bot.jobs.feed.schedule import FRESH_FOR, due_at, interval, most_overdue
from bot.store.links import Account
from bot.store.watches import Watch

NOW = 1_800_000_000
AGES = st.integers(0, 30 * 86_400)


def watch(polled_ago, played_ago, in_a_feed=True):
    account = Account(1, "ana", "Ana", "EUW", "EUW1")
    return Watch(account, NOW, NOW - polled_ago, NOW - played_ago, in_a_feed)


def test_nobody_is_polled_before_they_can_have_finished_another_game():
    assert most_overdue([watch(500, 600)], NOW) == []
    assert most_overdue([watch(500, 1200)], NOW) != []


@given(AGES, AGES)
def test_the_more_recent_player_is_polled_at_least_as_often(one, other):
    assert interval(watch(0, min(one, other))) <= interval(watch(0, max(one, other)))


@given(AGES, st.booleans())
def test_everyone_is_due_again_before_a_game_goes_stale(played_ago, in_a_feed):
    assert NOW < due_at(watch(0, played_ago, in_a_feed)) < NOW + FRESH_FOR


def test_an_active_player_goes_before_an_idle_one_who_has_waited_as_long():
    idle, active = watch(400, 50_000), watch(400, 2000)
    assert most_overdue([idle, active], NOW) == [active, idle]
