import pytest
from msgspec.structs import replace

from models.league.champions import shipped_champions
from models.league.sides import Side
from models.records.timeline import Kind, Timeline
from models.story.review import review_of
from models.story.story import tell
from tests.support.games import record_of
from tests.support.simulator.generator import make_game
from tests.support.timelines import MODELS, event, with_events

GAME = record_of(make_game(1))


def review_with(*events, **stats):
    """Reviews blue's top laner, in a level game with only these events."""
    timeline = Timeline(GAME.timeline.frame_ms, 0 * GAME.timeline.frames, GAME.timeline.events[:0])
    fine = {"deaths": 0, "creeps": 400, "wards_placed": 30}
    players = (replace(GAME.players[0], **fine | stats), *GAME.players[1:])
    game = replace(GAME, players=players, timeline=with_events(timeline, *events))
    return review_of(tell(game, MODELS, shipped_champions(), 0), 0)


def death(minute, **fields):
    blank = {"side": 1, "actor": 5, "bounty": 300, "x": 1000, "y": 13_000}
    return event(minute * 60_000 + 30_000, Kind.KILL, **blank | fields)


def test_the_costliest_death_says_who_was_there_and_what_followed():
    costly = death(18, helpers=0b11 << 6, shutdown=900)
    drake = event(costly.ms + 30_000, Kind.DRAKE, side=1)
    told = review_with(death(3), costly, drake).costliest_death
    assert (told.kill, told.place, told.then_lost) == (costly, "top_lane", [drake])
    assert (told.friends, told.foes, told.outnumbered) == (1, 3, True)


@pytest.mark.parametrize(
    ("kind", "events", "stats"),
    [
        ("solo_killed", [death(3), death(7)], {}),
        ("ganked", [death(3, actor=6), death(7, helpers=1 << 6)], {}),
        ("caught", [death(15, helpers=1 << 7), death(18, helpers=1 << 8)], {}),
        ("one_shutdown", [death(18, shutdown=700)], {}),
        ("one_catch", [death(5, helpers=1 << 7, bounty=1_500)], {}),
        ("farm", [], {"creeps": 40}),
        ("wards", [], {"wards_placed": 1}),
    ],
)
def test_the_thing_to_work_on_follows_from_the_facts(kind, events, stats):
    assert review_with(*events, **stats).focus.kind == kind


def test_one_death_is_no_habit_and_a_clean_game_has_no_lesson():
    assert review_with(death(3)).focus is None
    assert review_with().costliest_death is None


@pytest.mark.parametrize("seed", range(4))
def test_a_best_play_is_a_share_of_a_gain_that_the_player_was_in(seed):
    story = tell(record_of(make_game(seed)), MODELS, shipped_champions())
    plays = {slot: best for slot in range(10) if (best := review_of(story, slot).best_play)}
    assert plays
    for slot, (play, credit, deeds) in plays.items():
        assert play.gainer is Side.of_slot(slot)
        assert 0 < credit <= play.size + 1e-9
        assert any(deeds)
