import numpy as np
import pytest

from bot.text.formats import clock_time
from bot.text.story.telling import caveat, setting
from models.league.champions import shipped_champions
from models.story.story import tell
from tests.support.damage import with_positions, without_frames
from tests.support.games import record_of, save, with_info
from tests.support.simulator.generator import make_game
from tests.support.timelines import MODELS

WHOLE = make_game(1)
LENGTH = clock_time(1000 * WHOLE.match["info"]["gameDuration"])


def story_of(made_up):
    return tell(record_of(made_up), MODELS, shipped_champions())


def test_a_missing_role_does_not_change_the_story(cli):
    whole = cli("story", save(WHOLE)[0], "--json").lines
    assert whole[0]["draft"] and not whole[0]["note"]
    assert cli("story", save(with_positions(WHOLE, {0: ""}))[0], "--json").lines == whole


@pytest.mark.parametrize(
    ("frames", "note"),
    [((11, 16), "is missing 10:00–16:00"), ((16,), f"stops at 15:00 of {LENGTH}")],
)
async def test_missing_frames_get_a_note_and_the_true_length(server, riot, frames, note):
    damaged = without_frames(WHOLE, *frames)
    reply = await server.slash("story", match=riot.add_game(damaged.match, damaged.timeline))
    [embed] = reply.embeds
    assert embed.title.startswith("Partial story")
    assert note in embed.description
    assert f" at {LENGTH}.**" in embed.description


def test_the_terminal_gives_the_note_beside_any_other(cli):
    path = save(without_frames(with_info(WHOLE, queueId=400), 16))[0]
    note = cli("story", path, "--json").lines[0]["note"]
    assert "stops at 15:00" in note and "Normal Draft" in note
    assert note in cli("story", path).stdout


def test_one_missing_frame_gets_a_note_but_keeps_its_headline():
    story = story_of(without_frames(WHOLE, 3, 4))
    assert "2:00–4:00" in caveat(story.game)
    assert story.headline.kind == story_of(WHOLE).headline.kind


def test_gold_earned_in_a_gap_does_not_arrive_all_at_once():
    damaged = without_frames(WHOLE, 6, 18)
    frames = damaged.timeline["info"]["frames"]
    frames[6]["events"] = []
    for frame in frames[6:]:
        frame["participantFrames"]["1"]["totalGold"] += 8_000
    curve = story_of(damaged).curve
    across = curve.blue[(frames[5]["timestamp"] < curve.ms) & (curve.ms <= frames[6]["timestamp"])]
    assert np.abs(np.diff(across)).max() < np.ptp(across) / 3


def test_no_kill_after_a_gap_is_called_first_blood():
    assert story_of(WHOLE).feats.first_blood
    assert story_of(without_frames(WHOLE, 1, 12)).feats.first_blood is None


def test_a_version_numbered_by_year_tells_the_same_story():
    by_season, by_year = (story_of(with_info(WHOLE, gameVersion=f"{n}.1.800.1")) for n in (15, 25))
    assert by_year.curve.blue.tolist() == by_season.curve.blue.tolist()
    assert setting(record_of(with_info(WHOLE, gameVersion="27.1.800.1"))).endswith(" · patch 27.1")


def test_a_real_game_survives_each_kind_of_damage(cli, real_data):
    def told(name, *options):
        return cli("story", real_data / "faults" / f"{name}.match.json.gz", *options)

    assert (
        told("role", "--json").lines
        == told("towers", "--json").lines
        == told("whole", "--json").lines
    )
    assert "14:00–26:00" in told("gap", "--json").lines[0]["note"]
    assert "22:00 of 26:18" in told("cut", "--json").lines[0]["note"]
    assert "Blue won in 26:18" in told("cut").stdout
