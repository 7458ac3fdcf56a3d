import asyncio
from types import SimpleNamespace

import pytest

from bot.riot.league_client.address import find_address
from bot.riot.league_client.connection import open_league_client
from bot.services.following import Follower
from models.draft.board.client_link import LinkState
from models.draft.champion_select import ChampionSelect
from models.errors import Reason
from models.records.client_game import ClientGame
from tests.support.client_games import scrim
from tests.support.clock import SimulatedClock
from tests.support.league_client import HISTORY, SESSION, LoopbackClient, ranked_draft
from tests.support.simulator.generator import make_game


@pytest.fixture
async def rig(tmp_path):
    """`await rig.after(seconds, phase=…)` changes the client, and gives the updates that follow."""
    clock, updates = SimulatedClock(), []
    async with (
        LoopbackClient(tmp_path) as league,
        open_league_client(lambda: find_address(tmp_path)) as client,
    ):

        async def follow():
            async for update in Follower(client, clock).updates():
                updates.append(update)

        async def after(seconds=1, **changes):
            vars(league).update(changes)
            seen = len(updates)
            await clock.run_for(seconds)
            return updates[seen:]

        following = asyncio.create_task(follow())
        assert await after() == [LinkState.WAITING]
        yield SimpleNamespace(league=league, after=after)
        assert not following.done()
        following.cancel()
    assert {method for method, _ in league.requests} == {"GET"}


def kinds(updates):
    return list(map(type, updates))


async def test_it_asks_twice_a_second_and_tells_a_change_once(rig):
    rig.league.requests.clear()
    assert kinds(await rig.after(5, session=ranked_draft()[3])) == [ChampionSelect]
    assert rig.league.requests == [("GET", SESSION)] * 10


async def test_a_dodge_and_then_a_game(rig):
    await rig.after(session=ranked_draft()[-1], phase="ChampSelect")
    assert await rig.after(session=None) == []
    assert await rig.after(5, phase="Matchmaking") == [LinkState.DODGED]
    assert kinds(await rig.after(session=ranked_draft()[-1])) == [ChampionSelect]
    assert await rig.after(session=None, phase="InProgress") == [LinkState.PLAYING]


async def test_the_client_closes_and_comes_back_with_another_port_and_password(rig):
    before = await rig.after(session=ranked_draft()[3])
    await rig.league.stop()
    assert await rig.after(10) == [LinkState.NO_CLIENT]
    await rig.league.start()
    assert await rig.after(3) == before


async def test_a_session_that_cannot_be_read_is_said_once(rig):
    [why] = await rig.after(5, session={"myTeam": 3})
    assert why.code == "unreadable_champion_select"
    assert kinds(await rig.after(session=ranked_draft()[0])) == [ChampionSelect]


async def test_each_scrim_is_told_once_though_the_history_is_late(rig):
    rig.league.finish(*scrim(make_game(9)))  # an earlier one, which is not told
    for seed in (1, 2):
        await rig.after(phase="InProgress")
        assert await rig.after(20, phase="EndOfGame") == [LinkState.WAITING]
        rig.league.finish(*scrim(made_up := make_game(seed)))
        [game] = await rig.after(20)
        assert game.match_id == made_up.match_id and game.whole_timeline


async def test_an_old_scrim_is_not_told_though_the_history_failed_as_the_game_began(rig):
    await rig.after(phase="InProgress")
    rig.league.finish(*scrim(make_game(9)))
    await rig.after(60, phase="InProgress")
    assert await rig.after(20, phase="EndOfGame") == [LinkState.WAITING]
    rig.league.finish(*scrim(made_up := make_game(1)))
    [game] = await rig.after(20)
    assert game.match_id == made_up.match_id


@pytest.mark.parametrize(
    "other",
    [
        {"gameType": "MATCHED_GAME", "queueId": 420},
        {"gameType": "MATCHED_GAME", "queueId": 2400, "gameMode": "KIWI"},
        {"gameMode": "KIWI"},
        {"gameMode": "PRACTICETOOL"},
    ],
)
async def test_no_other_game_is_taken_from_the_client(rig, other):
    game, timeline = scrim(make_game(1))
    rig.league.finish(game | other, timeline)
    assert await rig.after(10) == []
    assert not [path for _, path in rig.league.requests if path.startswith(f"{HISTORY}/game")]


async def test_a_custom_game_of_fewer_players_is_not_told(rig):
    game, timeline = scrim(make_game(1))
    rig.league.finish(game | {"participants": game["participants"][4:6]}, timeline)
    assert await rig.after(10) == []
    assert not [path for _, path in rig.league.requests if "timelines" in path]


async def test_a_timeline_is_waited_for_and_its_absence_is_said(rig):
    game, timeline = scrim(make_game(1))
    rig.league.finish(game, None)
    assert await rig.after(10) == []
    rig.league.finish(game, timeline)
    assert kinds(await rig.after(5)) == [ClientGame]
    await rig.after(phase="InProgress")
    rig.league.finish(scrim(make_game(2))[0], None)
    assert kinds(await rig.after(310)) == [LinkState, Reason]
