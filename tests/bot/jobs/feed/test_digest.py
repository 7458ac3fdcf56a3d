import pytest

from bot.jobs.feed.poster import ChannelError
from bot.jobs.scheduler import run_jobs
from bot.riot.key import KeyKind
from bot.services.admissions import Standing
from bot.services.digests import OFF
from bot.startup.background import housekeeping, weekly_digest
from bot.store.housekeeping import correct_future_times
from tests.support.clock import START, FastClock
from tests.support.members import GUILD, finish_game, open_community
from tests.support.upkeep import running

HOUR, DAY = 3600, 86_400
MONDAY = START + 2 * DAY + 17 * HOUR  # 18:00 in Paris


@pytest.fixture
async def club():
    async with open_community() as club:
        await club.start_feed()
        club.ana, club.digests = await club.join(1, "Ana"), []
        await play(club)
        yield club


async def play(club):
    await club.clock.run_for(HOUR)
    finish_game(club.riot, {0: club.ana})
    await club.run_feed(60)


async def start_at(club, when, send=None):
    """Start afresh, and run for a quarter of an hour."""

    async def keep(post):
        club.digests.append(post)

    await club.clock.run_for(when - club.clock.now())
    async with running(run_jobs(club.clock, weekly_digest(club.app, send or keep))):
        await club.clock.run_for(900)
    return [str(post.day) for post in club.digests]


async def test_it_comes_once_at_its_hour_with_no_riot_call_and_not_for_an_empty_week(club):
    calls = len(club.riot.calls)
    assert await start_at(club, MONDAY - 1000) == []
    assert await start_at(club, MONDAY - 60) == ["2027-01-04"]
    for later in (HOUR, 3 * DAY, 7 * DAY):
        assert await start_at(club, MONDAY + later) == ["2027-01-04"]
    assert len(club.riot.calls) == calls


async def test_a_late_one_covers_its_own_week_and_all_that_was_played_in_the_downtime(club):
    await club.clock.run_for(MONDAY + DAY - club.clock.now())
    for hours in (1, *range(30, 39)):
        finish_game(club.riot, {0: club.ana}, ago=hours * HOUR + 60)
    await club.run_feed(120)
    await start_at(club, club.clock.now())
    assert [post.digest.record.games for post in club.digests] == [10]
    assert len(club.posts) == 1


async def test_it_waits_out_a_rejected_key_and_counts_the_games_from_meanwhile(club):
    async def keep(post):
        club.digests.append(post.digest.record.games)

    await club.clock.run_for(MONDAY - HOUR - club.clock.now())
    club.riot.expire_key()
    finish_game(club.riot, {0: club.ana})
    async with club.feed_running(), running(run_jobs(club.clock, weekly_digest(club.app, keep))):
        await club.clock.run_for(1.2 * HOUR)
        assert club.digests == []
        key = club.riot.add_key("RGAPI-renewed-0123456789")
        await club.clock.run(club.app.keys.set(KeyKind.LEAGUE, key))
        await club.clock.run_for(400)
    assert club.digests == [2]


async def test_a_broken_channel_delays_it_and_the_next_try_looks_first(club):
    async def refuse(_):
        raise ChannelError("feed_channel_gone")

    await start_at(club, MONDAY, refuse)
    assert (await club.app.guilds.feed(GUILD)).trouble
    assert await start_at(club, MONDAY + HOUR) == ["2027-01-04"]
    assert club.digests[0].plan.first_sent_at == MONDAY + 300


async def test_a_change_of_region_does_not_repeat_it(club):
    await start_at(club, MONDAY)
    await club.app.guilds.set_platform(GUILD, "NA1")
    assert await start_at(club, MONDAY + 7 * HOUR) == ["2027-01-04"]


async def test_a_clock_that_is_set_back_does_not_repeat_it(club):
    true = club.clock
    club.app.clock = FastClock(true, 3 * DAY)
    assert await start_at(club, true.now()) == ["2027-01-04"]
    club.app.clock = true
    await correct_future_times(club.app.db, true.now())
    assert await start_at(club, MONDAY) == ["2027-01-04"]


async def test_a_new_day_takes_effect_from_now_and_off_is_off(club):
    digests = club.app.digests
    await digests.reschedule(GUILD, OFF)
    assert await start_at(club, MONDAY) == []
    await digests.reschedule(GUILD, 6, zone="Asia/Seoul")
    await play(club)
    assert await start_at(club, MONDAY + DAY) == []
    assert await start_at(club, MONDAY + 6 * DAY - 8 * HOUR) == ["2027-01-10"]


async def test_a_refused_server_gets_none(club):
    await club.app.admissions.set(GUILD, Standing.REFUSED)
    assert await start_at(club, MONDAY) == []


async def test_a_server_counts_only_its_own_links_since_they_were_made(club):
    await club.start_feed(200)
    await club.join(1, "Ana", guild_id=200)
    assert await club.app.digests.between(200, 0, MONDAY) is None


@pytest.mark.parametrize("how", ["unlinked", "expired"])
async def test_ranks_and_results_go_with_the_link_or_after_fifteen_days(club, how):
    count = "SELECT (SELECT count(*) FROM ranks), (SELECT count(*) FROM results)"
    await club.clock.run_for(14.9 * DAY)
    await housekeeping(club.app).step()
    assert await club.app.db.one(count) == (2, 1)
    if how == "unlinked":
        await club.app.erasure.forget_member(1)
    else:
        await club.clock.run_for(0.2 * DAY)
        await housekeeping(club.app).step()
    assert await club.app.db.one(count) == (0, 0)
