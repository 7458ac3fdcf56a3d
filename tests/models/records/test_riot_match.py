import json

import pytest

from models.league.patch import Patch
from models.league.sides import Side
from models.records.game import Ending, Player
from models.records.riot_document import UnreadableDocumentError
from models.records.riot_match import read_match
from tests.support import games
from tests.support.errors import refused
from tests.support.games import with_info
from tests.support.simulator.generator import make_game


@pytest.fixture
def made_up():
    return make_game(1)


def read(made_up):
    return read_match(made_up.match_bytes)[0]


def test_an_ordinary_match(made_up):
    game, people = read_match(made_up.match_bytes)
    info = made_up.match["info"]
    assert (game.patch, game.duration_s) == (Patch(16, 12), info["gameDuration"])
    assert info["teams"][game.winner]["win"]
    assert [player.role for player in game.players] == [0, 1, 2, 3, 4] * 2
    assert [person.puuid for person in people] == made_up.match["metadata"]["participants"]


def test_each_of_a_players_numbers_comes_from_its_own_key(made_up):
    plain = {
        "kills": "kills",
        "deaths": "deaths",
        "assists": "assists",
        "gold": "goldEarned",
        "level": "champLevel",
        "wards_placed": "wardsPlaced",
        "wards_killed": "wardsKilled",
        "vision": "visionScore",
        "damage": "totalDamageDealtToChampions",
        "physical_damage": "physicalDamageDealtToChampions",
        "magic_damage": "magicDamageDealtToChampions",
        "building_damage": "damageDealtToTurrets",
        "damage_taken": "totalDamageTaken",
        "damage_mitigated": "damageSelfMitigated",
        "control_seconds": "timeCCingOthers",
        "steals": "objectivesStolen",
        "placement": "subteamPlacement",
        "champion": "championId",
    }
    raw = made_up.match["info"]["participants"][7] | {
        key: 20 + n for n, key in enumerate(plain.values())
    }
    raw |= {"totalMinionsKilled": 100, "neutralMinionsKilled": 7, "totalHeal": 900}
    raw |= {"totalHealsOnTeammates": 200, "totalDamageShieldedOnTeammates": 50}
    raw |= {"summoner1Id": 4, "summoner2Id": 14, **{f"item{n}": 1000 + n for n in range(7)}}
    raw |= {"championName": "Zed", "teamPosition": "MIDDLE", "challenges": {"hadAfkTeammate": 1}}

    assert read(with_info(made_up, participants=[raw])).players == (
        Player(
            **{field: raw[key] for field, key in plain.items()},
            slot=7,
            champion_name="Zed",
            role=2,
            creeps=107,
            self_healing=700,
            ally_healing=250,
            items=tuple(range(1000, 1006)),
            spells=(4, 14),
            teammate_left=True,
            team=Side.RED,
        ),
    )


def test_a_remake_names_a_winner_but_is_still_a_remake(made_up):
    game = read(games.remake(made_up))
    assert game.winner is not None and game.ending is Ending.REMAKE
    assert game.players[-1].role is None


def test_a_whole_game_that_says_abort_is_not_one(made_up):
    assert read(with_info(made_up, endOfGameResult="Abort_Unexpected")) == read(made_up)


@pytest.mark.parametrize("win", [True, False])
def test_a_game_without_exactly_one_winner_is_an_abort(made_up, win):
    for team in made_up.match["info"]["teams"]:
        team["win"] = win
    assert (read(made_up).winner, read(made_up).ending) == (None, Ending.ABORT)


def test_an_old_duration_is_in_milliseconds(made_up):
    old = with_info(made_up, gameDuration=1_800_500)
    del old.match["info"]["gameEndTimestamp"]
    assert read(old).duration_s == 1800


def test_skipped_bans_are_dropped_and_blues_come_first(made_up):
    blue = {"teamId": 100, "bans": [{"championId": -1}, {"championId": 7}]}
    red = {"teamId": 200, "bans": [{"championId": 8}]}
    assert read(with_info(made_up, teams=[red, blue])).bans == ((7,), (8,))


def test_an_unknown_champion_keeps_riots_name(made_up):
    player = read(games.next_season(made_up)).players[0]
    assert (player.champion, player.champion_name) == (games.UNKNOWN_CHAMPION, "Newcomer")


@pytest.mark.parametrize("match_id", ["../../etc_1", "EUW1_1/timeline", "EUW1_1\n", "EUW1_١", ""])
def test_an_id_unfit_for_a_path_is_refused(made_up, match_id):
    made_up.match["metadata"]["matchId"] = match_id
    with refused(UnreadableDocumentError, match="matchId"):
        read(made_up)


def test_a_junk_champion_id_is_mended_from_the_name():
    game = make_game(1)
    game.match["info"]["participants"][0].update(championId=37_749_311, championName="MonkeyKing")
    assert read_match(json.dumps(game.match).encode())[0].players[0].champion == 62
