import asyncio

from bot.parsing.references import MatchReference, PlayerReference
from bot.riot.urgency import BATCH, INTERACTIVE_STORY
from bot.store.records import Origin, Packed, RecordStore
from models.errors import because
from models.records.riot_match import Participant
from tests.support import games
from tests.support.simulator.generator import make_game

AHRI = ("puuid-of-ahri", "Nine Tails", "EUW")
START = 1_790_000_000


def history(riot, *variations):
    """One game an hour for AHRI, oldest first."""
    played = [
        vary(make_game(n, players=[AHRI], started_at=START + 3600 * n))
        for n, vary in enumerate(variations)
    ]
    return [riot.add_game(game.match, game.timeline) for game in played]


def ranked(game):
    return game


async def find(app, asked):
    game, slot, note = await app.finder.find(asked, urgency=BATCH)
    return game.match_id, slot, note


async def test_a_game_is_fetched_once_however_many_ask(app, riot):
    (match_id,) = history(riot, ranked)
    asked = [app.games.with_timeline(match_id, INTERACTIVE_STORY) for _ in range(30)]
    await asyncio.gather(*asked, app.games.match(match_id, INTERACTIVE_STORY))
    assert (riot.count("match"), riot.count("timeline")) == (1, 1)


async def test_a_game_that_is_not_stored_is_looked_for_once_before_riot_is_asked(app, riot):
    (match_id,) = history(riot, ranked)
    stored, calls_before_each_read = app.games.stored, []

    async def counted(match_id):
        calls_before_each_read.append(riot.count("match"))
        return await stored(match_id)

    app.games.stored = counted
    await app.games.with_timeline(match_id)
    assert calls_before_each_read.count(0) == 1


async def test_one_asker_giving_up_does_not_fail_the_others(app, riot):
    (match_id,) = history(riot, ranked)
    first, second = (asyncio.create_task(app.games.match(match_id, BATCH)) for _ in range(2))
    await asyncio.sleep(0)
    first.cancel()
    assert (await second).match_id == match_id


async def test_names_are_stored_apart_from_the_game(app, riot):
    (match_id,) = history(riot, ranked)
    game = await app.games.with_timeline(match_id, BATCH)
    assert "Nine Tails" not in repr(game)
    assert (await app.games.participants(match_id))[0] == Participant(0, *AHRI)


async def test_a_run_of_other_modes_is_skipped_without_fetching_each(app, riot):
    riot.app_limits = "500:10"
    wanted, *_ = history(riot, ranked, *[games.aram] * 12, games.remake)
    found = await find(app, PlayerReference(*AHRI[1:]))
    assert found == (wanted, 0, because("other_games_skipped"))
    assert riot.count("match") == 3


async def test_a_links_time_finds_the_game_by_its_start_or_end(app, riot):
    _, wanted, _ = history(riot, ranked, ranked, ranked)
    game = await app.games.match(wanted, BATCH)
    for when in (game.started_at - 60, game.started_at + game.duration_s):
        link = PlayerReference(*AHRI[1:], "EUW1", around_ms=1000 * when)
        assert (await find(app, link))[0] == wanted


async def test_a_game_stored_without_names_is_still_told_from_the_players_side(app, riot):
    (match_id,) = history(riot, ranked)
    nameless = games.record_of(make_game(0, started_at=START))
    await RecordStore(app.db).save([Packed.of(nameless)], Origin.COLLECTED, 0)
    assert await find(app, PlayerReference(*AHRI[1:])) == (match_id, 0, None)
    await app.games.with_timeline(match_id, BATCH)
    assert riot.count("timeline") == 0


async def test_a_lost_timeline_is_asked_for_once(app, riot):
    match_id = riot.add_game(make_game(1, started_at=int(app.clock.now()) - 86_400).match)
    for _ in range(3):
        told, _ = await app.stories.story(MatchReference(match_id))
        assert told.why == because("timeline_lost")
    assert riot.count("timeline") == 1
