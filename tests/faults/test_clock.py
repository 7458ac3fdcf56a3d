"""The machine's clock runs a month ahead, and is then corrected."""

import itertools
import sys

import pytest

from bot.jobs import nightly
from bot.jobs.feed.poster import ChannelError
from bot.jobs.scheduler import run_jobs
from bot.riot.urgency import BATCH
from bot.startup import background
from bot.store.refits import last_night
from tests.support.clock import START, FastClock, SimulatedClock
from tests.support.members import Community, finish_game
from tests.support.riot_server import FakeRiot
from tests.support.upkeep import ranked_games, ranked_player, running

DAY = 86_400


@pytest.fixture
async def club():
    async with FakeRiot(SimulatedClock()) as riot:
        community = Community(riot)
        community.clock = FastClock(riot.clock, 30 * DAY)
        await community.open()
        yield community
        await community.close()


@pytest.mark.parametrize("restarted", [False, True])
async def test_the_feed_goes_on_posting_and_warns(club, caplog, restarted):
    await club.start_feed()
    ana = await club.join(1, "Ana")
    async with club.feed_running():
        await club.clock.run_for(10)
        club.clock.ahead = 0
        match_id = finish_game(club.riot, {0: ana})
        await club.clock.run_for(0 if restarted else 330)
    await club.run_feed(330 if restarted else 0)
    assert club.posted == [match_id]
    assert "clock was set back" in caplog.text


async def test_a_postponed_post_is_sent_and_looked_for_in_the_past(club):
    async def refuse(_):
        raise ChannelError("feed_channel_gone")

    club.clock.ahead = 0
    await club.start_feed()
    ana = await club.join(1, "Ana")
    await club.clock.run_for(10)
    finish_game(club.riot, {0: ana})
    club.clock.ahead = 3000
    await club.run_feed(10, refuse)
    club.clock.ahead = 0
    await club.run_feed(10)
    (post,) = club.posts
    assert post.first_sent_at < club.clock.now() - 10


async def test_names_still_expire_after_ninety_days(club):
    game = await club.clock.run(club.app.games.match(finish_game(club.riot, {}), BATCH))
    club.clock.ahead = 0
    await background.housekeeping(club.app).step()
    await club.clock.run_for(91 * DAY)
    await background.housekeeping(club.app).step()
    assert await club.app.games.participants(game.match_id) == []


async def test_the_refit_runs_the_next_night(club, monkeypatch):
    monkeypatch.setattr(nightly, "COMMAND", (sys.executable, "-c", ""))
    async with running(run_jobs(club.app.clock, *background.nightly_refit(club.app))):
        await club.clock.run_for(10)
        club.clock.ahead = 0
        await club.clock.run_for(DAY + 900)
    assert (await last_night(club.app.db)).ran_at


async def test_the_collector_ends_its_rest(club):
    async with running(run_jobs(club.app.clock, background.collector(club.app, ["EUW1"]).job)):
        await club.clock.run_for(300)
        club.clock.ahead = 0
        (match_id,) = ranked_games(club.riot, ranked_player(club.riot), 1)
        await club.clock.run_for(4000)
    assert await club.app.games.stored(match_id)


@pytest.mark.parametrize("step", range(1, 9))
async def test_calls_go_on_whenever_in_the_limiters_work_it_happens(club, monkeypatch, step):
    """The correction comes just after the `step`th reading of the clock."""
    readings, read = itertools.count(1), club.clock.now

    def now():
        time = read()
        if next(readings) == step:
            club.clock.ahead = 0
        return time

    club.riot.app_limits = "1:10"
    club.riot.add_player("Ana", "EUW")
    await club.clock.run(club.app.riot.account("Ana", "EUW", BATCH))
    monkeypatch.setattr(club.clock, "now", now)
    for _ in range(3):
        await club.clock.run(club.app.riot.account("Ana", "EUW", BATCH))
    assert club.riot.clock.now() < START + 100
