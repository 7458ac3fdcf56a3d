from dataclasses import replace

import numpy as np
import pytest
from msgspec import structs

from bot.charts import theme
from bot.charts.scoreboard import drawn_name, scoreboard
from models.boxscore.scores import box_score
from models.league.champions import shipped_champions
from tests.support.games import record_of
from tests.support.pictures import SIZE_LIMIT, noise, pixels_of, where
from tests.support.simulator.generator import make_game
from tests.support.timelines import MODELS

BOX = box_score(record_of(make_game(1)), MODELS.boxscore, shipped_champions())
ART, ITEMS = noise(player.champion for player in BOX.game.players), noise(range(100, 160))


def board(icons=ITEMS, name="Summoner 123456", art=ART, **changes):
    lines = []
    for n, line in enumerate(BOX.lines):
        items = tuple(range(100 + 6 * n, 106 + 6 * n))
        lines.append(
            structs.replace(line, player=structs.replace(line.player, items=items, **changes))
        )
    return scoreboard(
        replace(BOX, lines=lines, names=dict.fromkeys(range(10), name)), None, art, icons
    )


def test_sixty_different_items_are_within_the_size_limit():
    assert len(board()) <= SIZE_LIMIT


@pytest.mark.parametrize("name", ["Hide on bush", "Дмитрий", "Ñandú $x$", "Nguyễn", "Ωmega"])
def test_names_in_the_font_are_drawn(name):
    assert drawn_name(name) == name


@pytest.mark.parametrize("name", ["페이커", "Uzi小狗", "مرحبا", "שלום", "สวัสดี", "a\u202eb", "a\nb"])
def test_other_names_are_left_to_the_message(name):
    assert board(name=name) == board(name="")


def test_a_name_typed_with_separate_accents_is_drawn():
    assert drawn_name("Jose\u0301") == "José"


def test_a_long_name_stays_in_its_column():
    changed = np.nonzero(pixels_of(board(name="W" * 40)) != pixels_of(board(name="")))[1]
    assert 250 < changed.max() < 305


def test_without_any_icon_the_items_column_is_left_out():
    assert board({}) == board({100: b"damaged"}) != board()


def test_an_ungraded_line_has_no_verdict():
    def lit_rows(lines):
        rows, columns = where(scoreboard(replace(BOX, lines=lines), None, {}, {}), theme.GOLD)
        return set(rows[columns > 700])

    strong = [structs.replace(line, chance=0.9) for line in BOX.lines]
    missing = lit_rows(strong) - lit_rows([structs.replace(strong[0], chance=None), *strong[1:]])
    assert 118 < min(missing) < max(missing) < 188


def test_a_leavers_name_is_left_out():
    box = replace(
        BOX, lines=[structs.replace(BOX.lines[0], chance=None, left=True), *BOX.lines[1:]]
    )
    named, unnamed = (scoreboard(replace(box, names=n), None, {}, {}) for n in ({0: "Zoë"}, {}))
    assert named == unnamed


def test_a_game_with_no_damage_has_empty_bars():
    _, columns = where(board({}, art={}, damage=0), theme.RED)
    assert columns.max() < 300
