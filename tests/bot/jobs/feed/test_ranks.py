import pytest

from bot.riot.key import KeyKind
from tests.support.members import finish_game, made_up_game, open_community

WINNER = next(n for n, p in enumerate(made_up_game(1).match["info"]["participants"]) if p["win"])


@pytest.fixture
async def club():
    """Ana is in a game, and the feed has read her rank."""
    async with open_community() as club:
        await club.start_feed()
        club.ana = await club.join(1, "Ana")
        club.riot.set_rank(club.ana, "GOLD", "II", 50, 10, 10)
        async with club.feed_running():
            await club.clock.run_for(890)
            yield club


def rank_up(club, lp=70, wins=11):
    club.riot.set_rank(club.ana, "GOLD", "II", lp, wins, 10)


def changes(club):
    return [[news.lp_change for news in post.ranks.values()] for post in club.posts]


async def test_a_rank_that_runs_ahead_of_the_match_is_tied_to_it(club):
    await club.clock.run_for(300)
    rank_up(club)
    await club.clock.run_for(400)
    assert club.riot.count("ranks") == 3
    finish_game(club.riot, {WINNER: club.ana}, ago=400)
    await club.clock.run_for(300)
    assert changes(club) == [[20]]


async def test_a_post_waits_a_little_for_a_rank_that_lags(club):
    finish_game(club.riot, {WINNER: club.ana})
    await club.clock.run_for(30)
    assert club.posts == []
    rank_up(club)
    await club.clock.run_for(20)
    assert changes(club) == [[20]]


@pytest.mark.parametrize("fault", [503, 403, "hang", "html", "method", None])
async def test_a_rank_that_fails_or_never_moves_holds_a_post_under_a_minute(club, fault):
    if fault:
        club.riot.fail(fault, endpoint="ranks", times=1000, seconds=3600)
    finish_game(club.riot, {WINNER: club.ana})
    await club.clock.run_for(60)
    assert changes(club) == [[None]]


async def test_two_games_between_readings_get_no_lp(club):
    await club.clock.run_for(5)
    for ago in (500, 0):
        finish_game(club.riot, {WINNER: club.ana}, ago=ago)
    rank_up(club, lp=90, wins=12)
    await club.clock.run_for(60)
    assert changes(club) == [[None], [None]]


async def test_each_account_and_queue_has_its_own_lp(club):
    smurf = await club.join(1, "Smurf")
    for queue, lp in (("RANKED_FLEX_SR", 5), ("RANKED_SOLO_5x5", 80)):
        club.riot.set_rank(smurf, "IRON", "I", lp, 10, 10, queue)
    await club.clock.run_for(600)
    rank_up(club)
    club.riot.set_rank(smurf, "IRON", "I", 38, 11, 10, "RANKED_FLEX_SR")
    finish_game(club.riot, {WINNER: club.ana})
    finish_game(club.riot, {WINNER: smurf}, queue=440)
    await club.clock.run_for(330)
    assert sorted(changes(club)) == [[20], [33]]


async def test_a_key_from_another_application_keeps_the_readings(club):
    key = club.riot.add_key("RGAPI-another-0123456789", application="other")
    await club.clock.run(club.app.keys.set(KeyKind.LEAGUE, key))
    rank_up(club)
    finish_game(club.riot, {WINNER: club.ana})
    await club.clock.run_for(330)
    assert changes(club) == [[20]]


async def test_unlinking_while_the_post_waits_calls_it_off(club):
    finish_game(club.riot, {WINNER: club.ana})
    await club.clock.run_for(20)
    await club.app.erasure.forget_member(1)
    await club.clock.run_for(60)
    assert club.posts == []


async def test_no_rank_is_read_for_a_link_outside_a_feed(club):
    await club.join(2, "Bo", guild_id=None)
    await club.clock.run_for(700)
    assert not [call for call in club.riot.calls if call.endpoint == "ranks" and "Bo" in call.path]
