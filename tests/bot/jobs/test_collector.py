from collections import Counter

import pytest

from bot.jobs.scheduler import run_jobs
from bot.parsing.references import PlayerReference
from bot.riot.key import KeyKind
from bot.riot.urgency import BATCH, INTERACTIVE_STORY
from bot.startup import background
from bot.store.corpus import CorpusStore
from bot.text.reasons import explain
from models.records.game import Game
from tests.support import games, riot_world
from tests.support.simulator.generator import make_game
from tests.support.tft import tft_document
from tests.support.upkeep import ranked_games, ranked_player, running


@pytest.fixture
def collect(app, clock):
    """Each call is a fresh start of the collector."""

    async def run(seconds, platforms=("EUW1",)):
        async with running(run_jobs(app.clock, background.collector(app, platforms).job)):
            await clock.run_for(seconds)

    return run


def crowd(riot, players, games_each=20, **where):
    return [
        match_id
        for _ in range(players)
        for match_id in ranked_games(riot, ranked_player(riot, **where), games_each)
    ]


async def stored(app, kind="game"):
    rows = await app.db.all("SELECT match_id FROM records WHERE kind = ?", (kind,))
    return {match_id for (match_id,) in rows}


def fetches(riot):
    return Counter(call.path for call in riot.calls if call.endpoint in ("match", "timeline"))


async def test_it_stores_recent_games_of_every_rank_and_nobody_who_played(app, riot, collect):
    tiers = {}
    for tier, division in [("IRON", "IV"), ("GOLD", "II"), ("CHALLENGER", "I")]:
        puuid = ranked_player(riot, tier, division)
        tiers |= dict.fromkeys(ranked_games(riot, puuid, 4), tier)
        ranked_games(riot, puuid, 1, ago=30 * 86_400)
    await collect(300)

    kept = [await app.games.stored(match_id) for match_id in await stored(app)]
    assert {game.match_id: game.tier for game in kept} == tiers
    assert sum(game.timeline is not None for game in kept) == 4
    assert await app.db.all("SELECT DISTINCT origin FROM records") == [("collected",)]
    on_disk = b"".join(file.read_bytes() for file in app.settings.data_dir.glob("riftstory.db*"))
    assert not any(trace in on_disk for trace in (b"player-", b"made-up-", b"Climber", b"Player 1"))


async def test_a_crowded_division_does_not_crowd_out_the_others(app, riot, collect):
    crowd(riot, 40, 2, tier="IRON")
    rare = crowd(riot, 1, 2, tier="DIAMOND", division="IV")
    await collect(130)
    assert set(rare) <= await stored(app)


async def test_every_route_spends_its_share_and_leaves_room_for_a_recap(app, riot, clock):
    riot.latency = lambda: 0.1
    riot.add_key(riot.key, games=("lol",))
    for platform in ("EUW1", "KR"):
        crowd(riot, 10, platform=platform)
    recap = ranked_games(riot, riot.add_player("Member", "EUW"), 20)
    async with running(run_jobs(app.clock, background.collector(app, ["EUW1", "KR"]).job)):
        await clock.run_for(3 * 120)
        spent = Counter(call.route for call in riot.calls)
        asked_at = clock.now()
        for match_id in recap:
            await clock.run(app.games.with_timeline(match_id, INTERACTIVE_STORY))
    assert min(spent["europe"], spent["asia"]) >= 0.9 * 3 * 42
    assert clock.now() - asked_at < 10
    assert riot.overruns == 0


async def test_it_fills_a_production_key_despite_slow_replies(riot, collect):
    riot.app_limits, riot.latency = "500:10,30000:600", lambda: 0.15
    crowd(riot, 50)
    await collect(20)
    start = riot.calls[0].at + 10
    assert sum(call.route == "europe" and call.at >= start for call in riot.calls) >= 0.9 * 452


async def test_a_restart_goes_on_and_nothing_is_fetched_twice(app, riot, collect):
    match_ids = crowd(riot, 4)
    riot.list_match(ranked_player(riot, "SILVER"), match_ids[0], riot.clock.now())
    await collect(100)
    assert 0 < len(await stored(app)) < len(match_ids)
    await collect(600)
    assert await stored(app) == set(match_ids)
    assert set(fetches(riot).values()) == {1}


async def test_a_restart_takes_up_the_page_that_was_being_read(riot, collect, monkeypatch):
    monkeypatch.setattr(riot_world, "LADDER_PAGE", 2)
    crowd(riot, 40, 5)

    def pages():
        paths = [call.path for call in riot.calls if "5x5/GOLD/I?" in call.path]
        return [int(path.rpartition("=")[2]) for path in paths]

    await collect(60)
    reached = pages()[-1]
    riot.calls.clear()
    await collect(180)
    assert pages()[0] == reached > 1


