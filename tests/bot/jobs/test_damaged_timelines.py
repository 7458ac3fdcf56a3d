import pytest

from bot.riot.urgency import BATCH
from tests.support.damage import without_frames
from tests.support.simulator.generator import make_game


@pytest.fixture
def whole(riot, clock):
    """A game of an hour ago, of which Riot has only a cut timeline."""
    game = make_game(1, started_at=int(clock.now()) - 3600)
    riot.add_game(game.match, without_frames(game, 16).timeline)
    return game


async def test_a_cut_timeline_is_asked_for_again_until_it_is_whole(app, riot, clock, whole):
    for _ in range(2):
        assert (await app.games.with_timeline(whole.match_id, BATCH)).cut_off
    assert riot.count("timeline") == 1

    riot.add_game(whole.match, whole.timeline)
    for _ in range(2):
        await clock.run_for(600)
        assert (await app.games.with_timeline(whole.match_id, BATCH)).gaps == []
    assert riot.count("timeline") == 2
    assert (await app.games.stored(whole.match_id)).gaps == []


async def test_a_cut_timeline_serves_while_riot_gives_nothing_better(app, riot, clock, whole):
    await app.games.with_timeline(whole.match_id, BATCH)
    riot.add_game(whole.match, None)
    await clock.run_for(600)
    assert (await app.games.with_timeline(whole.match_id, BATCH)).cut_off
    assert riot.count("timeline") == 2
