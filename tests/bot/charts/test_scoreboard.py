from dataclasses import replace

import numpy as np
import pytest

from bot.charts import theme
from bot.charts.scoreboard import Line, drawn_name, scoreboard
from tests.support.pictures import SIZE_LIMIT, header, noise, pixels_of, where

ART, ITEMS = noise(range(1, 11)), noise(range(100, 160))
LINES = [
    Line(
        n,
        f"Summoner {7**n}",
        3 * n,
        12 - n,
        17,
        9_000 + 731 * n,
        5_130 * n,
        range(100 + 6 * n, 106 + 6 * n),
        n / 10,
    )
    for n in range(10)
]


def board(items=ITEMS, **changes):
    return scoreboard(header(), [replace(line, **changes) for line in LINES], ART, items)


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
        rows, columns = where(scoreboard(header(), lines, {}, {}), theme.GOLD)
        return set(rows[columns > 700])

    strong = [replace(line, chance=0.9) for line in LINES]
    missing = lit_rows(strong) - lit_rows([replace(strong[0], chance=None), *strong[1:]])
    assert 118 < min(missing) < max(missing) < 188


def test_a_game_with_no_damage_has_empty_bars():
    _, columns = where(
        scoreboard(header(), [replace(n, damage=0) for n in LINES], {}, {}), theme.RED
    )
    assert columns.max() < 300