async def test_bad_games_are_passed_over_and_not_asked_for_again(app, riot, collect):
    puuid, now = ranked_player(riot), riot.clock.now()
    withheld, *good = ranked_games(riot, puuid, 3)
    riot.withheld.add(withheld)
    remake = games.remake(make_game(2))
    empty = {"metadata": {"matchId": "EUW1_2"}, "info": {"participants": [{}]}}
    for match_id in ("EUW1_1", riot.add_game(empty), riot.add_game(remake.match)):
        riot.list_match(puuid, match_id, now)
    await collect(2 * 3600)
    assert await stored(app) == {*good, remake.match_id}
    assert riot.count("match_ids") > 1
    assert set(fetches(riot).values()) == {1}


async def test_it_outlasts_an_outage(app, riot, collect):
    match_ids = crowd(riot, 1, 3)
    riot.fail(503, times=130)
    await collect(2 * 3600)
    assert await stored(app) == set(match_ids)


async def test_it_collects_where_the_bots_users_play(app, riot, clock, collect):
    everywhere = {p: crowd(riot, 1, 1, platform=p)[0] for p in ("EUW1", "NA1", "KR", "SG2", "BR1")}
    await collect(120, ())
    assert riot.calls == []

    await app.admissions.meet(1, [1])
    await app.guilds.set_platform(1, "NA1")
    riot.add_player("Member", "KR1", "KR")
    await clock.run(app.links.link(1, 1, PlayerReference("Member", "KR1")))
    asked = riot.add_game(make_game(1, match_id="PH2_1").match)
    await clock.run(app.games.match(asked, BATCH))
    await collect(300, ())
    assert await stored(app) == {asked, *(everywhere[p] for p in ("NA1", "KR", "SG2"))}


async def test_the_switch_stops_and_starts_a_running_collector(app, riot, clock):
    crowd(riot, 10)
    await app.admissions.meet(1, [1])
    await app.guilds.set_platform(1, "EUW1")
    app.settings.collect = False
    async with running(run_jobs(app.clock, background.collector(app).job)):
        await clock.run_for(120)
        assert riot.calls == []
        await app.collecting.switch(on=True)
        await clock.run_for(120)
        await app.collecting.switch(on=False)
        await clock.run_for(60)
        assert await stored(app)
        riot.calls.clear()
        await clock.run_for(600)
    assert riot.calls == []


async def test_it_pauses_on_an_expired_key_and_goes_on_with_another(app, riot, clock):
    match_ids = crowd(riot, 5)
    async with running(run_jobs(app.clock, background.collector(app, ["EUW1"]).job)):
        await clock.run_for(100)
        riot.expire_key()
        await clock.run_for(300)
        riot.calls.clear()
        await clock.run_for(3600)
        assert 1 <= len(riot.calls) <= 8
        await clock.run(app.keys.set(KeyKind.LEAGUE, riot.add_key("RGAPI-2", application="other")))
        await clock.run_for(900)
    assert await stored(app) == set(match_ids)


async def test_it_waits_for_a_first_key(app, riot, clock):
    match_ids = crowd(riot, 1, 2)
    app.settings.riot_key = None
    async with running(run_jobs(app.clock, background.collector(app, ["EUW1"]).job)):
        await clock.run_for(600)
        assert riot.calls == []
        await clock.run(app.keys.set(KeyKind.LEAGUE, riot.key))
        await clock.run_for(120)
    assert await stored(app) == set(match_ids)


@pytest.mark.parametrize("access", [("lol", "tft"), ("lol",)])
async def test_tft_is_collected_only_with_access(app, riot, collect, access):
    riot.add_key(riot.key, games=access)
    league = crowd(riot, 1, 2)
    match_id = riot.add_tft_game(tft_document(1, players=[("tactician", "Tactician", "TFT")]))
    riot.add_to_ladder(["tactician"], "GOLD", game="tft")
    await collect(2 * 3600)
    assert await stored(app) == set(league)
    assert await stored(app, "tft") == ({match_id} if "tft" in access else set())
    assert sum(call.status == 403 for call in riot.calls) == ("tft" not in access)
    assert await app.db.all("SELECT * FROM participants") == []


async def test_the_oldest_collected_games_make_room_for_new_ones(app, riot, clock, collect):
    asked = ranked_games(riot, riot.add_player("Member", "EUW"), 1)[0]
    await clock.run(app.games.with_timeline(asked, BATCH))
    oldest = crowd(riot, 1)
    await collect(300)
    app.settings.max_database_mb = await CorpusStore(app.db).size() / 1e6 + 0.08
    crowd(riot, 6, tier="IRON")
    await collect(900)

    kept = await stored(app)
    assert await CorpusStore(app.db).size() <= app.settings.max_database_mb * 1e6
    assert isinstance(await app.games.stored(asked), Game)
    assert len(kept) > 20
    assert kept.isdisjoint(oldest)


async def test_it_rests_when_nothing_can_be_dropped(app, riot, collect):
    crowd(riot, 1)
    app.settings.max_database_mb = 0.01
    await collect(300)
    assert riot.calls == []
    assert "RIFTSTORY_MAX_DATABASE_MB" in explain(await app.collecting.obstacle())
