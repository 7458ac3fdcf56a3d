"""Small tokens for buildings and monsters, in the look of the team that took them."""

from functools import cache

import numpy as np
from PIL import Image

from bot.charts import theme
from bot.charts.canvas import Canvas
from bot.charts.portraits import Look, cross_out
from bot.text import charts as words
from models.records.timeline import Kind

# A symbol is symmetric, so only its right half is given, as x and y from −10 to 10 with y
# downwards. The first outline is solid, and any others are holes in it.
# fmt: off
_HALVES: dict[Kind, list[list[tuple[float, float]]]] = {
    Kind.TOWER: [[(0, -9), (1.6, -9), (1.6, -6), (3.6, -6), (3.6, -9), (6.5, -9), (6.5, -3),
                  (4, -1), (4, 5), (6.5, 7), (6.5, 9), (0, 9)]],
    Kind.INHIBITOR: [[(0, -11), (9, 0), (0, 11)], [(0, -4.5), (3.6, 0), (0, 4.5)]],
    Kind.DRAKE: [[(0, -7), (2, -4), (2, -1), (9, -7), (10.5, 3), (6, 1.5), (3, 4), (0, 11)]],
    Kind.HERALD: [[(0, -7), (6, -5), (11, 0), (6, 5), (0, 7)],
                  [(0, -4), (2.8, -2.8), (4, 0), (2.8, 2.8), (0, 4)]],
    Kind.GRUB: [[(0, -6), (4, -5), (7, -1), (8, 6), (5, 6), (4, 3), (2, 3), (1.5, 6), (0, 6)]],
}
# fmt: on
# The rarer feats, which no symbol of this size would tell apart.
_LETTERED = (Kind.BARON, Kind.ELDER, Kind.ATAKHAN, Kind.PENTAKILL)
KINDS = frozenset([*_HALVES, *_LETTERED])


@cache
def icon(kind: Kind, size: int, look: Look) -> Image.Image:
    """Make the token for one of `KINDS` or a death, for `Canvas.stamp`."""
    canvas, middle = Canvas(size, size, None), size / 2
    if kind is Kind.KILL:
        cross_out(canvas, middle, middle, middle, look.colour)
        return canvas.image
    look.fill(canvas, middle, middle, size, look.colour)
    if kind in _LETTERED:
        letter = words.TAKEN[kind][0]
        canvas.text(middle, middle, letter, theme.BACKGROUND, 0.76 * size, "centre", bold=True)
    for number, half in enumerate(_HALVES.get(kind, [])):
        x, y = np.array(half).T * size / 28
        colour = look.colour if number else theme.BACKGROUND
        canvas.area(middle + np.r_[x, -x[::-1]], middle + np.r_[y, y[::-1]], colour)
    return canvas.image
