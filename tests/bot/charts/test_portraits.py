import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.charts.portraits import BLUE_LOOK, RED_LOOK, Face, portrait
from bot.text.charts import initials
from tests.support.pictures import noise, png_of

AHRI = Face(1, "Ahri")
PNG = noise([1])[1]


def drawn(art, face=AHRI, look=BLUE_LOOK, dead=False):
    return np.asarray(portrait(face, art, 50, look, dead))


@pytest.mark.parametrize("png", [b"", b"<html>Not found</html>", PNG[:20], PNG[: len(PNG) // 2]])
def test_damaged_art_gives_initials(png):
    assert np.array_equal(drawn({1: png}), drawn({}))


@given(st.integers(0, 80) | st.integers(0, len(PNG) - 1), st.binary(min_size=1, max_size=4))
def test_art_with_changed_bytes_still_gives_a_portrait(at, junk):
    assert drawn({1: PNG[:at] + junk + PNG[at + len(junk) :]}).shape == (50, 50, 4)


@pytest.mark.parametrize("colour", [(200, 120, 90), (40, 60, 140), (60, 150, 90), (230, 230, 230)])
def test_art_keeps_its_colour(colour):
    middle = drawn({1: png_of(np.full((120, 120, 3), colour))})[15:35, 15:35, :3]
    assert middle.mean(axis=(0, 1)) == pytest.approx(colour, abs=8)


def test_teams_and_the_dead_differ_in_shape_as_well_as_colour():
    ours, theirs = drawn({1: PNG}), drawn({1: PNG}, look=RED_LOOK)
    assert (ours[5, 5, 3], theirs[5, 5, 3]) == (0, 255)
    assert (ours[45, 45, 3], drawn({1: PNG}, dead=True)[45, 45, 3]) == (0, 255)


def test_a_name_that_the_font_lacks_gives_the_silhouette():
    assert np.array_equal(drawn({}, Face(1, "阿狸")), drawn({}, Face()))
    assert not np.array_equal(drawn({}), drawn({}, Face()))


def test_initials_are_two_letters():
    names = ["Ahri", "Lee Sin", "K'Sante", "Jarvan IV", "Nunu & Willump"]
    assert [initials(name) for name in names] == ["Ah", "LS", "KS", "Ja", "NW"]
