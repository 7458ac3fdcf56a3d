"""Shapes as masks: grey pictures of how much of each pixel a shape covers.

Pillow's edges are jagged, so a mask is drawn `SCALE` times too large and then shrunk.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from models.learning.weights import Array

SCALE = 4
_FINEST_NOTCH = 2  # that would show, on the large sheet


class Mask(NamedTuple):
    left: int
    top: int
    cover: Image.Image


def polygon(points: Array) -> Mask:
    left, top, sheet, (corners,) = _sheet_for([points], margin=0)
    ImageDraw.Draw(sheet).polygon(corners.ravel().tolist(), 255)
    return Mask(left, top, sheet.reduce(SCALE))


def strokes(paths: Sequence[Array], width: float) -> Mask:
    """Join each path's points, with round bends and flat ends."""
    left, top, sheet, paths = _sheet_for(paths, margin=width)
    pen, thickness = ImageDraw.Draw(sheet), round(SCALE * width)
    for path in paths:
        pen.line(path.ravel().tolist(), 255, thickness)
        # Fill the notch outside each sharp bend. Pillow's own `joint` is slow, as it fills all.
        turns = np.abs(np.diff(np.angle(np.diff(path @ [1, 1j]))))
        for bend in path[1:-1][turns * thickness / 2 > _FINEST_NOTCH].tolist():
            pen.circle(bend, (thickness - 1) / 2, 255)
    return Mask(left, top, sheet.reduce(SCALE))


def rounded(left: float, top: float, width: float, height: float, radius: float) -> Mask:
    """Make a rectangle with round corners."""
    (left, x), (top, y) = split(left), split(top)
    return Mask(left, top, _rounded(x, y, round(SCALE * width), round(SCALE * height), radius))


def split(position: float) -> tuple[int, int]:
    """Give the pixel that a position is in, and how many `SCALE`ths of the way through it."""
    return divmod(round(SCALE * position), SCALE)


@lru_cache(maxsize=64)
def _rounded(x: int, y: int, width: int, height: int, radius: float) -> Image.Image:
    sheet = _sheet(math.ceil((x + width) / SCALE), math.ceil((y + height) / SCALE))
    if width and height:
        box = x, y, x + width - 1, y + height - 1
        ImageDraw.Draw(sheet).rounded_rectangle(box, SCALE * radius, 255)
    return sheet.reduce(SCALE)


def _sheet_for(paths: Sequence[Array], margin: float) -> tuple[int, int, Image.Image, list[Array]]:
    """Give an empty sheet around some paths: its left and top, itself, and the paths on it."""
    points = np.concatenate(paths)
    corner = np.floor(points.min(axis=0) - margin)
    width, height = np.ceil(points.max(axis=0) + margin) - corner
    on_sheet = [SCALE * (path - corner) for path in paths]
    return int(corner[0]), int(corner[1]), _sheet(int(width), int(height)), on_sheet


def _sheet(width: int, height: int) -> Image.Image:
    return Image.new("L", (SCALE * max(width, 1), SCALE * max(height, 1)))
