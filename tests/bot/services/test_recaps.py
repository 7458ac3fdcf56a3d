import asyncio

import pytest

from bot.riot.errors import KeyBusyError
from bot.services.games.finder import Viewer
from bot.text.reasons import explain
from tests.support.members import finish_game, open_community


@pytest.fixture
async def club():
    async with open_community() as community:
        ana = await community.join(1, "Ana")
        community.games = [
            finish_game(community.riot, {0: ana}, ago=4000 * (30 - number), timeline=number != 0)
            for number in range(21)
        ]
        yield community
        assert community.riot.overruns == 0


async def subject(club):
    return await club.app.recaps.member(1, Viewer(1, None))


async def recap_of(club, count=20):
    return await club.clock.run(club.app.recaps.recap(await subject(club), count))


async def test_twenty_games_fit_beside_the_background_work_on_a_personal_key(club):
    club.riot.spend("europe", 52)
    await club.clock.run_for(2)
    began = club.clock.now()
    recap = await recap_of(club)
    assert [story.game.match_id for story in recap.main.patterns.stories] == club.games[:0:-1]
    assert recap.cut_short is None
    assert club.clock.now() - began < 5


async def test_a_busy_key_gives_what_there_is_and_a_second_try_the_rest(club):
    club.riot.spend("europe", 80)
    await club.clock.run_for(2)
    partial = await recap_of(club)
    assert 5 <= len(partial.main.patterns.stories) < 20
    assert "key is busy" in explain(partial.cut_short)

    await club.clock.run_for(125)
    assert len((await recap_of(club)).main.patterns.stories) == 20
    assert club.riot.count("timeline") == 20


async def test_a_spent_key_is_reported_at_once(club):
    club.riot.spend("europe", 98)
    await club.clock.run_for(2)
    with pytest.raises(KeyBusyError):
        await recap_of(club)


async def test_a_game_without_a_timeline_counts_in_the_record(club):
    run = (await recap_of(club, 21)).main
    assert (run.record.games, len(run.patterns.stories)) == (21, 20)


@pytest.mark.parametrize("ending", [RuntimeError, asyncio.CancelledError])
async def test_no_story_outlives_a_recap_that_fails_or_is_cancelled(club, monkeypatch, ending):
    telling = []

    async def tell(*_):
        telling.append(asyncio.current_task())
        if len(telling) == 3:
            if ending is RuntimeError:
                raise ending
            recap.cancel()
        await club.clock.sleep(3600)

    monkeypatch.setattr(club.app.stories, "tell", tell)
    recap = asyncio.create_task(club.app.recaps.recap(await subject(club), 5))
    await club.clock.run_for(30)
    assert all(task.done() for task in [recap, *telling])
    with pytest.raises(ending):
        await recap
