"""Pixels to a palette PNG, under half the size of a full-colour one and quicker to compress."""

import io
import zlib
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bot.charts import theme


def palette_png(rgba: NDArray[np.uint8]) -> bytes:
    image = Image.fromarray(rgba).convert("RGB")
    image = image.quantize(palette=_palette(), dither=Image.Dither.NONE)
    file = io.BytesIO()
    image.save(file, "PNG", compress_type=zlib.Z_RLE)  # a chart is mostly runs of one colour
    return file.getvalue()


@cache
def _palette() -> Image.Image:
    """The theme's colours and the blends at their edges."""
    strong = (theme.INK, theme.MUTED, theme.BLUE, theme.RED, theme.GOLD)
    grounds = (theme.BACKGROUND, theme.GRID, *map(theme.shade, (theme.BLUE, theme.RED)))
    pairs = [(ground, colour) for ground in grounds for colour in strong]
    pairs += [(theme.INK, colour) for colour in (theme.BLUE, theme.RED, theme.GOLD)]
    solid = [*grounds, *strong, *map(theme.shade, (theme.INK, theme.MUTED, theme.GOLD))]
    blends = [theme.blend(*pair, step / 10) for pair in pairs for step in range(1, 10)]
    palette = Image.new("P", (1, 1))
    palette.putpalette([round(255 * part) for colour in solid + blends for part in colour])
    return palette
