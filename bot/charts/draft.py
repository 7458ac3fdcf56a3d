"""A draft in one picture: the win chance, the lanes, and the chance by game length."""

import numpy as np

from bot.charts import theme
from bot.charts.canvas import Align, Canvas
from bot.charts.lettering import text_width
from bot.charts.plot import Plot
from bot.charts.portraits import SIDE_LOOKS, Art, Face, portrait
from bot.charts.theme import MARGIN
from bot.text.charts import GUESS, GUESSED_ROLE
from bot.text.draft import advice
from bot.text.formats import points
from models.draft.advice.analysis import Analysis
from models.draft.advice.evaluation import Evaluation
from models.league.champions import Champions
from models.league.sides import SLOTS, Side, slot_of

_HEIGHT = 640
_MIDDLE = theme.WIDTH / 2
_LANES_TOP, _LANE_HEIGHT = 176, 46
_TABLE_EDGES = {Side.BLUE: 82, Side.RED: theme.WIDTH - MARGIN}  # the roles have the left margin
_TABLE_MIDDLE = sum(_TABLE_EDGES.values()) / 2
_FACE = 42
_NAME_START, _NAME_END, _IMPACT_END = 48, 192, 258  # from the edge of the table inwards
_LONGEST_BAR = 72
_LEAST_GOLD_SCALE = 400
_LEAST_CHANCE_SCALE = 0.12  # so that a small difference looks small


def draft_png(analysis: Analysis, champions: Champions, art: Art) -> bytes:
    canvas = Canvas(_HEIGHT)
    _headline(canvas, analysis.evaluation)
    _lanes(canvas, analysis, champions, art)
    _by_length(canvas, analysis.evaluation)
    return canvas.png()


def _inwards(side: Side, distance: float) -> float:
    """Measure in from a side's edge of the table: the left for blue, and the right for red."""
    return _TABLE_EDGES[side] + (distance if side is Side.BLUE else -distance)


def _outer(side: Side) -> Align:
    return "left" if side is Side.BLUE else "right"


def _headline(canvas: Canvas, evaluation: Evaluation) -> None:
    bar = Plot(canvas, MARGIN, 74, theme.WIDTH - MARGIN, 94)
    for side, colour in theme.SIDE_COLOURS.items():
        edge = bar.left if side is Side.BLUE else bar.right
        label = advice.side_chance(evaluation, side)
        canvas.text(edge, 40, label, colour, 40, _outer(side), bold=True)
        canvas.rectangle(edge, bar.top, bar.x(evaluation.blue), bar.bottom, colour)
    canvas.line(_MIDDLE, [bar.top - 8, bar.bottom + 8], theme.INK, 3)
    canvas.text(_MIDDLE, 40, advice.verdict(evaluation), theme.INK, align="centre")


def _lanes(canvas: Canvas, analysis: Analysis, champions: Champions, art: Art) -> None:
    gaps = list(analysis.evaluation.gold15.values())
    scale = max(_LEAST_GOLD_SCALE, *map(abs, gaps))
    heading = _LANES_TOP - _LANE_HEIGHT + 4
    canvas.text(_TABLE_MIDDLE, heading, advice.GOLD_HEADING, theme.MUTED, align="centre")
    for side in Side:
        end = _inwards(side, _IMPACT_END - 10)
        canvas.text(end, heading, advice.IMPACT_HEADING, theme.MUTED, align=_outer(side.other))
    if analysis.guessed:
        canvas.text(MARGIN, heading, GUESSED_ROLE, theme.GOLD)
    for role, gap in enumerate(gaps):
        y = _LANES_TOP + role * _LANE_HEIGHT
        canvas.line([MARGIN, theme.WIDTH - MARGIN], y - _LANE_HEIGHT / 2, theme.GRID, 1)
        canvas.text(MARGIN, y, advice.SHORT_ROLES[role], theme.MUTED)
        _gold_bar(canvas, y, gap, scale)
        for side in Side:
            _pick(canvas, y, slot_of(side, role), analysis, champions, art)


