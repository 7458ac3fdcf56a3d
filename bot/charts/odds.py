"""The S-curve that turns log-odds into a chance."""

import numpy as np

from bot.charts import theme
from bot.charts.canvas import Canvas
from bot.charts.plot import Plot
from bot.text.formats import signed
from bot.text.odds import BOUNDARY, dot_label
from models.learning.weights import chance_of

_HEIGHT = 380
_REACH = 5


def odds_chart(z: float, earlier_z: float) -> bytes:
    """Draw a dot at z, and a ring where it was before any nudges."""
    canvas = Canvas(_HEIGHT)
    plot = Plot(canvas, 76, 28, canvas.width - 28, _HEIGHT - 48, (-_REACH, _REACH))
    plot.y_axis((0, 0.25, 0.5, 0.75, 1))
    plot.x_axis({float(tick): signed(tick, "d") if tick else "z = 0" for tick in range(-4, 5, 2)})
    plot.level(0.5)
    canvas.line(plot.x(0), [plot.top, plot.bottom], theme.MUTED, 2, dash=6)
    canvas.text(plot.left + 10, plot.y(0.5) - 18, BOUNDARY, theme.MUTED)
    along = np.linspace(-_REACH, _REACH, 81)
    canvas.line(plot.x(along), plot.y(chance_of(along)), theme.INK, 4)
    chance, earlier = chance_of(np.array([z, earlier_z]))
    canvas.dot(plot.x(earlier_z), plot.y(earlier), 10, theme.MUTED)
    canvas.dot(plot.x(earlier_z), plot.y(earlier), 6, theme.BACKGROUND)
    canvas.dot(plot.x(z), plot.y(chance), 13, theme.GOLD)
    # The curve leaves the top left and the bottom right empty.
    x, y = (plot.x(2.5), plot.y(0.37)) if z > 0 else (plot.x(-2.5), plot.y(0.87))
    canvas.text(x, y, dot_label(z, chance), theme.GOLD, theme.LARGE, "centre", bold=True)
    return canvas.png()
