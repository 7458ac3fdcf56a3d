"""The drawing surface: matplotlib's renderer, without the cost of figures and axes.

Coordinates are pixels from the top left. Draw on the worker thread only: fonts are shared.
"""

from typing import Literal

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.path import Path
from matplotlib.transforms import Affine2D
from numpy.typing import ArrayLike

from bot.charts import theme
from bot.charts.lettering import CAPITAL_HEIGHT, outline
from bot.charts.png import palette_png
from bot.charts.theme import Colour

Align = Literal["left", "centre", "right"]
_ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Canvas:
    def __init__(self, height: int, width: int = theme.WIDTH) -> None:
        self.width = width
        self.height = height
        self._renderer = RendererAgg(width, height, 72)
        self._from_top = Affine2D().scale(1, -1).translate(0, height)
        self._fill_only = self._renderer.new_gc()
        self._fill_only.set_linewidth(0)
        self._fill_only.set_snap(False)
        self._pixels = np.asarray(self._renderer.buffer_rgba())
        background = bytes(round(255 * part) for part in (*theme.BACKGROUND, 1))
        self._pixels.view(np.uint32).fill(np.frombuffer(background, np.uint32)[0])

    def line(
        self, x: ArrayLike, y: ArrayLike, colour: Colour, width: float = 2, dash: float = 0
    ) -> None:
        pen = self._renderer.new_gc()
        pen.set_foreground((*colour, 1), isRGBA=True)
        pen.set_linewidth(width)
        if dash:
            pen.set_dashes(0, [dash, dash])
        self._renderer.draw_path(pen, _path(x, y), self._from_top)

    def area(self, x: ArrayLike, y: ArrayLike, colour: Colour) -> None:
        self._renderer.draw_path(self._fill_only, _path(x, y), self._from_top, colour)

    def rectangle(
        self, left: float, top: float, right: float, bottom: float, colour: Colour
    ) -> None:
        self.area([left, right, right, left], [top, top, bottom, bottom], colour)

    def dot(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self._stamp(Path.unit_circle(), x, y, radius, colour)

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
        self._stamp(shape, left, round(y + CAPITAL_HEIGHT * size / 2), size, colour)

    def png(self) -> bytes:
        return palette_png(self._pixels)

    def _stamp(self, shape: Path, x: float, y: float, size: float, colour: Colour) -> None:
        placed = Affine2D(np.array([[size, 0, x], [0, size, self.height - y], [0, 0, 1]], float))
        self._renderer.draw_path(self._fill_only, shape, placed, colour)


def text_width(text: str, size: float = theme.SMALL, bold: bool = False) -> float:
    return outline(text, bold)[1] * size


def _path(x: ArrayLike, y: ArrayLike) -> Path:
    return Path(np.column_stack(np.broadcast_arrays(x, y)))
