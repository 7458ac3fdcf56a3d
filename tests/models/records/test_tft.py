import json

import pytest

from bot.text.reasons import explain
from models.league.patch import UNKNOWN_PATCH, Patch
from models.records.record import decode, encode
from models.records.riot_document import UnreadableDocumentError
from models.records.riot_match import Participant
from models.records.riot_tft import read_tft_match
from models.records.tft import TftMatch, why_not_standard
from tests.support.errors import refused
from tests.support.tft import tft_document, tft_match, tft_record

UNREAL = "TFT Unreal Version ?.?.?.?"


def test_a_record_keeps_the_boards_and_nobodys_name():
    document = tft_document(1, players=[("secret-puuid", "Zoë", "EUW")])
    match, participants = read_tft_match(json.dumps(document).encode())
    raw = document["info"]["participants"]

    assert [board.placement for board in match.boards] == [each["placement"] for each in raw]
    assert match.boards[0].units[0].stars == raw[0]["units"][0]["tier"]
    assert match.patch == Patch(15, 15)
    assert participants[0] == Participant(0, "secret-puuid", "Zoë", "EUW")
    assert "secret" not in repr(match)
    assert decode(TftMatch, encode(match)) == match


def test_what_tells_how_long_a_player_lasted_is_not_read():
    document = tft_document(1)
    for player in document["info"]["participants"]:
        player.update(last_round=1, time_eliminated=5.0, total_damage_to_players=0, gold_left=99)
        player.update(players_eliminated=7, win=False, missions={"PlayerScore2": 1})
    assert tft_record(document) == tft_match(1)


def test_a_version_may_be_numbered_by_year():
    assert tft_match(1, version="Linux Version 27.1.800.1000").patch == Patch(17, 1)


def test_a_missing_version_is_estimated_from_the_date():
    september_2026 = 1_789_000_000_000
    assert tft_match(1, version=UNREAL, game_datetime=september_2026).patch == Patch(16, 17)
    assert tft_match(1, version=UNREAL, game_datetime=0).patch == UNKNOWN_PATCH


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"queue": 1160}, "Double Up"),
        ({"tft_game_type": "pairs"}, "Double Up"),
        ({"queue": 1130}, "Hyper Roll"),
        ({"queue": 1220}, "queue 1220"),
        ({"participants": []}, "eight players"),
        ({"participants": [{"placement": 1}] * 8}, "eight players"),
        ({"participants": [{"placement": n, "units": None} for n in range(1, 9)]}, "no units"),
    ],
)
def test_only_standard_games_are_judged(options, cause):
    assert cause in explain(why_not_standard(tft_match(1, **options)))


def test_a_normal_game_is_standard_under_either_name_for_its_queue():
    assert why_not_standard(tft_match(1, queue=1090)) is None
    assert why_not_standard(tft_match(1, queue=0, queueId=1090)) is None


def test_a_damaged_match_is_explained():
    with refused(UnreadableDocumentError, match="TFT match"):
        tft_match(1, participants=[{"placement": "first"}])
