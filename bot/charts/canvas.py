"""The drawing surface.

Coordinates are pixels from the top left. Draw on the worker thread only: fonts are shared.
"""

import io
import math
from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from bot.charts import masks, theme
from bot.charts.lettering import letters, text_width
from bot.charts.palette import to_palette
from bot.charts.theme import Colour
from models.learning.weights import Array

Align = Literal["left", "centre", "right"]
_ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Canvas:
    def __init__(
        self, height: int, width: int = theme.WIDTH, ground: Colour | None = theme.BACKGROUND
    ) -> None:
        """Start a picture. With no `ground` it is transparent, for stamping on another."""
        self.width = width
        self.image = Image.new("RGB" if ground else "RGBA", (width, height), ground or 0)
        self._pen = ImageDraw.Draw(self.image)

    def line(
        self, x: ArrayLike, y: ArrayLike, colour: Colour, width: float = 2, dash: float = 0
    ) -> None:
        """Join the points. With a `dash` length there must be only two."""
        points = _points(x, y)
        paths = _dashes(points, dash) if dash else [points]
        across = (points == points[0]).all(axis=0)
        if len(points) > 2 or not across.any():
            self.lines(paths, colour, width)
            return
        # A level or upright line is sharper and quicker as a rectangle.
        reach = across * width / 2
        for start, end in paths:
            (left, top), (right, bottom) = (start - reach).tolist(), (end + reach).tolist()
            self.rectangle(left, top, right, bottom, colour)

    def lines(self, paths: Sequence[Array], colour: Colour, width: float) -> None:
        """Draw several lines for little more than the cost of one. A path has rows of x and y."""
        self._paint(masks.strokes(paths, width), colour)

    def area(self, x: ArrayLike, y: ArrayLike, colour: Colour) -> None:
        self._paint(masks.polygon(_points(x, y)), colour)

    def tint(self, x: ArrayLike, y: ArrayLike, colour: Colour, opacity: float) -> None:
        """Colour a large area quickly. Its edge is jagged, so draw a line along it afterwards."""
        outline = _points(x, y).ravel().tolist()
        ImageDraw.Draw(self.image, "RGBA").polygon(outline, (*colour, round(255 * opacity)))

    def rectangle(
        self,
        left: float,
        top: float,
        right: float,
        bottom: float,
        colour: Colour,
        radius: float = 0,
    ) -> None:
        (left, right), (top, bottom) = sorted((left, right)), sorted((top, bottom))
        if radius:
            self._paint(masks.rounded(left, top, right - left, bottom - top, radius), colour)
        else:
            self.image.paste(colour, (_edge(left), _edge(top), _edge(right), _edge(bottom)))

    def dot(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self.rectangle(x - radius, y - radius, x + radius, y + radius, colour, radius)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        colour: Colour = theme.INK,
        size: float = theme.SMALL,
        align: Align = "left",
        bold: bool = False,
    ) -> None:
        """Write one line, with `y` in the middle of a capital letter."""
        left = float(x) - _ALIGNMENT[align] * text_width(text, size, bold)
        for mask in letters(left, y, text, size, bold):
            self._paint(mask, colour)

    def stamp(self, x: float, y: float, picture: Image.Image) -> None:
        """Lay a small picture, which may be partly transparent, with its centre at x and y."""
        corner = round(x - picture.width / 2), round(y - picture.height / 2)
        self.image.paste(picture, corner, picture if picture.mode == "RGBA" else None)

    def png(self, compress_level: int = 2) -> bytes:
        """Encode the picture. A higher level, up to 9, is smaller and slower."""
        file = io.BytesIO()
        to_palette(self.image).save(file, "PNG", compress_level=compress_level)
        return file.getvalue()

    def _paint(self, mask: masks.Mask, colour: Colour) -> None:
        self._pen.bitmap((mask.left, mask.top), mask.cover, colour)


def _points(x: ArrayLike, y: ArrayLike) -> Array:
    points = np.empty((np.broadcast(x, y).size, 2))
    points[:, 0], points[:, 1] = x, y
    return points


def _dashes(ends: Array, dash: float) -> list[Array]:
    """Cut a straight line into dashes, with gaps of the same length."""
    length = max(math.dist(*ends), dash)
    shares = np.minimum(np.arange(0, length, 2 * dash)[:, None] + [0, dash], length) / length
    return list(ends[0] + shares[..., None] * (ends[1] - ends[0]))


def _edge(position: float) -> int:
    """Round halves upwards, as rounding them to even would lose a line that is one pixel wide."""
    return math.floor(position + 0.5)
