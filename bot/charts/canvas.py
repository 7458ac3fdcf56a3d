"""The drawing surface: matplotlib's renderer, without the cost of figures and axes.

Coordinates are pixels from the top left. Draw on the worker thread only: fonts are shared.
"""

import io
from typing import Literal

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.path import Path
from matplotlib.transforms import Affine2D
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from bot.charts import theme
from bot.charts.lettering import CAPITAL_HEIGHT, outline
from bot.charts.palette import to_palette
from bot.charts.theme import Colour

Pixels = NDArray[np.uint8]  # (rows, columns, RGBA)
Align = Literal["left", "centre", "right"]
_ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_CORNERS = np.exp(0.5j * np.pi * (np.arange(4)[:, None] + np.linspace(0, 1, 12)))  # quarter turns


class Canvas:
    def __init__(
        self, height: int, width: int = theme.WIDTH, ground: Colour | None = theme.BACKGROUND
    ) -> None:
        """Start a picture. With no `ground` it is transparent, for stamping on another."""
        self.width = width
        self.height = height
        self._renderer = RendererAgg(width, height, 72)
        self._from_top = Affine2D().scale(1, -1).translate(0, height)
        self._fill_only = self._renderer.new_gc()
        self._fill_only.set_linewidth(0)
        self._fill_only.set_snap(False)
        self.pixels = np.asarray(self._renderer.buffer_rgba())
        if ground:
            rgba = bytes(round(255 * part) for part in (*ground, 1))
            self.pixels.view(np.uint32).fill(np.frombuffer(rgba, np.uint32)[0])

    def line(
        self, x: ArrayLike, y: ArrayLike, colour: Colour, width: float = 2, dash: float = 0
    ) -> None:
        pen = self._renderer.new_gc()
        pen.set_foreground((*colour, 1), isRGBA=True)
        pen.set_linewidth(width)
        pen.set_joinstyle("round")
        if dash:
            pen.set_dashes(0, [dash, dash])
        self._renderer.draw_path(pen, _path(x, y), self._from_top)

    def area(self, x: ArrayLike, y: ArrayLike, colour: Colour, opacity: float = 1) -> None:
        self._renderer.draw_path(self._fill_only, _path(x, y), self._from_top, (*colour, opacity))

    def rectangle(
        self,
        left: float,
        top: float,
        right: float,
        bottom: float,
        colour: Colour,
        radius: float = 0,
    ) -> None:
        x = np.array([right - radius, left + radius, left + radius, right - radius])
        y = np.array([bottom - radius, bottom - radius, top + radius, top + radius])
        corners = (x + 1j * y)[:, None] + radius * _CORNERS
        self.area(corners.real.ravel(), corners.imag.ravel(), colour)

    def dot(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self._fill(Path.unit_circle(), x, y, radius, colour)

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
        """`y` is the middle of a capital letter."""
        shape, width = outline(text, bold)
        left = x - _ALIGNMENT[align] * width * size
        self._fill(shape, left, round(y + CAPITAL_HEIGHT * size / 2), size, colour)

    def stamp(self, x: float, y: float, pixels: Pixels) -> None:
        """Lay a small picture, which may be partly transparent, with its centre at x and y."""
        rows, columns, _ = pixels.shape
        left, bottom = round(x - columns / 2), round(y - rows / 2) + rows
        self._renderer.draw_image(self._fill_only, left, self.height - bottom, pixels[::-1])

    def png(self, compress_level: int = 2) -> bytes:
        """Encode the picture. A higher level, up to 9, is smaller and slower."""
        image = Image.frombytes("RGB", (self.width, self.height), self.pixels.data, "raw", "RGBX")
        file = io.BytesIO()
        to_palette(image).save(file, "PNG", compress_level=compress_level)
        return file.getvalue()

    def _fill(self, shape: Path, x: float, y: float, size: float, colour: Colour) -> None:
        placed = Affine2D(np.array([[size, 0, x], [0, size, self.height - y], [0, 0, 1]], float))
        self._renderer.draw_path(self._fill_only, shape, placed, colour)


def text_width(text: str, size: float = theme.SMALL, bold: bool = False) -> float:
    return outline(text, bold)[1] * size


def shortened(text: str, room: float, size: float = theme.SMALL, bold: bool = False) -> str:
    """Cut text that is wider than `room`, and end it with an ellipsis."""
    if text_width(text, size, bold) <= room:
        return text
    cuts = (text[:length].rstrip() + "…" for length in range(len(text) - 1, 0, -1))
    return next((cut for cut in cuts if text_width(cut, size, bold) <= room), "")


def _path(x: ArrayLike, y: ArrayLike) -> Path:
    points = np.empty((np.broadcast(x, y).size, 2))
    points[:, 0], points[:, 1] = x, y
    return Path(points)
