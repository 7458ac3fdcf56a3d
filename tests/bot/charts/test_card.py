from dataclasses import replace
from itertools import combinations

import msgspec
import numpy as np
import pytest

from bot.charts import theme
from bot.charts.canvas import Canvas
from bot.charts.card import story_card
from bot.charts.header import Header
from bot.charts.lettering import text_width
from models.league.sides import Side
from models.records.game import Ending
from models.records.leavers import Leaver
from models.records.timeline import Kind
from models.story.plays import Curve, Play
from models.story.story import Moment
from tests.support.damage import without_frames
from tests.support.pictures import SIZE_LIMIT, event, noise, pixels_of, story_of, where
from tests.support.simulator.generator import make_game

STORY = story_of(make_game(1))
ART = noise(player.champion for player in STORY.game.players)
FIGHT = (event(victim=5), event(victim=6), event(Kind.TOWER))


def steady(blue, *fights, story=STORY):
    """The story with a flat curve, and a play for each tuple of events."""
    plays = [
        Play(ms, ms + 30_000, 0.5, 0.7, tuple(each._replace(ms=ms + 1) for each in events))
        for ms, events in zip(range(120_000, 10**7, 150_000), fights, strict=False)
    ]
    ms = story.curve.ms
    told = replace(story, curve=Curve(ms, np.full(len(ms), blue), plays))
    vars(told)["_decisive"] = plays[:3]
    return told


def card(story, art=ART, **options):
    moments = [Moment(play, play.before, play.after) for play in story.curve.plays]
    return story_card(story, moments, art, **options)


def colour_at(png, story, minute):
    return pixels_of(png)[320, 84 + round(688 * 60_000 * minute / story.length_ms)]


def height(png):
    return len(pixels_of(png))


@pytest.mark.parametrize(("queue", "mode"), [(420, "CLASSIC"), (450, "ARAM")])
@pytest.mark.parametrize("deaths", [9, 13, 20])
def test_the_busiest_card_is_within_the_size_limit(queue, mode, deaths):
    rng = np.random.default_rng(0)
    fight = [event(Kind.KILL, *rng.integers(1, 12_000, 2), n % 10) for n in range(deaths)]
    played = replace(STORY, game=msgspec.structs.replace(STORY.game, queue=queue, mode=mode))
    story = steady(0.5, *(fight[n:] + fight[:n] for n in range(7)), story=played)
    story.curve.blue[:] += 0.4 * np.sin(rng.normal(0, 0.4, len(story.curve.ms)).cumsum())
    assert len(card(story)) <= SIZE_LIMIT


@pytest.mark.parametrize(("player", "lead"), [(7, theme.BLUE), (None, theme.RED)])
def test_a_red_lead_is_blue_for_a_red_player_and_red_for_a_bystander(player, lead):
    pixels = pixels_of(card(replace(steady(0.1), side=Side.RED, slot=player)))
    assert pixels[320, 500] == pytest.approx(theme.shade(lead), abs=8)


def test_missing_frames_are_left_unshaded():
    story = steady(0.9, story=story_of(without_frames(make_game(1), 6, 12)))
    assert colour_at(card(story), story, 9) == pytest.approx(theme.BACKGROUND)
    assert colour_at(card(story), story, 15) == pytest.approx(theme.shade(theme.BLUE), abs=8)


def test_a_timeline_cut_short_has_no_line_after_its_end():
    story = steady(0.9, story=story_of(without_frames(make_game(1), 11)))
    assert colour_at(card(story), story, 9) == pytest.approx(theme.shade(theme.BLUE), abs=8)
    assert np.allclose(pixels_of(card(story))[240:340, 500:760], theme.BACKGROUND)


def test_a_moment_with_no_position_has_a_band_and_no_map():
    none, banded, mapped = (card(steady(0.6, *m)) for m in ([], [[event(x=0, y=0)]], [FIGHT]))
    assert height(none) == height(banded) < height(mapped)
    assert len(where(banded, theme.BAND)[0]) > 1_000 > len(where(none, theme.BAND)[0])


@pytest.mark.parametrize("count", [1, 2, 3, 7])
def test_up_to_three_maps_stand_in_the_middle(count):
    rows, columns = where(card(steady(0.6, *[FIGHT] * count), {}), theme.JUNGLE)
    maps = columns[rows > 600]
    assert maps.min() + maps.max() == pytest.approx(theme.WIDTH, abs=2)
    assert round(np.ptp(maps) / 250) == min(count, 3)


def test_a_timeline_alone_has_the_kill_score_and_the_result_in_the_corner():
    game = msgspec.structs.replace(STORY.game, players=(), queue=None)
    kills = [[Header(each, {}).kills(side) for side in Side] for each in (game, STORY.game)]
    assert kills[0] == kills[1] != [0, 0]
    pixels = pixels_of(card(replace(steady(0.4), game=game, champions={})))
    row = 228 if STORY.winner is Side.BLUE else 468
    assert pixels[row, 772] == pytest.approx(theme.SIDE_COLOURS[STORY.winner])


def test_a_note_changes_only_the_first_line():
    rows = np.nonzero(pixels_of(card(STORY, note="Made-up game")) != pixels_of(card(STORY)))[0]
    assert 0 < rows.max() < 72


@pytest.mark.parametrize("minute", [0, 2, 12, 200])
def test_a_leaver_and_a_surrender_are_written_clear_of_each_other(monkeypatch, minute):
    written = {}
    monkeypatch.setattr(
        Canvas, "text", lambda _, x, y, text, *a, **k: written.update({text: (x, y)})
    )
    game = msgspec.structs.replace(STORY.game, ending=Ending.SURRENDER)
    leavers = (Leaver(3, 60_000 * minute, None),)
    story_card(replace(STORY, game=game, leavers=leavers), [], {})
    notes = "Blue's win chance", f"{STORY.champions[3]} left", "Surrender"
    for first, second in combinations(sorted(notes, key=written.get), 2):
        (x, y), (next_x, next_y) = written[first], written[second]
        assert abs(y - next_y) > theme.SMALL or x + text_width(first) < next_x
    assert all(84 < written[note][0] < 772 - text_width(note) for note in notes)


def test_a_pentakill_has_a_token_on_its_teams_edge():
    story = steady(0.5)
    feats = replace(story.feats, announced=[event(Kind.PENTAKILL, victim=0, ms=60_000)])
    changed = pixels_of(card(story)) != pixels_of(card(replace(story, feats=feats)))
    assert changed[474:500, 84:160].any()
    assert not changed[:474].any()


def test_damaged_art_gives_the_same_card_as_none():
    damaged = {champion: png[:200] for champion, png in ART.items()}
    whole, broken, none = (card(steady(0.6, FIGHT), art) for art in (ART, damaged, {}))
    assert whole != broken == none
