"""A report card's picture: reliability, the ROC curve and what moves the model."""

import numpy as np

from bot.charts import theme
from bot.charts.canvas import Canvas
from bot.charts.plot import Plot
from bot.text import report as text
from bot.text.cards import labelled
from models.learning.card import Card

_BARS = 8
_BAR_PITCH = 34
_BARS_TOP = 470


def report_chart(card: Card) -> bytes:
    importance = list(labelled(card.importance).items())[:_BARS]
    canvas = Canvas(_BARS_TOP + _BAR_PITCH * len(importance))
    reliability = _square(canvas, 76, text.RELIABILITY_TITLE)
    # A bin with next to nothing in it shows only noise.
    bins = [b for b in card.reliability if b.rows >= card.overall.rows / 1000]
    for each in bins:
        canvas.dot(reliability.x(each.said), reliability.y(each.happened), 8, theme.GOLD)
    roc = _square(canvas, 466, text.ROC_TITLE.format(auc=card.overall.auc))
    canvas.line(roc.x(np.linspace(0, 1, len(card.roc))), roc.y(card.roc), theme.BLUE, 4)
    canvas.text(16, _BARS_TOP - 42, text.IMPORTANCE_TITLE, size=theme.NORMAL, bold=True)
    for row, (name, share) in enumerate(importance):
        y, length = _BARS_TOP + _BAR_PITCH * row, 380 * share / (importance[0][1] or 1)
        canvas.text(320, y, name[:26], theme.MUTED, align="right")
        canvas.rectangle(332, y - 11, 332 + length, y + 11, theme.BLUE)
        canvas.text(342 + length, y, f"{share:.0%}")
    return canvas.png()


def _square(canvas: Canvas, left: int, title: str) -> Plot:
    plot = Plot(canvas, left, 64, left + 296, 360)
    canvas.text(left - 60, 26, title, size=theme.NORMAL, bold=True)
    plot.x_axis({share: f"{share:.0%}" for share in (0, 0.5, 1)}, gap=24)
    plot.y_axis()
    canvas.line([plot.left, plot.right], [plot.bottom, plot.top], theme.MUTED, 2, dash=6)
    return plot
