"""The story card's win-chance curve, with its moments as numbered bands and its objectives."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from bot.charts import theme
from bot.charts.canvas import Canvas
from bot.charts.header import Header
from bot.charts.icons import icon
from bot.charts.labels import spread
from bot.charts.lettering import text_width
from bot.charts.plot import Plot
from bot.text import charts as words
from bot.text.formats import clock_time
from models.learning.weights import Array
from models.records.game import Ending
from models.records.timeline import Event, Kind
from models.story.story import Moment, Story

HEIGHT = 384
BADGE = 34
_MARKED = (Kind.DRAKE, Kind.ELDER, Kind.BARON, Kind.PENTAKILL)
_TOKEN = 26
_NARROWEST_BAND = 10
_CLEARANCE = 60


def draw_curve(
    canvas: Canvas, top: int, story: Story, moments: Sequence[Moment], header: Header
) -> None:
    end_ms = max(1, story.length_ms, story.timeline.end_ms)
    plot = Plot(canvas, 84, top + 72, canvas.width - 28, top + HEIGHT - 72, (0, end_ms))
    _draw_bands(plot, top + BADGE / 2, moments)
    _draw_axes(plot)
    outline = story.outline(moments)
    _draw_chances(plot, *outline, header)
    _draw_notes(plot, story, *outline, header)
    for side, y in ((header.side, plot.top - 19), (header.side.other, plot.bottom + 19)):
        taken = [event for event in marked_events(story) if event.side == side]
        wanted = [plot.x(event.ms) for event in taken]
        centres = spread(wanted, _TOKEN + 2, plot.left, plot.right - 10)
        for event, x in zip(taken, centres, strict=True):
            canvas.stamp(x, y, icon(Kind(event.kind), _TOKEN, header.look(side)))


def marked_events(story: Story) -> list[Event]:
    """Pick the events that have a token beside the curve, in time order."""
    return sorted({event for event in story.takedowns + story.highlights if event.kind in _MARKED})


def draw_badge(canvas: Canvas, x: float, y: float, number: int) -> None:
    canvas.dot(x, y, BADGE / 2, theme.GOLD)
    canvas.text(x, y, str(number), theme.BACKGROUND, theme.NORMAL, "centre", bold=True)


def _draw_bands(plot: Plot, badge_y: float, moments: Sequence[Moment]) -> None:
    """Draw each band up to its number. Where numbers crowd, the bands fan out to meet them."""
    canvas, spans = plot.canvas, [plot.x([m.play.start_ms, m.play.end_ms]) for m in moments]
    middles = [round(span.mean()) for span in spans]
    badges = spread(middles, BADGE + 3, plot.left - BADGE, canvas.width - 8)
    for (start, end), middle, badge in zip(spans, middles, badges, strict=True):
        half = round(max(end - start, _NARROWEST_BAND) / 2)
        left, right = middle - half, middle + half
        top = badge_y if badge == middle else plot.top
        canvas.rectangle(left, top, right, plot.bottom, theme.BAND)
        # A dark edge keeps two moments that touch from reading as one.
        canvas.line(left, [top, plot.bottom], theme.BACKGROUND)
        if badge != middle:
            x, y = [badge - half, left, right, badge + half], [badge_y, top, top, badge_y]
            canvas.area(x, y, theme.BAND)
            canvas.line(x[:2], y[:2], theme.BACKGROUND)
    for number, badge in enumerate(badges, 1):
        draw_badge(canvas, badge, badge_y, number)


def _draw_axes(plot: Plot) -> None:
    canvas, minutes = plot.canvas, int(plot.x_range[1]) // 60_000
    plot.y_axis()
    step = next((step for step in (1, 2, 5, 10, 20) if minutes < 7 * step), 60)
    for ms in range(0, 60_000 * minutes + 1, 60_000 * step):
        label = clock_time(ms)
        x = min(plot.x(ms), canvas.width - 10 - text_width(label) / 2)
        canvas.text(x, plot.bottom + 50, label, theme.MUTED, align="centre")


def _draw_chances(plot: Plot, times: Array, chances: Array, header: Header) -> None:
    canvas, side = plot.canvas, header.side
    edges = [0, *(ms for gap in header.game.gaps for ms in gap), plot.x_range[1]]
    for number, (start, end) in enumerate(pairwise(edges)):
        ms = np.r_[start, times[(start < times) & (times < end)], end]
        known = np.asarray(np.interp(ms, times, chances))
        if number % 2:
            _draw_gap(plot, ms[[0, -1]], known[[0, -1]], bridged=end <= times[-1])
            continue
        plot.shade_leads(ms, known, header.look(side).colour, header.look(side.other).colour)
        canvas.line(plot.x(ms), plot.y(known), theme.INK, 3.5)
    # The result is no estimate, so it is drawn apart from the curve.
    result, colour = plot.y(header.winner is side), header.look(header.winner).colour
    if times[-1] == plot.x_range[1]:
        canvas.line(plot.right, [plot.y(chances[-1]), result], colour, 3)
    canvas.dot(plot.right, result, 7, colour)


def _draw_notes(plot: Plot, story: Story, times: Array, chances: Array, header: Header) -> None:
    """Say whose chance it is, and what the curve cannot show: a leaver and a surrender."""
    caption = words.OUR_CHANCE if header.personal else words.side_chance(header.side)
    notes = [(plot.left, caption, theme.MUTED)]
    gone = [each for each in story.leavers if each.back_ms is None]
    for leaver in gone[:1]:
        x = plot.x(leaver.left_ms)
        plot.canvas.line(x, [plot.top, plot.bottom], theme.MUTED, 2, dash=4)
        notes.append((x, words.left(story.champions.get(leaver.slot, "")), theme.INK))
    if story.game.ending is Ending.SURRENDER:
        notes.append((plot.right, words.SURRENDER, theme.INK))
    curve_x, curve_y = plot.x(times), plot.y(chances)
    rows = [plot.top + 20, plot.bottom - 20, plot.bottom - 48, plot.top + 48]
    taken_until = dict.fromkeys(rows, 0.0)
    for x, note, colour in notes:
        width = text_width(note)
        left = x + 6 if x + width + 16 < plot.right else x - width - 12
        beside = np.interp(np.linspace(left - 8, left + width + 8, 40), curve_x, curve_y)
        # The first free row that is well clear of the curve, or else the clearest.
        free = (y for y in rows if taken_until[y] < left)
        y = max(free, key=lambda y: min(_CLEARANCE, np.abs(beside - y).min()))
        plot.canvas.text(left, y, note, colour)
        taken_until[y] = left + width + 16


def _draw_gap(plot: Plot, ms: Array, chances: Array, bridged: bool) -> None:
    """Label a stretch with no frames, and dash across it if the curve goes on afterwards."""
    x = plot.x(ms)
    if bridged:
        plot.canvas.line(x, plot.y(chances), theme.MUTED, 3, dash=6)
    if text_width(words.NO_DATA) < x[1] - x[0]:
        y = plot.y(0.3 if chances.mean() > 0.5 else 0.7)
        plot.canvas.text(x.mean(), y, words.NO_DATA, theme.MUTED, align="centre")
