"""Pixels to a palette PNG, a third of the size of a full-colour one and quicker to compress."""

import io
import zlib
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bot.charts import theme

_BITS = 5  # of each channel, to look a colour up by


def palette_png(rgba: NDArray[np.uint8]) -> bytes:
    palette, nearest = _palette()
    pixels = rgba.view("<u4").ravel()
    # A chart is mostly long runs of one colour, so each run is looked up once.
    starts = np.flatnonzero(np.r_[True, pixels[1:] != pixels[:-1]])
    red, green, blue, _ = rgba.reshape(-1, 4).take(starts, axis=0).T >> (8 - _BITS)
    indices = nearest[red, green, blue].repeat(np.diff(starts, append=len(pixels)))
    image = Image.fromarray(indices.reshape(rgba.shape[:2]))
    image.putpalette(palette)
    file = io.BytesIO()
    image.save(file, "PNG", compress_type=zlib.Z_RLE)
    return file.getvalue()


@cache
def _palette() -> tuple[bytes, NDArray[np.uint8]]:
    """The theme's colours and the blends at their edges, and the nearest of them to any colour."""
    strong = (theme.INK, theme.MUTED, theme.BLUE, theme.RED, theme.GOLD)
    grounds = (theme.BACKGROUND, theme.GRID, *map(theme.shade, (theme.BLUE, theme.RED)))
    pairs = [(ground, colour) for ground in grounds for colour in strong]
    pairs += [(theme.INK, colour) for colour in (theme.BLUE, theme.RED, theme.GOLD)]
    solid = [*grounds, *strong, *map(theme.shade, (theme.INK, theme.MUTED, theme.GOLD))]
    blends = [theme.blend(*pair, step / 10) for pair in pairs for step in range(1, 10)]
    colours = np.round(255 * np.array(solid + blends)).astype(np.float32)
    keys = np.indices((1 << _BITS,) * 3, np.float32).reshape(3, -1).T * 8 + 4
    nearest = ((colours**2).sum(axis=1) - 2 * keys @ colours.T).argmin(axis=1).astype(np.uint8)
    nearest = nearest.reshape((1 << _BITS,) * 3)
    nearest[tuple(colours[: len(solid)].astype(int).T >> (8 - _BITS))] = np.arange(len(solid))
    return colours.astype(np.uint8).tobytes(), nearest
