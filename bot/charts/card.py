"""A game's card: its result, its curve, and a map of each of three moments."""

from collections.abc import Sequence, Set

from bot.charts import curve as curves
from bot.charts import header as headers
from bot.charts import theme
from bot.charts.canvas import Canvas
from bot.charts.curve import BADGE, draw_badge, draw_curve, marked_events
from bot.charts.header import Header, draw_header
from bot.charts.icons import icon
from bot.charts.lettering import text_width
from bot.charts.minimap import draw_map, mappable
from bot.charts.portraits import Art, Look
from bot.charts.terrain import SIZE
from bot.charts.theme import MARGIN
from bot.text import charts as words
from bot.text.formats import clock_time, points_between
from models.records.timeline import Kind
from models.story.story import Moment, Story

_MAP_PITCH = SIZE + 14
_CAPTION_HEIGHT = 54
_LEGEND_HEIGHT = 48
_KEY = 24
_KEY_LOOK = Look(theme.MUTED, 0.5)


def story_card(story: Story, moments: Sequence[Moment], art: Art, note: str = "") -> bytes:
    """Draw the card. Every moment has a band, and the decisive ones with a place have a map."""
    header = Header(story.game, story.champions, story.side, story.slot, note)
    decisive = story.moments()
    mapped = [(n, m) for n, m in enumerate(moments, 1) if m in decisive and mappable(m.play.events)]
    kinds = {event.kind for event in marked_events(story)}
    kinds |= {event.kind for _, moment in mapped for event in mappable(moment.play.events)}
    maps_top = headers.HEIGHT + curves.HEIGHT + _CAPTION_HEIGHT
    legend_top = maps_top + SIZE if mapped else headers.HEIGHT + curves.HEIGHT - 8
    canvas = Canvas(legend_top + (_LEGEND_HEIGHT if kinds else 8))
    draw_header(canvas, header, art)
    draw_curve(canvas, headers.HEIGHT, story, moments, header)
    first = (canvas.width - SIZE - (len(mapped) - 1) * _MAP_PITCH) // 2
    for column, (number, moment) in enumerate(mapped):
        left = first + column * _MAP_PITCH
        _draw_caption(canvas, left, maps_top - 25, number, moment, header)
        draw_map(canvas, left, maps_top, moment.play.events, header, art)
    _draw_legend(canvas, legend_top + _LEGEND_HEIGHT / 2, kinds)
    return canvas.png()


def _draw_caption(
    canvas: Canvas, left: int, y: int, number: int, moment: Moment, header: Header
) -> None:
    draw_badge(canvas, left + BADGE / 2, y, number)
    clock = clock_time(moment.ms)
    canvas.text(left + BADGE + 10, y, clock, theme.INK, theme.NORMAL)
    colour = header.look(moment.play.gainer).colour
    swing = points_between(moment.before, moment.after)
    after = left + BADGE + text_width(clock, theme.NORMAL) + 22
    canvas.text(after, y, swing, colour, theme.LARGE, bold=True)


def _draw_legend(canvas: Canvas, y: float, kinds: Set[int]) -> None:
    """Name the card's symbols in one line. If they do not fit, the plainest are left out."""
    x: float = MARGIN
    if Kind.KILL in kinds:
        canvas.stamp(x + _KEY / 2, y, icon(Kind.KILL, _KEY, _KEY_LOOK))
        canvas.text(x + _KEY + 6, y, words.FELL, theme.MUTED)
        x += _KEY + text_width(words.FELL) + 24
    right: float = canvas.width - MARGIN
    taken = [(kind, label) for kind, label in words.TAKEN.items() if kind in kinds]
    for kind, label in taken:
        left = right - text_width(label) - 6 - _KEY
        if left < x + text_width(words.TOOK) + 10:
            break
        canvas.stamp(left + _KEY / 2, y, icon(kind, _KEY, _KEY_LOOK))
        canvas.text(right, y, label, theme.MUTED, align="right")
        right = left - 14
    if taken:
        canvas.text(right + 4, y, words.TOOK, theme.MUTED, align="right")
