import pytest

from models.league.sides import Side
from models.records.riot_document import UnreadableDocumentError
from models.records.riot_timeline import MOST_EVENTS, read_timeline
from models.records.timeline import NOBODY, Kind, Stat
from tests.support.errors import refused
from tests.support.simulator.generator import make_game


@pytest.fixture
def made_up():
    return make_game(1)


def takedowns_of(*events):
    """What is read from a game in which only these things happen."""
    made_up = make_game(1)
    frames = made_up.timeline["info"]["frames"]
    for frame in frames:
        frame["events"] = []
    frames[1]["events"] = [{"timestamp": 30_000} | event for event in events]
    return read_timeline(made_up.timeline_bytes).timeline.takedowns


def monster(name, **fields):
    return {"type": "ELITE_MONSTER_KILL", "monsterType": name, "killerTeamId": 200} | fields


def test_a_timeline_alone_gives_the_winner_start_and_season(made_up):
    game, info = read_timeline(made_up.timeline_bytes), made_up.match["info"]
    assert info["teams"][game.winner]["win"]
    assert (game.started_at * 1000, game.patch.season) == (info["gameStartTimestamp"], 16)


def test_an_execution_counts_for_the_victims_enemies():
    [kill] = takedowns_of({"type": "CHAMPION_KILL", "killerId": 0, "victimId": 2})
    assert (kill.side, kill.actor, kill.target, kill.takers) == (Side.RED, NOBODY, 1, [])


def test_a_buildings_team_is_the_one_that_lost_it():
    building = {"buildingType": "TOWER_BUILDING", "towerType": "BASE_TURRET", "teamId": 100}
    [tower] = takedowns_of({"type": "BUILDING_KILL", "laneType": "BOT_LANE", **building})
    assert (tower.kind, tower.side, tower.target, tower.tier) == (Kind.TOWER, Side.RED, 2, 2)


def test_elder_is_not_a_drake_and_an_unknown_monster_still_counts():
    taken = takedowns_of(
        monster("DRAGON", monsterSubType="ELDER_DRAGON"),
        monster("DRAGON", monsterSubType="MOON_DRAGON"),
        monster("VOID_LEVIATHAN"),
    )
    assert [event.kind for event in taken] == [Kind.ELDER, Kind.DRAKE, Kind.OTHER_MONSTER]


def test_enemies_who_hit_a_monster_did_not_take_it():
    [baron] = takedowns_of(monster("BARON_NASHOR", killerId=7, assistingParticipantIds=[2, 9, 9]))
    assert baron.takers == [6, 8]


def test_despawns_annotations_and_unknown_events_count_for_nobody():
    assert not takedowns_of(
        monster("HORDE", killerTeamId=300, killerId=0),
        {"type": "DRAGON_SOUL_GIVEN", "teamId": 0, "name": "Cloud"},
        {"type": "CHAMPION_SPECIAL_KILL", "killType": "KILL_ACE", "killerId": 1},
        {"type": "LEVEL_UP", "participantId": 0, "level": 2},
        {"type": "SHRINE_CAPTURED", "teamId": 100},
    )


def test_events_are_put_in_order_and_none_follows_the_end():
    taken = takedowns_of(*(monster("HORDE", timestamp=ms) for ms in (9, 10_000_000, 5)))
    assert [event.ms for event in taken] == [5, 9]


def test_frames_keep_their_drift_and_an_empty_one_is_left_out(made_up):
    frames = made_up.timeline["info"]["frames"]
    frames[5]["participantFrames"] = None
    times = [frame["timestamp"] for frame in frames if frame["participantFrames"]]
    assert read_timeline(made_up.timeline_bytes).timeline.frame_ms.tolist() == times


def test_a_player_missing_from_a_frame_keeps_their_totals(made_up):
    del made_up.timeline["info"]["frames"][5]["participantFrames"]["3"]
    gold = read_timeline(made_up.timeline_bytes).timeline.frames[:, 2, Stat.GOLD]
    assert gold[4] == gold[5] < gold[6]


def test_an_absurd_number_of_events_is_refused():
    with refused(UnreadableDocumentError, match="over 5,000"):
        takedowns_of(*[monster("HORDE")] * (MOST_EVENTS + 1))
