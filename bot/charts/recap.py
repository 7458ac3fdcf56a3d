"""A run of games: their curves over one another with the average, then each on its own."""

import math

from bot.charts import theme
from bot.charts.canvas import Canvas, text_width
from bot.charts.header import Header
from bot.charts.plot import Plot
from bot.charts.portraits import BLUE_LOOK, RED_LOOK, Art, portrait
from bot.text import recap as text
from bot.text.formats import clock_time, percent
from models.league.sides import Side
from models.story.recap import Recap
from models.story.story import Story

_OVERLAY_HEIGHT = 280
_CELL_HEIGHT = 104
_FACE = 42
_COLUMNS = 5
_MARGIN = 16
_FAINT = theme.blend(theme.BACKGROUND, theme.MUTED, 0.4)


def recap_chart(recap: Recap, name_champions: bool, art: Art) -> bytes:
    canvas = Canvas(_OVERLAY_HEIGHT + _CELL_HEIGHT * math.ceil(len(recap.stories) / _COLUMNS))
    _draw_overlay(canvas, recap)
    width = (canvas.width - _MARGIN) / _COLUMNS
    for index, story in enumerate(recap.stories):
        row, column = divmod(index, _COLUMNS)
        left, top = _MARGIN + column * width, _OVERLAY_HEIGHT + row * _CELL_HEIGHT
        area = left, top + _FACE + 4, left + width - _MARGIN, top + _CELL_HEIGHT - 10
        plot = Plot(canvas, *area, (0, int(story.curve.ms[-1])))
        _draw_label(plot, story, name_champions, art)
        _draw_game(plot, story)
    return canvas.png()


def _draw_overlay(canvas: Canvas, recap: Recap) -> None:
    end_ms = max(int(story.curve.ms[-1]) for story in recap.stories)
    plot = Plot(canvas, 76, 56, canvas.width - 24, _OVERLAY_HEIGHT - 44, (0, end_ms))
    canvas.text(_MARGIN, 25, text.CHART_TITLE, theme.INK, theme.NORMAL, bold=True)
    canvas.text(plot.right, 25, text.AVERAGE, theme.GOLD, theme.NORMAL, "right", bold=True)
    plot.clock_axis(10)
    plot.y_axis({0: "0%", 0.5: "50%", 1: "100%"})
    for story in recap.stories:
        ms, chances = story.outline()
        canvas.line(plot.x(ms), plot.y(chances), _FAINT, 1.5)
    plot.level(0.5)
    for average in recap.averages:
        x, y, label = (
            plot.x(60_000 * average.minute),
            plot.y(average.chance),
            percent(average.chance),
        )
        above = y - 28 if average.chance < 0.75 else y + 28
        half = text_width(label, theme.NORMAL, bold=True) / 2 + 4
        centre = min(x, canvas.width - half)
        canvas.rectangle(centre - half, above - 14, centre + half, above + 14, theme.BACKGROUND)
        canvas.text(centre, above, label, theme.GOLD, theme.NORMAL, "centre", bold=True)
        canvas.dot(x, y, 9, theme.GOLD)


def _draw_label(plot: Plot, story: Story, name_champions: bool, art: Art) -> None:
    """Draw the player's champion, the result and the length, above a game's curve."""
    canvas, left, y = plot.canvas, plot.left, plot.top - _FACE / 2 - 3
    letter, look = (text.WON, BLUE_LOOK) if story.won else (text.LOST, RED_LOOK)
    if name_champions and story.slot is not None:
        face = Header(story.game, story.champions).face(story.slot)
        canvas.stamp(left + _FACE / 2, y, portrait(face, art, _FACE, look))
        left += _FACE + 6
    canvas.text(left, y, letter, look.colour, theme.NORMAL, bold=True)
    length = clock_time(story.length_ms)
    canvas.text(left + text_width(letter, theme.NORMAL, True) + 6, y, length, theme.MUTED)


def _draw_game(plot: Plot, story: Story) -> None:
    """Ahead is blue and behind is red, whichever side they played on."""
    canvas, (ms, chances) = plot.canvas, story.outline()
    canvas.line([plot.left, plot.right], plot.y(0.5), theme.GRID, 2)
    plot.shade_leads(ms, chances, Side.BLUE)
    canvas.line(plot.x(ms), plot.y(chances), theme.INK, 2)
