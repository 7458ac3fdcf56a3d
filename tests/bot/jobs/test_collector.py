from collections import Counter
from contextlib import closing
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from bot.jobs.collector.patches import PatchWatch
from bot.jobs.scheduler import run_jobs
from bot.riot.key import KeyKind
from bot.riot.urgency import BATCH, INTERACTIVE_STORY, Priority, Urgency
from bot.runtime.asker import asking_member
from bot.startup import background
from bot.store.connection import connect
from bot.store.corpus import CorpusStore
from bot.store.records import StoredCorpus
from bot.text.attention import attention
from bot.text.reasons import explain
from models.draft.model.rows import solo_drafts
from models.league.patch import Patch
from models.records.game import Game
from models.records.riot_match import read_match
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


async def test_it_collects_on_every_route_before_anybody_says_where_they_play(app, riot, collect):
    everywhere = {crowd(riot, 1, 1, platform=p)[0] for p in ("EUW1", "NA1", "KR", "SG2", "BR1")}
    await collect(120, ())
    assert await stored(app) == everywhere


async def test_a_route_without_members_is_used_more_and_still_answers_at_once(app, riot, clock):
    riot.add_key(riot.key, games=("lol",))
    await app.admissions.meet(1, [1])
    await app.guilds.set_platform(1, "EUW1")
    for platform in ("EUW1", "NA1", "KR"):
        crowd(riot, 4, platform=platform)
    abroad = ranked_games(riot, riot.add_player("Visitor", "KR1", "KR"), 5)
    async with running(run_jobs(app.clock, background.collector(app).job)):
        await clock.run_for(115)
        spent = Counter(call.route for call in riot.calls)
        asked_at = clock.now()
        for match_id in abroad:
            await clock.run(app.games.with_timeline(match_id, INTERACTIVE_STORY))
    assert (spent["europe"], spent["asia"]) == (39, 75)
    assert spent["americas"] <= 40  # every player is looked up there
    assert clock.now() - asked_at < 1
    assert riot.overruns == 0


@pytest.mark.parametrize("asked_after", [10, 105, 130, 200])
async def test_the_collector_yields_to_a_first_recap_on_its_route(app, riot, clock, asked_after):
    riot.add_key(riot.key, games=("lol",))
    crowd(riot, 10, platform="KR")
    recap = ranked_games(riot, riot.add_player("Visitor", "KR1", "KR"), 20)
    patient = Urgency(Priority.STORY, 30.0)
    async with running(run_jobs(app.clock, background.collector(app, ["KR"]).job)):
        await clock.run_for(asked_after)
        asked_at = clock.now()
        asking_member.set(1)
        for match_id in recap:
            await clock.run(app.games.with_timeline(match_id, patient))
    assert clock.now() - asked_at < 65
    assert riot.overruns == 0


async def test_a_new_patch_comes_first_and_the_old_one_when_nothing_is_left(app, riot, collect):
    new, old = set(), set()
    for _ in range(12):
        puuid = ranked_player(riot)
        new |= {*ranked_games(riot, puuid, 1, ago=600, version="17.1.1.1")}
        old |= {*ranked_games(riot, puuid, 6, ago=86_400)}
    await collect(240)
    assert new <= await stored(app)
    assert len(old & await stored(app)) <= 12  # one ends each player's list
    await collect(3 * 3600)
    assert await stored(app) == new | old


def test_a_game_with_an_absurd_patch_or_date_does_not_hide_the_current_patch():
    watch, game = PatchWatch(), read_match(make_game(1).match_bytes)[0]
    seen = [((16, 24), 100), ((17, 1), 200), ((80, 1), 300), ((1, 1), 400), ((16, 24), 9999)]
    for patch, at in [*seen, ((17, 1), 500)]:
        watch.note(replace(game, match_id="KR_1", patch=Patch(*patch), started_at=at), now=1000)
    assert (watch.began_after("KR"), watch.began_after("NA1")) == (100, 0)


@pytest.mark.parametrize(("held", "fetched"), [(0, 10), (1000, 2), (20_000, 0)])
async def test_timelines_get_fewer_calls_as_a_patch_has_more(app, riot, collect, held, fetched):
    await app.db.write("INSERT INTO record_counts VALUES ('game', '16.24', 5, ?)", (held,))
    crowd(riot, 1, 30)
    await collect(240)
    assert (riot.count("match"), riot.count("timeline")) == (30, fetched)


async def test_tft_rests_once_it_has_enough_for_the_day(app, riot, clock, collect):
    match_id = riot.add_tft_game(tft_document(1, players=[("tactician", "Tactician", "TFT")]))
    riot.add_to_ladder(["tactician"], "GOLD", game="tft")
    sql = "INSERT INTO collected_days VALUES ('tft', ?, '16.24', 1500)"
    await app.db.write(sql, (clock.now() // 86_400,))
    await collect(120)
    assert not await stored(app, "tft")
    await clock.run_for(86_400)
    await collect(120)
    assert await stored(app, "tft") == {match_id}


async def test_a_thinned_game_is_not_collected_again_but_has_a_story(app, riot, clock, collect):
    match_ids = crowd(riot, 1, 50)
    await collect(240)
    corpus = CorpusStore(app.db)
    await corpus.shrink_to(await corpus.size() - 1)
    thinned = await stored(app, "draft")
    assert thinned
    assert await stored(app) == set(match_ids) - thinned
    await collect(240)
    assert set(fetches(riot).values()) == {1}
    assert sum((await corpus.collected_by_day("game", clock.now(), days=2)).values()) == 50

    assert (await clock.run(app.games.with_timeline(min(thinned), BATCH))).timeline
    with closing(connect(app.settings.database_path)) as connection:
        learned = [draft.match_id for draft, _ in solo_drafts(StoredCorpus(connection))]
    assert learned == match_ids


async def test_it_leaves_the_last_of_the_disk_to_members(app, riot, collect, monkeypatch):
    match_ids, disk = crowd(riot, 1, 2), SimpleNamespace(free=400e6)
    monkeypatch.setattr("shutil.disk_usage", lambda _: disk)
    await collect(120)
    assert riot.calls == []
    [warning] = attention(await app.status.read(), str)
    assert "under 500 MB free" in warning
    disk.free = 600e6
    await collect(120)
    assert await stored(app) == set(match_ids)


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


async def test_refused_lists_do_not_spend_the_key_on_more_refusals(riot, collect):
    crowd(riot, 40, 1)
    riot.fail(403, times=1000, endpoint="match_ids")
    await collect(1700)
    assert 0 < sum(call.status == 403 for call in riot.calls) <= 16  # one for each worker