def _gold_bar(canvas: Canvas, y: float, gap: float, scale: float) -> None:
    """Draw a lane's bar with its figure above it, on the side that leads."""
    if not (lead := int(abs(round(gap, -1)))):
        canvas.text(_TABLE_MIDDLE, y, advice.EVEN_GOLD, theme.MUTED, align="centre")
        return
    side, outwards = (Side.BLUE, -1) if gap > 0 else (Side.RED, 1)
    end = _TABLE_MIDDLE - _LONGEST_BAR * gap / scale
    canvas.rectangle(_TABLE_MIDDLE, y + 9, end, y + 17, theme.SIDE_COLOURS[side])
    canvas.line(_TABLE_MIDDLE, [y - 17, y + 19], theme.GRID, 2)
    canvas.text(
        _TABLE_MIDDLE + 6 * outwards, y - 6, f"+{lead:,}", theme.GOLD, align=_outer(side.other)
    )


def _pick(
    canvas: Canvas, y: float, slot: int, analysis: Analysis, champions: Champions, art: Art
) -> None:
    side, champion = Side.of_slot(slot), analysis.draft.slots[slot]
    edge = _TABLE_EDGES[side]
    if champion is None:
        canvas.text(edge, y, advice.OPEN_SLOT, theme.shade(theme.INK), theme.NORMAL, _outer(side))
        return
    name = champions.name_of(champion)
    face = portrait(Face(champion, name), art, _FACE, SIDE_LOOKS[side])
    canvas.stamp(_inwards(side, _FACE / 2), y, face)
    if slot in analysis.guessed:
        canvas.dot(_inwards(side, _FACE - 4), y + 11, 11, theme.GOLD)
        canvas.text(_inwards(side, _FACE - 4), y + 11, GUESS, theme.BACKGROUND, 19, "centre", True)
    _name(canvas, y, side, name)
    impact = analysis.evaluation.impact[SLOTS[slot]]
    end, notable = _inwards(side, _IMPACT_END), abs(impact) >= 0.01
    colour = theme.INK if notable else theme.MUTED
    canvas.text(end, y, points(impact), colour, align=_outer(side.other), bold=notable)


def _name(canvas: Canvas, y: float, side: Side, name: str) -> None:
    """Write a champion's name, on two lines if it is long and has a space to break at."""
    room, x = _NAME_END - _NAME_START, _inwards(side, _NAME_START + 2)
    lines = name.rsplit(maxsplit=1) if text_width(name, theme.SMALL, True) > room else [name]
    widest = max(text_width(line, 1, bold=True) for line in lines)
    size = min(theme.NORMAL if len(lines) == 1 else 19, room / widest)
    for number, line in enumerate(lines):
        middle = y + (size + 1) * (number - (len(lines) - 1) / 2)
        canvas.text(x, middle, line, theme.SIDE_COLOURS[side], size, _outer(side), bold=True)


def _length_label(favourite: Side, chance: float) -> tuple[theme.Colour, str]:
    if round(100 * chance) == 50:
        return theme.INK, advice.EVEN_CHANCE
    return theme.SIDE_COLOURS[favourite], advice.length_label(favourite, chance)


def _by_length(canvas: Canvas, evaluation: Evaluation) -> None:
    chances = np.array(list(evaluation.by_length.values()))
    low, high = min(0.5, *chances), max(0.5, *chances)
    slack = max(0, _LEAST_CHANCE_SCALE - (high - low)) / 2
    steps = np.arange(len(chances))
    ranges = (-0.5, steps[-1] + 0.5), (low - slack, high + slack)
    plot = Plot(canvas, MARGIN, 468, theme.WIDTH - MARGIN, 568, *ranges)
    canvas.line([plot.left, plot.right], 383, theme.GRID, 1)
    canvas.text(_MIDDLE, 410, advice.LENGTH_HEADING, theme.MUTED, align="centre")
    fine = np.linspace(0, steps[-1], 200)
    plot.shade_leads(fine, np.interp(fine, steps, chances))
    plot.level(0.5)
    canvas.line(plot.x(steps), plot.y(chances), theme.INK, 3)
    # Each label steps aside from the slope that would run through it.
    asides = np.clip(np.gradient(plot.y(chances)) / 2, -24, 24)
    for step, chance in enumerate(evaluation.by_length.values()):
        x, y = plot.x(step), plot.y(chance)
        side, up = (Side.BLUE, 1) if chance >= 0.5 else (Side.RED, -1)
        colour, label = _length_label(side, side.chance(chance))
        canvas.dot(x, y, 7, colour)
        canvas.text(x + up * asides[step], y - up * 25, label, colour, align="centre", bold=True)
        canvas.text(x, _HEIGHT - 18, advice.LENGTH_LABELS[step], theme.MUTED, align="centre")
