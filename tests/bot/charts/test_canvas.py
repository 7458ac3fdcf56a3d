import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.charts.canvas import Canvas
from bot.charts.lettering import text_width

WHITE = (255, 255, 255)
PLACES = st.floats(10, 90)


def blank(width=100):
    return Canvas(100, width, (0, 0, 0))


def cover(canvas):
    return np.asarray(canvas.image)[..., 0] / 255


@given(PLACES, st.integers(1, 4))
def test_a_level_line_is_sharp_and_as_wide_as_asked(y, width):
    (canvas := blank()).line([90, 10], y, WHITE, width)
    assert cover(canvas).sum() == (cover(canvas) == 1).sum() == 80 * width


@pytest.mark.parametrize("y", [10, 30, 45, 74.5, 90])
@pytest.mark.parametrize("width", [1.5, 3.5])
def test_a_slanted_line_is_as_wide_as_asked(y, width):
    (canvas := blank()).line([10, 90], [50.5, y], WHITE, width)
    assert cover(canvas).sum() / math.hypot(80, y - 50.5) == pytest.approx(width, abs=0.35)


def test_a_slanted_line_has_soft_edges_and_no_notch_at_a_bend():
    (canvas := blank()).line([20, 50, 80], [90, 20, 90], WHITE, 8)
    assert len(np.unique(cover(canvas))) > 8
    assert cover(canvas)[17:20, 49:51].min() == 1


@pytest.mark.parametrize("y", [[50, 50], [10, 90]])
def test_dashes_cover_half_of_a_line(y):
    (solid := blank()).line([10, 90], y, WHITE, 2)
    (dashed := blank()).line([10, 90], y, WHITE, 2, dash=4)
    assert cover(dashed).sum() / cover(solid).sum() == pytest.approx(0.5, abs=0.06)


@given(PLACES, PLACES, st.floats(2, 10))
def test_a_dot_has_its_size_and_place(x, y, radius):
    (canvas := blank()).dot(x, y, radius, WHITE)
    ink = cover(canvas)
    assert math.sqrt(ink.sum() / math.pi) == pytest.approx(radius, abs=0.2)
    centre = (np.indices(ink.shape) * ink).sum(axis=(1, 2)) / ink.sum() + 0.5
    assert centre == pytest.approx([y, x], abs=0.3)


@given(st.floats(0, 30), st.floats(0, 30), st.floats(0, 20))
def test_a_rectangle_of_any_size_stays_in_its_bounds(width, height, radius):
    (canvas := blank()).rectangle(10, 10, 10 + width, 10 + height, WHITE, radius)
    inside = cover(canvas)[10 : 10 + math.ceil(height), 10 : 10 + math.ceil(width)]
    assert inside.sum() == pytest.approx(cover(canvas).sum())


@pytest.mark.parametrize("dash", [0, 6])
def test_a_line_of_no_length_draws_at_most_a_speck(dash):
    (canvas := blank()).line([50, 50], 50, WHITE, 2, dash)
    assert cover(canvas).sum() <= 4


@pytest.mark.parametrize("bold", [False, True])
def test_text_is_as_wide_as_it_measures(bold):
    text = "Help 12:34 $x$ H"
    (canvas := blank(400)).text(390, 50, text, WHITE, 24, "right", bold)
    _, columns = np.nonzero(cover(canvas))
    edges = 390 - text_width(text, 24, bold), 390
    assert (columns.min(), columns.max()) == pytest.approx(edges, abs=3.5)


@pytest.mark.parametrize("character", ["阿", "\n", "\0", "\ud800"])
def test_a_letter_that_the_font_lacks_is_a_question_mark(character):
    (lacking := blank()).text(10, 50, character, WHITE)
    (question := blank()).text(10, 50, "?", WHITE)
    assert lacking.image == question.image != blank().image
