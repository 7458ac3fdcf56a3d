"""A timeline without its match passes for the Rift only if it was played there."""

import gzip
import tarfile

import pytest
from msgspec.structs import replace

from models.league.modes import RIFT
from models.league.patch import Patch
from models.records.eligibility import may_learn_from
from models.records.game import Game
from models.records.record import decode, encode
from models.records.riot_match import read_match
from models.records.riot_timeline import read_timeline
from tests.support.games import against_bots, record_of
from tests.support.simulator.generator import make_game

MARCH_2025 = 1_741_000_000


def teaches(made_up):
    return may_learn_from(read_timeline(made_up.timeline_bytes), "winchance")


def with_more(stat, a_minute, **options):
    made_up = make_game(1, **options)
    for minute, frame in enumerate(made_up.timeline["info"]["frames"]):
        for player in frame["participantFrames"].values():
            player[stat] += a_minute * minute
    return made_up


def test_bots_give_co_op_away():
    assert teaches(make_game(1))
    assert not teaches(against_bots(make_game(1)))


def test_passive_gold_gives_urf_away_but_a_match_has_the_last_word():
    rich = with_more("totalGold", 240)
    assert not teaches(rich)
    assert record_of(rich).played_in is RIFT


def test_one_that_was_stored_as_the_rift_is_put_right():
    stored = replace(read_timeline(with_more("totalGold", 240).timeline_bytes), mode="CLASSIC")
    assert decode(Game, encode(stored)).played_in is not RIFT


def test_experience_gives_swiftplay_away():
    assert teaches(make_game(1, started_at=MARCH_2025))
    assert not teaches(with_more("xp", 150, started_at=MARCH_2025))


def test_an_early_baron_gives_swiftplay_away_in_its_first_season_alone():
    made_up = make_game(1, started_at=MARCH_2025)
    frame = made_up.timeline["info"]["frames"][18]
    baron = {"type": "ELITE_MONSTER_KILL", "monsterType": "BARON_NASHOR", "killerTeamId": 100}
    frame["events"].append(baron | {"timestamp": frame["timestamp"]})
    assert not teaches(made_up)
    later = replace(read_timeline(made_up.timeline_bytes), mode="CLASSIC", patch=Patch(17, 1))
    assert later.mended().played_in is RIFT


def real_documents(real_data):
    """Yields each file's name and bytes, with a match before its timeline."""
    for path in sorted((real_data / "samples").glob("*.json.gz")):
        yield path.name, gzip.decompress(path.read_bytes())
    with tarfile.open(real_data / "games" / "other-modes.tar.xz", "r|xz") as archive:
        yield from ((e.name, archive.extractfile(e).read()) for e in archive if e.isfile())


@pytest.mark.real_data
def test_real_timelines_teach_the_rift_just_when_their_matches_would(real_data):
    matches, taught = {}, []
    for name, data in real_documents(real_data):
        if ".match." in name:
            match, _ = read_match(data)
            matches[match.match_id] = match
        elif (alone := read_timeline(data)).match_id in matches:
            taught.append(may_learn_from(alone, "winchance"))
            whole = matches[alone.match_id].completed_by(alone)
            assert taught[-1] == may_learn_from(whole, "winchance"), name
    assert 20 < sum(taught) < len(taught) - 20
