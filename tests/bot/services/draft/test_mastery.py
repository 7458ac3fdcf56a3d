import pytest

from bot.riot.replies import Mastery
from bot.services.draft.mastery import habits_of, likely_picks, likely_roles, pool_of

NOW, YEAR = 1_800_000_000, 365 * 86_400
GAREN, SETT, AHRI, YONE = 86, 875, 103, 777
TOP, MID = 0, 2
SHARES = {
    GAREN: (0.95, 0, 0.05, 0, 0),
    SETT: (1, 0, 0, 0, 0),
    AHRI: (0, 0, 1, 0, 0),
    YONE: (0.4, 0, 0.6, 0, 0),
}


def habits(*played):
    masteries = [
        Mastery(champion_id=champion, champion_points=points, last_play_time=1000 * (NOW - idle))
        for champion, points, idle in played
    ]
    return habits_of(masteries, SHARES.get, NOW)


def test_a_pool_has_what_is_played_now_in_its_usual_roles():
    played = habits(
        (GAREN, 90_000, 0), (YONE, 50_000, 0), (SETT, 100_000, 3 * YEAR), (AHRI, 500, 0)
    )
    assert pool_of(played) == {TOP: [GAREN, YONE], MID: [YONE]}


def test_players_are_seated_by_position_or_else_by_what_they_play():
    team = [habits((YONE, 1000, 0)), habits((AHRI, 3000, 0), (GAREN, 1000, 0))]
    assert likely_roles(team, [None, None]) == likely_roles(team, [MID, MID]) == (TOP, MID)
    assert likely_roles(team, [MID, None]) == (MID, TOP)
    assert likely_picks(team, [MID, TOP]) == {TOP: {GAREN: 0.75}, MID: {YONE: 0.75}}


def test_a_favourite_is_likelier_and_an_empty_account_adds_nothing():
    scouted = likely_picks([habits((SETT, 4000, 0), (YONE, 2500, 0)), habits()], [TOP, MID])
    assert scouted == {TOP: pytest.approx({SETT: 0.6, YONE: 0.15})}
