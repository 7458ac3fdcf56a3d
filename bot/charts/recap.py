"""A run of games: a player's champions or a team's curves, then each game on its own."""

import math

import numpy as np

from bot.charts import theme
from bot.charts.canvas import Canvas
from bot.charts.lettering import can_draw, shortened, text_width
from bot.charts.plot import Plot
from bot.charts.portraits import BLUE_LOOK, RED_LOOK, Art, Face, portrait
from bot.text.formats import clock_time, percent
from bot.text.games import kda
from bot.text.recap import labels as text
from models.story.patterns import Patterns
from models.story.recap import RecapGame, RecapKind, Run

_OVERLAY_HEIGHT = 280
_HEADING_HEIGHT = 48
_ROW_HEIGHT = 62
_CELL_HEIGHT, _BARE_CELL_HEIGHT = 104, 84
_FACE, _BIG_FACE = 42, 54
_CHAMPIONS = 4
_COLUMNS = 5
_TICK_MS = 600_000
_MARGIN = 16
_NAME_X, _BAR_X, _RECORD_X, _KDA_X = 82, 262, 548, 638
_BAR_WIDTH = 170
_NAME_ROOM, _NAME_SIZES = _BAR_X - _NAME_X - 8, range(theme.NORMAL, 17, -1)
_FAINT = theme.blend(theme.BACKGROUND, theme.MUTED, 0.4)


def recap_chart(run: Run, kind: RecapKind, art: Art) -> bytes:
    games, champions, patterns = run.games, [], run.patterns
    if kind is RecapKind.HIGHLIGHTS:
        run = run.without_absences()
        games = [each for each in run.games if each.won][:_COLUMNS]
    if kind is RecapKind.TEAM:
        top = _OVERLAY_HEIGHT if patterns.stories else 0
    else:
        champions = run.by_champion()[:_CHAMPIONS]
        top = _HEADING_HEIGHT + _ROW_HEIGHT * len(champions) + 6
    cell = _CELL_HEIGHT if patterns.stories else _BARE_CELL_HEIGHT
    rows = math.ceil(len(games) / _COLUMNS)
    canvas = Canvas(top + _HEADING_HEIGHT * bool(games) + cell * rows + 6)
    if champions:
        _draw_champions(canvas, champions, kind is RecapKind.FRANK, art)
    elif kind is RecapKind.TEAM and patterns.stories:
        _draw_overlay(canvas, patterns)
    if games:
        _draw_games(canvas, games, top, cell, kind, art)
    return canvas.png()


def fitted_name(champion: str) -> tuple[str, int]:
    """Give a name and its size: smaller if it is long, and cut only if that is not enough."""
    fitting = (size for size in _NAME_SIZES if text_width(champion, size, True) <= _NAME_ROOM)
    size = next(fitting, _NAME_SIZES[-1])
    return shortened(champion, _NAME_ROOM, size, True), size


def _draw_champions(canvas: Canvas, champions: list[Run], frank: bool, art: Art) -> None:
    """Draw a row for each. Only a `frank` one has figures, as a gap would betray a bad one."""
    right = canvas.width - _MARGIN
    step = min(_BAR_WIDTH * (1 if frank else 2) / len(champions[0].games), 30)
    canvas.text(_MARGIN, 26, text.MOST_PLAYED, theme.INK, theme.NORMAL, bold=True)
    for row, run in enumerate(champions):
        y, first = _HEADING_HEIGHT + _ROW_HEIGHT * (row + 0.5), run.games[0]
        face = portrait(Face(first.player.champion, first.champion), art, _BIG_FACE, BLUE_LOOK)
        canvas.stamp(_MARGIN + _BIG_FACE / 2, y, face)
        if can_draw(first.champion):
            name, size = fitted_name(first.champion)
            canvas.text(_NAME_X, y, name, theme.INK, size, bold=True)
        for index in range(len(run.games)):
            colour = theme.BLUE if index < run.record.won else theme.RED
            left = _BAR_X + step * index
            canvas.rectangle(
                left, y - 11, left + step - 3, y + 11, colour if frank else theme.GOLD, 2
            )
        if frank:
            _draw_figures(canvas, y, run)
        else:
            canvas.text(right, y, text.game_count(run), theme.MUTED, theme.NORMAL, "right")
    if frank:
        canvas.text(_KDA_X, 26, text.KDA, theme.MUTED, align="right")
    if frank and any(run.lane for run in champions):
        canvas.text(right, 26, text.LANE, theme.MUTED, align="right")


