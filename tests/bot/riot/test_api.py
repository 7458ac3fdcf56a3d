import json
import logging
import traceback

import aiohttp
import pytest

from bot.riot.errors import ForeignPuuidError, NotFoundError, RiotUnavailableError, WithheldError
from bot.riot.key import KeyKind
from bot.riot.replies import Rank
from bot.riot.urgency import BATCH
from tests.support.errors import refused
from tests.support.riot_rig import MATCH, bare_match


@pytest.fixture(autouse=True)
def only_real_paths(rig):
    yield
    assert rig.server.count("unknown") == 0


@pytest.mark.parametrize(
    "name", ["Hide on bush", "페이커", "a/../b", "100%", "a?b#c", "%2e%2e", "a.b"]
)
async def test_any_name_reaches_riot_as_one_segment(rig, api, name):
    puuid = rig.server.add_player(name, "KR 1", "KR")
    assert (await api.account(name, "kr 1", BATCH)).puuid == puuid
    assert (await api.account_by_puuid(puuid, BATCH)).game_name == name
    assert await api.platform_of(puuid, BATCH) == "KR"


@pytest.mark.parametrize("text", ["", ".", "..", " ", "x" * 500])
async def test_impossible_names_and_ids_cost_no_call(rig, api, text):
    with pytest.raises(NotFoundError):
        await api.account(text, "EUW", BATCH)
    with pytest.raises(NotFoundError):
        await api.match(f"EUW1_{text}", BATCH)
    assert not rig.server.calls


@pytest.mark.parametrize("match_id", ["NA1_5", "KR_5", "PH2_5", "ME1_5"])
async def test_a_match_is_fetched_from_the_route_in_its_id(rig, api, match_id):
    rig.server.add_game(bare_match(match_id), b'{"frames": [1]}')
    assert json.loads(await api.match(match_id, BATCH)) == bare_match(match_id)
    assert await api.timeline(match_id, BATCH) == b'{"frames": [1]}'


async def test_match_ids_are_filtered_and_malformed_ones_dropped(rig, api):
    rig.server.add_game(bare_match("EUW1_2", started=200, queue=450))
    rig.server.add_game(bare_match("EUN1_3", started=300))
    for malformed in ("EUW1_", "_7", "XX9_7", "EUW1_7/timeline"):
        rig.server.list_match("ana", malformed, started=1)

    def ids(**filters):
        return api.match_ids("ana", "EUW1", BATCH, **filters)

    assert await ids() == ["EUN1_3", "EUW1_2", MATCH]
    assert await ids(queue=450) == ["EUW1_2"]
    assert await ids(start_time=100.5, end_time=250) == ["EUW1_2"]
    assert await ids(count=1) == ["EUN1_3"]


async def test_ladders(rig, api):
    rig.server.add_to_ladder(["ana"], "GOLD", "II")
    rig.server.add_to_ladder(["bo"], "MASTER")
    (entry,) = await api.ladder_page("EUW1", "GOLD", "II", BATCH)
    assert await api.ladder_page("EUW1", "GOLD", "II", BATCH, page=2) == []
    (master,) = await api.apex_league("EUW1", "MASTER", BATCH)
    assert (entry.puuid, master.puuid) == ("ana", "bo")


async def test_a_players_rank_in_each_queue_that_has_tiers(rig, api):
    assert await api.ranks("ana", "EUW1", BATCH) == {}
    rig.server.set_rank("ana", "GOLD", "II", lp=40, wins=9, losses=7)
    rig.server.set_rank("ana", "", queue="CHERRY")
    ranks = await api.ranks("ana", "EUW1", BATCH)
    assert ranks == {"RANKED_SOLO_5x5": Rank("RANKED_SOLO_5x5", "GOLD", "II", 40, 9, 7)}


async def test_mastery_clash_and_live_games(rig, api):
    rig.server.set_mastery("ana", {1: 10, 22: 900})
    assert [each.champion_id for each in await api.mastery("ana", "EUW1", BATCH)] == [22, 1]

    rig.server.add_clash_team("team", {"ana": "TOP", "bo": "FILL"})
    (registration,) = await api.clash_players("ana", "EUW1", BATCH)
    team = await api.clash_team(registration.team_id, "EUW1", BATCH)
    assert [player.position for player in team.players] == ["TOP", "FILL"]

    assert await api.active_game("ana", "EUW1", BATCH) is None
    hidden = {"puuid": None, "championId": 22, "teamId": 100}
    rig.server.set_active_game("ana", {"gameId": 1, "participants": [hidden]})
    assert (await api.active_game("ana", "EUW1", BATCH)).participants[0].puuid is None


async def test_tft_has_its_own_key_and_puuids(rig):
    _, api = await rig.start(tft_key=rig.server.add_key("RGAPI-tft", "tft", games=["tft"]))
    info = {"participants": [{"puuid": "ana"}]}
    rig.server.add_tft_game({"metadata": {"match_id": "EUW1_9"}, "info": info})
    rig.server.add_to_ladder(["ana"], "GOLD", game="tft")

    puuid = (await api.account("Ana", "EUW", BATCH, kind=KeyKind.TFT)).puuid
    platform = await api.platform_of(puuid, BATCH, kind=KeyKind.TFT)
    assert await api.tft_match_ids(puuid, platform, BATCH) == ["EUW1_9"]
    assert puuid.encode() in await api.tft_match("EUW1_9", BATCH)
    assert (await api.tft_ladder_page(platform, "GOLD", "I", BATCH))[0].puuid == puuid
    with pytest.raises(ForeignPuuidError):
        await api.match_ids(puuid, platform, BATCH)


async def test_a_withheld_match_is_not_blamed_on_the_key(rig, api):
    rig.server.withheld.add("EUW1_2")
    with pytest.raises(WithheldError):
        await api.match("EUW1_2", BATCH)
    with pytest.raises(NotFoundError):
        await api.match("EUW1_3", BATCH)
    assert await api.match(MATCH, BATCH)


@pytest.mark.parametrize("fault", [500, 503, "html", "cut-off", "dropped", "redirect", "bare"])
async def test_trouble_is_retried_and_then_explained(rig, api, fault, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    rig.server.fail(fault, times=2)
    assert json.loads(await rig.run(api.match(MATCH, BATCH))) == bare_match(MATCH)

    rig.server.fail(fault, times=20)
    with pytest.raises(RiotUnavailableError) as raised:
        await rig.run(api.match(MATCH, BATCH))
    assert raised.value.__context__ is None
    assert rig.server.key not in "".join(traceback.format_exception(raised.value)) + caplog.text


async def test_a_silent_riot_times_out(rig, api, monkeypatch):
    monkeypatch.setattr("bot.riot.transport._TIMEOUT", aiohttp.ClientTimeout(total=0.02))
    rig.server.fail("hang", times=4)
    with refused(RiotUnavailableError, match="too slow"):
        await rig.run(api.match(MATCH, BATCH))


async def test_a_reply_of_the_wrong_shape_is_explained(rig, api):
    rig.server.fail(200)
    with refused(RiotUnavailableError, match="unexpected shape"):
        await api.account("Ana", "EUW", BATCH)
