import json
from types import SimpleNamespace

import msgspec
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.riot.league_client import address
from bot.riot.league_client.address import Address, address_in_url, find_address
from bot.riot.league_client.connection import open_league_client
from bot.riot.league_client.session import read_champion_select
from models.draft.champion_select import ChampionSelect, Seat, Stage
from models.draft.turns import Order, Phase, Turn, turn_of
from models.errors import ExplainedError
from models.league.sides import Side
from tests.support.client_games import PLAYER_NAME
from tests.support.errors import refused
from tests.support.league_client import PICKS, RECORDINGS, LoopbackClient, ranked_draft, recording


def read(session):
    return read_champion_select(json.dumps(session).encode())


def slots(select):
    return select.lineup(lambda _: [0.2] * 5).slots


@pytest.mark.parametrize(
    "program",
    ["LeagueClientUx.exe", "League of Legends.app/Contents/MacOS/LeagueClientUx"],
)
def test_the_lockfile_is_found_wherever_the_running_client_is(tmp_path, monkeypatch, program):
    def denied():
        raise psutil.AccessDenied

    exe = tmp_path / program
    processes = [
        SimpleNamespace(info={"name": None}),
        SimpleNamespace(info={"name": "LeagueClient.exe"}, exe=denied),
        SimpleNamespace(info={"name": exe.name}, exe=lambda: str(exe)),
    ]
    monkeypatch.setattr(psutil, "process_iter", lambda _: processes)
    monkeypatch.setattr(address, "_USUAL_FOLDERS", ())
    (tmp_path / "lockfile").write_text("LeagueClient:77:")
    assert find_address() is None
    (tmp_path / "lockfile").write_text("LeagueClient:77:5123:pass_word:https\r\n")
    assert find_address() == find_address(tmp_path) == Address("https", 5123, "pass_word")
    assert "pass_word" not in repr(find_address())


@pytest.mark.parametrize("url", ["http://example.invalid", "127.0.0.1:80", "http://127.0.0.1:x"])
def test_a_url_must_be_on_this_computer(url):
    with refused(ExplainedError, "on this computer"):
        address_in_url(url)


async def test_no_proxy_is_used_and_no_redirect_followed(tmp_path, monkeypatch):
    (tmp_path / "other").mkdir()
    async with (
        LoopbackClient(tmp_path) as league,
        LoopbackClient(tmp_path / "other", tls=False) as other,
    ):
        monkeypatch.setenv("HTTPS_PROXY", other.url)
        monkeypatch.setenv("NO_PROXY", "")
        league.redirect_to = other.url
        async with open_league_client(lambda: find_address(tmp_path)) as client:
            assert await client.phase() is None
    assert len(league.requests) == 1 and not other.requests


def test_bans_made_at_once_are_each_listed_once():
    before, after = map(read, ranked_draft()[:2])
    assert (before.turn, before.bans) == (Turn(Order.RANKED, Phase.BANS, None, 1), ())
    assert after.turn == Turn(Order.RANKED, Phase.PICKS, Side.BLUE, 1)
    assert after.bans == (51, 157, 16, 86, 64, 236, 54, 122)


def test_a_hover_is_no_pick_until_it_is_locked_in():
    hovered, locked = map(read, ranked_draft()[2:4])
    assert hovered.seats[0] == Seat(Side.BLUE, hover=PICKS[0], role=3) and not any(slots(hovered))
    assert slots(locked)[3] == PICKS[0]
    assert locked.turn == Turn(Order.RANKED, Phase.PICKS, Side.RED, 2, double=True)


def test_a_player_on_red_with_first_pick():
    select = read(ranked_draft(you=7, red_first=True)[-1])
    assert (select.ours, select.first, select.you.role) == (Side.RED, Side.RED, 2)
    assert slots(select)[5:] == (120, 39, 91, 526, 145)


def test_a_trade_moves_champions_between_roles():
    session = ranked_draft()[-1]
    mid, top = session["myTeam"][2:4]
    mid["championId"], top["championId"] = top["championId"], mid["championId"]
    assert slots(read(session))[:5] == (245, 154, 82, 222, 117)


@pytest.mark.parametrize("mode", [{"benchEnabled": True}, {"queueId": 1700}, {"queueId": 900}])
def test_other_modes_are_not_read(mode):
    assert read(ranked_draft()[-1] | mode) == ChampionSelect(Stage.OTHER_MODE)


def test_the_state_survives_json_and_names_nobody():
    for select in map(read, ranked_draft()):
        data = msgspec.json.encode(select)
        assert msgspec.json.decode(data, type=ChampionSelect) == select
        assert PLAYER_NAME.encode() not in data


_SEATS = st.builds(Seat, st.sampled_from(Side), st.integers(1, 12), role=st.integers(0, 4))


@given(st.lists(_SEATS, max_size=10), st.booleans())
def test_any_seats_make_a_lineup(seats, custom):
    placed = slots(ChampionSelect(Stage.DRAFTING, tuple(seats), custom=custom))
    for side, team in zip(Side, (placed[:5], placed[5:]), strict=True):
        seated = [seat.champion for seat in seats if seat.side is side][:5]
        assert sorted(filter(None, team)) == sorted(set(seated))


@pytest.mark.parametrize("name", RECORDINGS[1:])
def test_a_watched_tournament_draft_goes_in_turn(real_data, name):
    states = list(map(read, recording(real_data, name)))
    counts = [sum(map(bool, slots(select))) for select in states]
    assert counts == sorted(counts) and set(counts) == set(range(11))
    assert {(select.ours, select.first) for select in states} == {(None, Side.BLUE)}
    for select in states:
        assert select.turn == turn_of(select.lineup(lambda _: [0.2] * 5), Order.TOURNAMENT)
