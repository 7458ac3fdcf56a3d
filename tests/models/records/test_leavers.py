import dataclasses

import pytest
from msgspec.structs import replace

from bot.text.boxscore import caveat
from models.boxscore.scores import box_score
from models.league.champions import shipped_champions
from models.records.leavers import leavers_of
from models.records.record import decode, encode
from models.records.timeline import Timeline
from models.story.story import tell
from tests.support.games import record_of
from tests.support.simulator.generator import make_game
from tests.support.timelines import MODELS


def marked(*slots):
    made = make_game(1)
    for slot in slots:
        made.match["info"]["participants"][slot]["challenges"] = {"hadAfkTeammate": 1}
    return record_of(made)


def stopped(game, slot, minute, until=None):
    frames = game.timeline.frames.copy()
    frames[minute:until, slot] = frames[minute, slot]
    return replace(game, timeline=Timeline(game.timeline.frame_ms, frames, game.timeline.events))


def minutes(game):
    return [(s, left // 60_000, back and back // 60_000) for s, left, back in leavers_of(game)]


def test_a_leaver_is_marked_by_riot_and_timed_by_the_timeline():
    assert minutes(stopped(marked(0, 1, 2, 4), 3, 9)) == [(3, 9, None)]
    assert minutes(stopped(marked(0, 1, 2, 4), 3, 9, until=13)) == [(3, 9, 12)]


def test_neither_the_mark_nor_idling_alone_accuses_anybody():
    assert minutes(marked(0, 1, 2, 4)) == minutes(stopped(marked(), 3, 9)) == []


def test_two_leavers_on_a_side_are_told_apart_from_their_teammates():
    game = stopped(stopped(marked(*range(5)), 3, 9), 0, 11)
    assert minutes(game) == [(3, 9, None), (0, 11, None)]


def test_a_record_from_before_the_marks_says_so_and_goes_by_a_long_absence():
    game = stopped(marked(), 3, 9)
    older = replace(game, players=tuple(replace(p, teammate_left=None) for p in game.players))
    assert not decode(type(game), encode(game)).is_outdated
    assert older.is_outdated
    assert minutes(older) == [(3, 9, None)]


def test_the_box_score_does_not_grade_a_leaver_even_without_a_timeline():
    box = box_score(
        replace(marked(0, 1, 2, 4), timeline=None), MODELS.boxscore, shipped_champions()
    )
    assert [line.player.slot for line in box.lines if line.chance is None] == [3]
    assert box.effects(box.lines[3]) == []


@pytest.mark.parametrize("confirmed", [True, False])
def test_whoever_riot_marks_is_named_in_neither_the_story_nor_the_box_score(confirmed):
    game, champions = marked(0, 1, 2, 4), shipped_champions()
    game, names = stopped(game, 3, 9) if confirmed else game, dict.fromkeys(range(10), "Ana")
    story = dataclasses.replace(tell(game, MODELS, champions), riot_ids=names)
    box = dataclasses.replace(box_score(game, MODELS.boxscore, champions), names=names)
    assert [slot for slot in names if not story.riot_id(slot)] == [3]
    assert [line.player.slot for line in box.lines if not box.name(line)] == [3]
    assert [line.player.slot for line in box.lines if line.chance is None] == [3]
    assert bool(story.leavers) == confirmed


def test_a_game_given_up_at_once_grades_nobody():
    game = replace(marked(0, 1, 2, 4), timeline=None, duration_s=207)
    box = box_score(game, MODELS.boxscore, shipped_champions())
    assert {line.chance for line in box.lines} == {None}
    assert "10 minutes or more" in caveat(box)