def _draw_figures(canvas: Canvas, y: float, run: Run) -> None:
    canvas.text(_RECORD_X, y, text.record(run), theme.INK, theme.NORMAL, "right", bold=True)
    if run.kda is not None:
        canvas.text(_KDA_X, y, f"{run.kda:.1f}", theme.INK, theme.NORMAL, "right")
    if lane := run.lane:
        colour = theme.BLUE if lane.lead >= 0 else theme.RED
        canvas.text(canvas.width - _MARGIN, y, text.gold(lane.lead), colour, theme.NORMAL, "right")


def _draw_overlay(canvas: Canvas, patterns: Patterns) -> None:
    end_ms = max(int(story.curve.ms[-1]) for story in patterns.stories)
    plot = Plot(canvas, 76, 56, canvas.width - 24, _OVERLAY_HEIGHT - 44, (0, end_ms))
    canvas.text(_MARGIN, 25, text.CHART_TITLE, theme.INK, theme.NORMAL, bold=True)
    canvas.text(plot.right, 25, text.AVERAGE, theme.GOLD, theme.NORMAL, "right", bold=True)
    ticks = range(0, end_ms + 1, _TICK_MS)
    plot.x_axis({ms: clock_time(ms) for ms in ticks if plot.x(ms) < canvas.width - 34})
    plot.y_axis()
    outlines = (story.outline() for story in patterns.stories)
    canvas.lines([np.c_[plot.x(ms), plot.y(chances)] for ms, chances in outlines], _FAINT, 1.5)
    plot.level(0.5)
    for average in patterns.averages:
        x, y = plot.x(60_000 * average.minute), plot.y(average.chance)
        label = percent(average.chance)
        above = y - 28 if average.chance < 0.75 else y + 28
        half = text_width(label, theme.NORMAL, bold=True) / 2 + 4
        centre = min(x, canvas.width - half)
        canvas.rectangle(centre - half, above - 14, centre + half, above + 14, theme.BACKGROUND)
        canvas.text(centre, above, label, theme.GOLD, theme.NORMAL, "centre", bold=True)
        canvas.dot(x, y, 9, theme.GOLD)


def _draw_games(
    canvas: Canvas, games: list[RecapGame], top: int, height: int, kind: RecapKind, art: Art
) -> None:
    heading = text.LATEST_WINS if kind is RecapKind.HIGHLIGHTS else text.NEWEST_FIRST
    canvas.text(_MARGIN, top + 24, heading, theme.INK, theme.NORMAL, bold=True)
    if kind is RecapKind.FRANK and any(game.story for game in games):
        canvas.text(canvas.width - _MARGIN, top + 24, text.CURVE_KEY, theme.MUTED, align="right")
    width = (canvas.width - _MARGIN) / _COLUMNS
    for index, game in enumerate(games):
        row, column = divmod(index, _COLUMNS)
        left, y = _MARGIN + column * width, top + _HEADING_HEIGHT + row * height
        _draw_label(canvas, left, y + _FACE / 2, game, kind, art)
        if game.story:
            # Ahead is blue and behind is red, whichever side they played on.
            ms, chances = game.story.outline()
            area = left, y + _FACE + 4, left + width - _MARGIN, y + height - 10
            plot = Plot(canvas, *area, (0, int(ms[-1])))
            canvas.line([plot.left, plot.right], plot.y(0.5), theme.GRID, 2)
            plot.shade_leads(ms, chances)
            canvas.line(plot.x(ms), plot.y(chances), theme.INK, 2)
        elif kind is RecapKind.FRANK:
            canvas.text(left, y + _FACE + 16, kda(game.player), theme.MUTED)


def _draw_label(
    canvas: Canvas, left: float, y: float, game: RecapGame, kind: RecapKind, art: Art
) -> None:
    """Draw the champion and the result, then the player's lane gold or else a team's time."""
    look, result, aside = BLUE_LOOK if game.won else RED_LOOK, text.outcome(game), ""
    if kind is RecapKind.TEAM:
        aside = clock_time(game.game.length_ms)
    else:
        face = Face(game.player.champion, game.champion)
        canvas.stamp(left + _FACE / 2, y, portrait(face, art, _FACE, look))
        left += _FACE + 4
    if kind is RecapKind.FRANK and game.lane_lead is not None:
        aside = text.thousands(game.lane_lead)
    canvas.text(left, y, result, look.colour, theme.NORMAL, bold=True)
    canvas.text(left + text_width(result, theme.NORMAL, True) + 5, y, aside, theme.MUTED)
