import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.league.ranks import DIVIDED_TIERS, LeagueRank, RankReading, climb_of, news_of

START, END = 10_000, 11_800


def rank(text="GOLD II 50", wins=10, losses=10):
    tier, division, lp = text.split()
    return LeagueRank(tier, division, int(lp), wins, losses)


def around(before, after, won=True, last_read=END - 300, next_read=END + 90):
    readings = [RankReading(before, 0, last_read), RankReading(after, next_read, next_read)]
    return news_of(readings, START, END, won)


def hourly(*ranks):
    return [RankReading(each, 3600 * n, 3600 * n + 3500) for n, each in enumerate(ranks)]


@pytest.mark.parametrize(
    ("before", "after", "change", "promoted"),
    [
        ("GOLD II 50", "GOLD II 71", 21, False),
        ("GOLD II 90", "GOLD I 12", 22, True),
        ("GOLD I 95", "PLATINUM IV 15", 20, True),
        ("DIAMOND I 90", "MASTER I 10", 20, True),
        ("MASTER I 190", "MASTER I 212", 22, False),
        ("MASTER I 490", "GRANDMASTER I 510", 20, True),
        ("GOLD II 50", "GOLD II 32", -18, False),
        ("GOLD IV 0", "SILVER I 75", -25, False),
        ("GOLD IV 0", "GOLD IV 0", 0, False),
        ("CHALLENGER I 900", "GRANDMASTER I 881", -19, False),
    ],
)
def test_one_games_change_is_counted_across_divisions_and_tiers(before, after, change, promoted):
    won = change > 0
    news = around(rank(before), rank(after, 10 + won, 10 + (not won)), won)
    assert (news.lp_change, news.promoted) == (change, promoted)


@pytest.mark.parametrize(
    ("after", "times"),
    [
        (rank("GOLD II 90", 12), {}),
        (rank("GOLD II 30", 10, 11), {}),
        (rank("GOLD II 45"), {}),
        (rank("GOLD II 20", 11), {}),
        (rank("SILVER I 0", 1, 0), {}),
        (rank("GOLD II 66", 11), {"last_read": START - 60}),
        (rank("GOLD II 66", 11), {"next_read": END + 1200}),
        (rank("GOLD II 70", 11), {"last_read": START + 10, "next_read": START + 600}),
    ],
    ids=[
        *("two games", "another result", "a dodge alone", "decay", "a new season"),
        *("room for a dodge before", "room for a dodge after", "the game before, late"),
    ],
)
def test_a_change_that_may_not_be_the_games_alone_is_not_told(after, times):
    assert around(rank(), after, **times) == (after, None, False, False, 0)


def test_a_rank_that_moved_just_before_the_games_recorded_end_is_the_games():
    assert around(rank(), rank("GOLD II 70", 11), next_read=END - 20).lp_change == 20


def test_placements_have_no_lp_and_end_in_a_placing():
    assert around(LeagueRank(), LeagueRank()) is None
    assert around(LeagueRank(), rank(wins=3, losses=2))[1:4] == (None, False, True)


def test_a_rank_from_before_the_game_is_not_shown():
    assert news_of([RankReading(rank(), 0, START - 1)], START, END, won=True) is None


def test_a_streak_goes_back_to_the_last_loss_that_riot_counted():
    readings = hourly(rank(wins=5), rank(wins=7, losses=11), rank(wins=9, losses=11))
    readings.append(RankReading(rank("GOLD II 70", 10, 11), END, END))
    assert news_of(readings, START, END, won=True).streak == 3


def test_a_climb_is_net_and_never_a_fall_or_across_a_reset():
    up = hourly(rank(), rank("GOLD II 30", 10, 11), rank("GOLD I 10", 14, 11))
    assert climb_of(up, 0, 9000, games=5) == (60, up[-1].rank, True)
    assert climb_of(up, 0, 9000, games=4).lp == 80
    assert climb_of(up, 0, 4000, games=1) is None
    for gap in ([], [LeagueRank()]):
        reset = hourly(rank("IRON I 0"), *gap, rank(wins=3, losses=2), rank("GOLD II 80", 4, 2))
        assert climb_of(reset, 0, 20_000, games=50).lp == 30


@given(st.integers(0, 3500))
def test_points_count_every_lp_from_the_foot_of_the_ladder(points):
    tier, rest = divmod(points, 400)
    if tier < len(DIVIDED_TIERS):
        held = LeagueRank(DIVIDED_TIERS[tier], ("IV", "III", "II", "I")[rest // 100], rest % 100)
    else:
        held = LeagueRank("GRANDMASTER", "I", points - 2800)
    assert held.points == points
