"""A game's win-chance curve."""

from itertools import pairwise

import numpy as np

from bot.charts import theme
from bot.charts.canvas import Canvas, text_width
from bot.charts.labels import spread
from bot.charts.plot import PERCENT_TICKS, Plot
from bot.text.formats import signed
from bot.text.story import telling
from models.learning.weights import Array
from models.records.timeline import Kind
from models.story.story import Moment, Story

_HEIGHT = 510
_MARGIN = 16
_BADGE_RADIUS = 17
_OBJECTIVES: dict[int, str] = {Kind.DRAKE: "drake", Kind.BARON: "baron", Kind.ELDER: "elder"}
_SYMBOLS = {"drake": "◆", "soul": "★", "baron": "B", "elder": "E"}


def story_chart(story: Story, moments: list[Moment], note: str = "") -> bytes:
    canvas = Canvas(_HEIGHT)
    ms, chances = story.outline(moments)
    end_ms = max(story.length_ms, 1)
    plot = Plot(canvas, 76, 84, canvas.width - 24, _HEIGHT - 104, (0, end_ms))
    _write_title(plot, story)
    step = 5 if end_ms < 38 * 60_000 else 10 if end_ms < 75 * 60_000 else 30
    plot.clock_axis(step, gap=50)
    plot.y_axis(PERCENT_TICKS)
    plot.shade_leads(ms, chances, story.side)
    _mark_gaps(plot, story, ms, chances)
    plot.level(0.5)
    _draw_curve(plot, story, ms, chances)
    _mark_objectives(plot, story)
    _mark_moments(plot, story, moments, ms, chances)
    canvas.text(_MARGIN, _HEIGHT - 20, note, theme.GOLD)
    return canvas.png()


def _write_title(plot: Plot, story: Story) -> None:
    """The result on the right, and on the left the fullest title that stays clear of it."""
    result = telling.short_result(story)
    plot.canvas.text(plot.right, 27, result, theme.INK, theme.NORMAL, "right", bold=True)
    room = plot.right - text_width(result, theme.NORMAL, bold=True) - 2 * _MARGIN
    titles = telling.chart_titles(story)
    title = next((t for t in titles if text_width(t, theme.NORMAL, bold=True) <= room), titles[-1])
    plot.canvas.text(_MARGIN, 27, title, theme.SIDE_COLOURS[story.side], theme.NORMAL, bold=True)


def _mark_gaps(plot: Plot, story: Story, ms: Array, chances: Array) -> None:
    for gap in story.game.gaps:
        left, right = plot.x(gap)
        plot.canvas.rectangle(left, plot.top, right, plot.bottom, theme.GRID)
        if text_width(telling.NO_DATA) < right - left:
            # In the half that the curve is not in.
            y = plot.y(0.25 if np.interp(np.mean(gap), ms, chances) > 0.5 else 0.75)
            plot.canvas.text((left + right) / 2, y, telling.NO_DATA, theme.MUTED, align="centre")


def _draw_curve(plot: Plot, story: Story, ms: Array, chances: Array) -> None:
    """Dashed across each gap."""
    edges = [0, *(edge for gap in story.game.gaps for edge in gap), story.length_ms]
    for number, (start, end) in enumerate(pairwise(edges)):
        if start < (end := min(end, ms[-1])):
            along = np.r_[start, ms[(start < ms) & (ms < end)], end]
            y = plot.y(np.interp(along, ms, chances))
            plot.canvas.line(plot.x(along), y, theme.INK, 3, dash=6 * (number % 2))


def _mark_objectives(plot: Plot, story: Story) -> None:
    """Each side's go along its own edge, so they can be told apart without colour."""
    marks = [
        (event, "soul" if event in story.feats.souls else _OBJECTIVES[event.kind])
        for event in story.takedowns
        if event.kind in _OBJECTIVES
    ]
    for side, y in ((story.side, plot.top - 17), (story.side.other, plot.bottom + 18)):
        own = [(plot.x(event.ms), _SYMBOLS[name]) for event, name in marks if event.side == side]
        centres = spread([x for x, _ in own], [20] * len(own), plot.left, plot.canvas.width - 4)
        for x, (_, symbol) in zip(centres, own, strict=True):
            plot.canvas.text(x, y, symbol, theme.SIDE_COLOURS[side], align="centre", bold=True)
    shown = {name for _, name in marks}
    legend = "     ".join(f"{s} {telling.LEGEND[k]}" for k, s in _SYMBOLS.items() if k in shown)
    plot.canvas.text(plot.right, _HEIGHT - 20, legend, theme.MUTED, align="right")


def _mark_moments(
    plot: Plot, story: Story, moments: list[Moment], ms: Array, chances: Array
) -> None:
    canvas, x, y = plot.canvas, plot.x(ms), plot.y(chances)
    decisive = story.moments()
    swings = [signed(m.points, ".0f") * (m in decisive) for m in moments]
    widths = [2 * _BADGE_RADIUS + 12 + text_width(swing, theme.NORMAL, True) for swing in swings]
    starts = [plot.x(moment.ms) for moment in moments]
    wanted = [at + width / 2 - _BADGE_RADIUS for at, width in zip(starts, widths, strict=True)]
    centres = spread(wanted, widths, plot.left, canvas.width - 4)
    badges = []
    for moment, centre, width in zip(moments, centres, widths, strict=True):
        during = (moment.play.start_ms <= ms) & (ms <= moment.play.end_ms)
        beneath = y[np.abs(x - centre) <= width / 2 + 8]
        badge = centre - width / 2 + _BADGE_RADIUS, _clear_of(plot, np.r_[beneath, y[during]])
        nearest = np.hypot(x[during] - badge[0], y[during] - badge[1]).argmin()
        canvas.line([badge[0], x[during][nearest]], [badge[1], y[during][nearest]], theme.GOLD, 1.5)
        canvas.line(x[during], y[during], theme.GOLD, 6)
        badges.append(badge)
    for number, ((bx, by), swing) in enumerate(zip(badges, swings, strict=True), 1):
        canvas.dot(bx, by, _BADGE_RADIUS, theme.GOLD)
        canvas.text(bx, by, str(number), theme.BACKGROUND, theme.NORMAL, "centre", bold=True)
        canvas.text(bx + _BADGE_RADIUS + 4, by, swing, theme.GOLD, theme.NORMAL, bold=True)


def _clear_of(plot: Plot, curve_y: Array) -> float:
    """A height for a label just above or below this stretch of the curve, off the 50% line."""
    gap, middle = _BADGE_RADIUS + 16, plot.y(0.5)
    above, below = curve_y.min() - gap, curve_y.max() + gap
    above = middle - gap if abs(above - middle) < _BADGE_RADIUS else above
    below = middle + gap if abs(below - middle) < _BADGE_RADIUS else below
    fits_above, fits_below = above > plot.top + _BADGE_RADIUS, below < plot.bottom - _BADGE_RADIUS
    # Outside the shaded lead if there is room, else wherever there is more.
    if fits_above and fits_below:
        return above if curve_y.mean() < middle else below
    best = above if above - plot.top > plot.bottom - below else below
    return float(np.clip(best, plot.top + _BADGE_RADIUS, plot.bottom - _BADGE_RADIUS))
