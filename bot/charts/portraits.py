"""Champions' portraits and items' icons, for stamping on any picture."""

import io
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image

from bot.charts import theme
from bot.charts.canvas import Canvas
from bot.charts.lettering import can_draw
from bot.charts.palette import to_palette
from bot.charts.theme import Colour
from bot.text import charts as words
from models.league.sides import Side

Art = Mapping[int, bytes]  # PNGs by champion id or item id; any may be missing or damaged

_RING = 3
_TRIM = 0.07  # of each edge, where Riot's portraits have a black border
# Each channel becomes 40% itself and 60% grey, and a fifth brighter.
_PALE = tuple(1.2 * (0.4 * np.eye(3, 4) + 0.6 * np.array([0.299, 0.587, 0.114, 0])).ravel())


class Face(NamedTuple):
    champion: int = 0
    name: str = ""  # empty when only the timeline is known


class Look(NamedTuple):
    """A team's look. Its shape tells the teams apart where colour cannot."""

    colour: Colour
    rounding: float  # the corners' radius as a share of the size: a half makes a circle

    def fill(self, canvas: Canvas, x: float, y: float, size: float, colour: Colour) -> None:
        half = size / 2
        canvas.rectangle(x - half, y - half, x + half, y + half, colour, size * self.rounding)


BLUE_LOOK = Look(theme.BLUE, 0.5)
RED_LOOK = Look(theme.RED, 0.2)
SIDE_LOOKS = {Side.BLUE: BLUE_LOOK, Side.RED: RED_LOOK}


def portrait(face: Face, art: Art, size: int, look: Look, dead: bool = False) -> Image.Image:
    """Make a framed portrait for `Canvas.stamp`. Without art it has initials, or a silhouette."""
    inner, (border, window) = size - 2 * _RING, _border(size, look, dead)
    picture = _decoded(art.get(face.champion, b""), inner, _TRIM, dead)
    if picture is None:
        picture = _stand_in(face.name, inner, theme.GRID if dead else theme.shade(look.colour))
    framed = border.copy()
    framed.paste(picture, (_RING, _RING), window)
    return framed


def item_icon(item: int, art: Art, size: int) -> Image.Image | None:
    return _decoded(art.get(item, b""), size, trim=0, dead=False)


def cross_out(canvas: Canvas, x: float, y: float, radius: float, colour: Colour) -> None:
    """Draw the badge that marks a death."""
    arm = 0.46 * radius
    canvas.dot(x, y, radius, colour)
    for slope in (arm, -arm):
        canvas.line([x - arm, x + arm], [y - slope, y + slope], theme.BACKGROUND, 0.3 * radius)


@cache
def _border(size: int, look: Look, dead: bool) -> tuple[Image.Image, Image.Image]:
    """Draw what lies around a face, and the mask through which the face shows."""
    border, inner = Canvas(size, size, None), size - 2 * _RING
    window = Canvas(inner, inner, (0, 0, 0))
    look.fill(border, size / 2, size / 2, size, look.colour)
    look.fill(window, inner / 2, inner / 2, inner, (255, 255, 255))
    if dead:
        at, radius = 0.81 * size, 0.19 * size
        cross_out(border, at, at, radius, look.colour)
        window.dot(at - _RING, at - _RING, radius, (0, 0, 0))
    return border.image, window.image.convert("L")


@lru_cache(maxsize=768)
def _decoded(png: bytes, size: int, trim: float, dead: bool) -> Image.Image | None:
    """Decode and shrink art, in the palette's colours. Damaged art gives None."""
    try:
        image = Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGB")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return None
    width, height = image.size
    box = (trim * width, trim * height, (1 - trim) * width, (1 - trim) * height)
    image = image.resize((size, size), Image.Resampling.BICUBIC, box)
    if dead:
        # Some colour stays, as a face this small is known mostly by it.
        image = image.convert("RGB", _PALE)
    return to_palette(image, dither=True).convert("RGBA")


@lru_cache(maxsize=768)
def _stand_in(name: str, size: int, ground: Colour) -> Image.Image:
    canvas, middle, letters = Canvas(size, size, ground), size / 2, words.initials(name)
    if letters and can_draw(letters):
        canvas.text(middle, middle, letters, theme.INK, 0.43 * size, "centre", bold=True)
    else:
        canvas.dot(middle, 0.39 * size, 0.19 * size, theme.MUTED)
        canvas.dot(middle, size, 0.37 * size, theme.MUTED)
    return canvas.image.convert("RGBA")
