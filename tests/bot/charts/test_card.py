from dataclasses import replace

import numpy as np
import pytest

from bot.charts import theme
from bot.charts.card import result_card, story_card
from bot.charts.curve import Curve, Moment
from bot.charts.placements import placements_card
from bot.charts.terrain import Terrain
from models.records.sides import Side
from models.records.timeline import Kind
from tests.support.pictures import FACES, SIZE_LIMIT, event, header, noise, pixels_of, where

ART = noise(range(1, 11))
FIGHT = Moment(600_000, 630_000, 0.2, [event(victim=5), event(victim=6), event(Kind.TOWER)])


def steady(blue, minutes=30):
    ms = np.arange(0, 60_000 * minutes + 1, 15_000)
    return Curve(ms, np.full(len(ms), blue))


def height(png):
    return len(pixels_of(png))


@pytest.mark.parametrize("terrain", Terrain)
@pytest.mark.parametrize("deaths", [9, 13, 20])
def test_the_busiest_card_is_within_the_size_limit(terrain, deaths):
    rng, calm = np.random.default_rng(0), steady(0.5, 60)
    monsters = [event(Kind.DRAKE, victim=n % 10, ms=200_000 * n) for n in range(16)]
    curve = Curve(calm.ms, 0.5 + 0.4 * np.sin(rng.normal(0, 0.4, len(calm.ms)).cumsum()), monsters)
    moments = [
        Moment(
            ms,
            ms + 90_000,
            0.3,
            [event(Kind.KILL, *rng.integers(1, 12_000, 2), n % 10) for n in range(deaths)],
        )
        for ms in range(400_000, 3_200_000, 400_000)
    ]
    assert len(story_card(header(), curve, moments, ART, terrain)) <= SIZE_LIMIT


@pytest.mark.parametrize(("player", "lead"), [(7, theme.BLUE), (None, theme.RED)])
def test_a_red_lead_is_blue_for_a_red_player_and_red_for_a_bystander(player, lead):
    told = header(winner=Side.RED, side=Side.RED, player=player)
    pixels = pixels_of(story_card(told, steady(0.1), [], ART))
    assert pixels[320, 500] / 255 == pytest.approx(theme.shade(lead), abs=0.03)


@pytest.mark.parametrize(("player", "columns"), [(0, (20, 78)), (9, (268, 326))])
def test_the_player_is_marked_and_their_team_is_on_the_left(player, columns):
    png = result_card(header(side=Side.of_slot(player), player=player), {})
    _, gold = where(png, theme.GOLD)
    assert (gold.min(), gold.max()) == pytest.approx(columns, abs=2)


def test_missing_frames_are_left_unshaded():
    curve = replace(steady(0.9), gaps=[(600_000, 1_200_000)])
    pixels = pixels_of(story_card(header(), curve, [], ART)) / 255
    assert pixels[320, 430] == pytest.approx(theme.BACKGROUND)
    assert pixels[320, 700] == pytest.approx(theme.shade(theme.BLUE), abs=0.03)


def test_a_timeline_cut_short_has_no_line_after_its_end():
    curve = replace(steady(0.9, 15), gaps=[(900_000, 1_800_000)])
    pixels = pixels_of(story_card(header(), curve, [], ART)) / 255
    assert pixels[320, 400] == pytest.approx(theme.shade(theme.BLUE), abs=0.03)
    assert np.allclose(pixels[240:340, 440:790], theme.BACKGROUND)


def test_a_moment_with_no_position_has_a_band_and_no_map():
    nowhere = replace(FIGHT, events=[event(x=0, y=0)])
    none, banded, mapped = (
        story_card(header(), steady(0.6), m, ART) for m in ([], [nowhere], [FIGHT])
    )
    assert height(none) == height(banded) < height(mapped)
    assert len(where(banded, theme.BAND)[0]) > 1_000 > len(where(none, theme.BAND)[0])


@pytest.mark.parametrize("count", [1, 2, 3, 7])
def test_up_to_three_maps_stand_in_the_middle(count):
    rows, columns = where(story_card(header(), steady(0.6), [FIGHT] * count, {}), theme.JUNGLE)
    maps = columns[rows > 600]
    assert maps.min() + maps.max() == pytest.approx(theme.WIDTH, abs=2)
    assert round(np.ptp(maps) / 250) == min(count, 3)


@pytest.mark.parametrize("minutes", [0, 3, 60, 200])
def test_any_length_of_game_with_no_champions_has_its_result_in_the_corner(minutes):
    bare = header(faces={}, queue="", length_ms=60_000 * minutes, winner=Side.RED)
    pixels = pixels_of(story_card(bare, steady(0.4, minutes), [FIGHT], {}))
    assert pixels[468, 772] / 255 == pytest.approx(theme.RED)


def test_damaged_art_gives_the_same_card_as_none():
    damaged = {champion: png[:200] for champion, png in ART.items()}
    whole, broken, none = (
        story_card(header(), steady(0.6), [FIGHT], art) for art in (ART, damaged, {})
    )
    assert whole != broken == none


def test_placements_light_up_only_the_players_team():
    teams = [[FACES[n], FACES[n + 1]] for n in range(8)]
    rows, columns = where(placements_card(teams, "Arena", 1_500_000, {}, (5, 0)), theme.BAND)
    assert np.percentile(columns, 2) > 400
    assert np.percentile(rows, [2, 98]) == pytest.approx([152, 222], abs=5)
