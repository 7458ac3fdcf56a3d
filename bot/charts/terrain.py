"""The maps' ground, drawn in the game's coordinates: blue's base is at the bottom left."""

from enum import Enum
from functools import cache

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from bot.charts import theme
from bot.charts.canvas import Canvas
from bot.charts.portraits import Look
from bot.charts.theme import Colour

SIZE = 244  # pixels


class Terrain(Enum):
    """A map, valued at its width in the game's units."""

    RIFT = 14_850
    ABYSS = 12_850

    def pixel(self, x: float, y: float) -> tuple[float, float]:
        return SIZE * x / self.value, SIZE * (1 - y / self.value)


# Blue's half, as percentages of the map from the bottom left. Red's is the same turned round.
# fmt: off
_LANES = ([(8, 8), (8, 78), (9.5, 85), (12, 88)], [(8, 8), (78, 8), (85, 9.5), (88, 12)],
          [(8, 8), (50, 50)])
_RIVER = [(50, 50), (57, 43), (64, 39), (70, 34), (74, 27), (79, 21), (86, 14)]
_WALLS = (
    [(15, 39), (15, 51), (18, 51), (19, 44), (23, 41), (21, 37)],
    [(26, 38), (30, 38), (35, 44), (32, 46), (28, 43)],
    [(24, 48), (28, 49), (29, 54), (24, 55), (23, 52)],
    [(34, 50), (38, 48), (40, 51), (35, 54)],
    [(15, 57), (19, 57), (21, 61), (24, 61), (20, 68), (15, 74)],
    [(38, 15), (53, 15), (53, 18), (44, 19), (41, 23), (37, 21)],
    [(37, 27), (41, 28), (47, 35), (44, 37), (38, 31)],
    [(47, 24), (53, 23), (56, 27), (53, 30), (49, 29)],
    [(50, 36), (55, 34), (57, 35), (51, 40)],
    [(59, 15), (75, 15), (71, 20), (65, 19), (59, 20)],
)
_PIT = (66.4, 29.7)
_TOWERS = ((8, 70), (8, 45), (8, 29), (41, 41), (33, 33), (24.5, 24.5), (70, 8), (46, 8), (29, 8))
# fmt: on


@cache
def ground(terrain: Terrain, blue: Look, red: Look) -> Image.Image:
    """Draw an empty map, with the sides' bases in these looks."""
    canvas = Canvas(SIZE, SIZE)
    canvas.rectangle(0, 0, SIZE, SIZE, theme.JUNGLE if terrain is Terrain.RIFT else theme.PANEL, 12)
    halves = (_Half(canvas, blue, turned=False), _Half(canvas, red, turned=True))
    for layer in (_jungle, _rift_lanes) if terrain is Terrain.RIFT else (_bridge,):
        for half in halves:
            layer(half)
    return canvas.image


class _Half:
    def __init__(self, canvas: Canvas, look: Look, turned: bool) -> None:
        self.canvas, self.look, self._turned = canvas, look, turned

    def path(self, points: ArrayLike, width: float, colour: Colour) -> None:
        self.canvas.line(*self._pixels(points), colour, width * SIZE / 100)
        for end in np.asarray(points)[[0, -1]]:
            self.dot(end, width / 2, colour)

    def blob(self, points: ArrayLike, colour: Colour) -> None:
        """Fill an outline, and round its corners."""
        self.canvas.area(*self._pixels(points), colour)
        self.path(np.vstack([points, np.asarray(points)[0]]), 2, colour)

    def dot(self, point: ArrayLike, radius: float, colour: Colour) -> None:
        (x,), (y,) = self._pixels(np.atleast_2d(point))
        self.canvas.dot(x, y, radius * SIZE / 100, colour)

    def nexus(self, point: ArrayLike) -> None:
        (x,), (y,) = self._pixels(np.atleast_2d(point))
        self.look.fill(self.canvas, x, y, 18, self.look.colour)
        self.look.fill(self.canvas, x, y, 12, theme.shade(self.look.colour))

    def _pixels(self, points: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
        x, y = np.transpose(points) * SIZE / 100
        return (SIZE - x, y) if self._turned else (x, SIZE - y)


def _jungle(half: _Half) -> None:
    for wall in _WALLS:
        half.blob(wall, theme.WALL)
    half.dot(_PIT, 7.5, theme.WALL)
    half.path(_RIVER, 8, theme.RIVER)
    half.path([_PIT, (69, 33)], 9, theme.RIVER)


def _rift_lanes(half: _Half) -> None:
    for lane in _LANES:
        half.path(lane, 5.5, theme.LANE)
    arc = np.linspace(0, np.pi / 2, 12)
    half.blob([(4, 4), *(4 + 28 * np.c_[np.cos(arc), np.sin(arc)])], theme.shade(half.look.colour))
    for tower in _TOWERS:
        half.dot(tower, 1.2, theme.blend(theme.JUNGLE, half.look.colour, 0.75))
    half.nexus((11, 11))


def _bridge(half: _Half) -> None:
    half.path([(16, 16), (50, 50)], 17, theme.ICE)
    half.dot((17, 17), 14, theme.shade(half.look.colour))
    for along in (30, 38.5):
        half.dot((along, along), 1.4, half.look.colour)
    half.nexus((15, 15))
