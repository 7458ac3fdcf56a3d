"""The card of a game that ends in placements, such as Arena."""

from collections.abc import Sequence

from bot.charts import theme
from bot.charts.canvas import Canvas
from bot.charts.header import TITLE_HEIGHT, draw_title
from bot.charts.portraits import Art, Face, Look, portrait
from bot.charts.theme import MARGIN
from bot.text import charts as words
from bot.text.formats import clock_time, place

_ROW = 80
_FACE = 58
_GAP = 10


def placements_card(
    teams: Sequence[Sequence[Face]],
    queue: str,
    length_ms: int,
    art: Art,
    player: tuple[int, int] | None = None,
) -> bytes:
    """Draw teams of up to four, best first. `player` is a team's index and a seat in that team."""
    rows = (len(teams) + 1) // 2
    canvas = Canvas(TITLE_HEIGHT + rows * _ROW + MARGIN - _GAP)
    if player:
        title, champion = words.own_place(player[0] + 1), teams[player[0]][player[1]].name
        draw_title(canvas, title, theme.GOLD, champion, words.setting(queue, length_ms))
    else:
        draw_title(canvas, queue, theme.GOLD, "", clock_time(length_ms))
    width = (canvas.width - 2 * MARGIN - _GAP) / 2
    for index, team in enumerate(teams):
        column, row = divmod(index, rows)
        left, top = MARGIN + column * (width + _GAP), TITLE_HEIGHT + row * _ROW
        ours, y = player is not None and player[0] == index, top + (_ROW - _GAP) / 2
        ground = theme.BAND if ours else theme.PANEL
        canvas.rectangle(left, top, left + width, top + _ROW - _GAP, ground, 12)
        colour = theme.GOLD if ours else theme.INK
        canvas.text(left + 16, y, place(index + 1), colour, theme.LARGE, bold=True)
        for seat, face in enumerate(team):
            look = Look(theme.GOLD if (index, seat) == player else theme.GRID, 0.5)
            canvas.stamp(left + 130 + seat * (_FACE + 8), y, portrait(face, art, _FACE, look))
    return canvas.png()
