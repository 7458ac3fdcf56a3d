"""A game's scoreboard: each player's line, beside the model's verdict on it."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from bot.charts import theme
from bot.charts.canvas import Canvas
from bot.charts.header import TITLE_HEIGHT, Header, draw_result
from bot.charts.lettering import can_draw, shortened, text_width
from bot.charts.portraits import Art, item_icon
from bot.charts.theme import MARGIN, Colour
from bot.text import charts as words
from bot.text.boxscore import verdict
from bot.text.formats import thousands
from bot.text.games import kda
from models.boxscore.scores import BoxScore, StatLine
from models.league.sides import Side

_HEADING = 46
_ROW = 70
_FOOT = 48
_FACE = 54
_ITEM = 26
_ITEM_SLOTS = 6


class _Columns(NamedTuple):
    name_room: int
    kda: int  # its centre
    damage: tuple[int, int]
    items: int | None  # its left edge


_WITH_ITEMS = _Columns(216, 378, (462, 566), 586)
_WITHOUT_ITEMS = _Columns(256, 420, (510, 676), None)


def drawn_name(name: str) -> str:
    """Give a player's name as the picture draws it, or nothing if the message must carry it."""
    composed = unicodedata.normalize("NFC", name).strip()
    return composed if can_draw(composed) else ""


def scoreboard(box: BoxScore, slot: int | None, art: Art, item_art: Art) -> bytes:
    """Draw the scoreboard. With no item's icon to hand, the other columns take the items' room."""
    lines, champions = box.lines, {line.player.slot: line.champion for line in box.lines}
    header = Header(box.game, champions, Side.of_slot(slot or 0), slot)
    graded = any(line.chance is not None for line in lines)
    canvas = Canvas(TITLE_HEIGHT + 2 * _HEADING + len(lines) * _ROW + (_FOOT if graded else 16))
    draw_result(canvas, header)
    icons = (item_icon(item, item_art, _ITEM) for line in lines for item in line.player.items)
    columns = _WITH_ITEMS if any(icon is not None for icon in icons) else _WITHOUT_ITEMS
    most_damage, top = max([1, *(line.player.damage for line in lines)]), TITLE_HEIGHT
    for side in (header.side, header.side.other):
        _draw_heading(canvas, top + _HEADING // 2 + 2, side, header, columns, graded)
        top += _HEADING
        for line in box.team(side):
            y = top + _ROW // 2 - 2
            ground = theme.BAND if line.player.slot == slot else theme.PANEL
            canvas.rectangle(MARGIN - 8, top, canvas.width - MARGIN + 8, top + _ROW - 4, ground, 10)
            canvas.stamp(MARGIN + _FACE / 2, y, header.portrait(line.player.slot, art, _FACE))
            _draw_names(canvas, y, line.champion, box.name(line), columns.name_room)
            _draw_figures(canvas, y, line, header.look(side).colour, columns, most_damage)
            if columns.items:
                _draw_items(canvas, columns.items, y, line.player.items, item_art)
            if graded:
                _draw_verdict(canvas, y, line)
            top += _ROW
    if graded:
        canvas.text(canvas.width - MARGIN, top + 22, words.VERDICT_NOTE, theme.MUTED, align="right")
    return canvas.png(compress_level=6)  # sixty icons leave little of the size limit


def _draw_heading(
    canvas: Canvas, y: int, side: Side, header: Header, columns: _Columns, graded: bool
) -> None:
    title = words.team_heading(side, header.side if header.personal else None, header.kills(side))
    canvas.text(MARGIN, y, title, header.look(side).colour, theme.SMALL, bold=True)
    canvas.text(columns.kda, y, words.KDA, theme.MUTED, align="centre")
    canvas.text(columns.damage[0], y, words.DAMAGE, theme.MUTED)
    if columns.items:
        canvas.text(columns.items, y, words.ITEMS, theme.MUTED)
    if graded:
        canvas.text(canvas.width - MARGIN - 4, y, words.VERDICT, theme.MUTED, align="right")


def _draw_names(canvas: Canvas, y: int, champion: str, name: str, room: int) -> None:
    left, name = MARGIN + _FACE + 12, drawn_name(name)
    champion = shortened(drawn_name(champion), room, theme.NORMAL, bold=True)
    canvas.text(left, y - 14 if name else y, champion, theme.INK, theme.NORMAL, bold=True)
    canvas.text(left, y + 15, shortened(name, room), theme.MUTED)


def _draw_figures(
    canvas: Canvas, y: int, line: StatLine, colour: Colour, columns: _Columns, most_damage: int
) -> None:
    score = kda(line.player)
    size = min(theme.NORMAL, 140 / text_width(score, 1, bold=True))
    canvas.text(columns.kda, y - 14, score, theme.INK, size, "centre", bold=True)
    canvas.text(columns.kda, y + 15, words.gold(line.player.gold), theme.MUTED, align="centre")
    left, right = columns.damage
    canvas.text(left, y - 14, thousands(line.player.damage), theme.INK)
    canvas.rectangle(left, y + 9, right, y + 21, theme.BACKGROUND)
    canvas.rectangle(
        left, y + 9, left + (right - left) * line.player.damage / most_damage, y + 21, colour
    )


def _draw_items(canvas: Canvas, left: int, y: int, items: Sequence[int], item_art: Art) -> None:
    """Draw two rows of three. An item with no icon is a lighter square than an empty slot."""
    held, half = [item for item in items[:_ITEM_SLOTS] if item], _ITEM // 2
    for slot, item in enumerate(held + [0] * (_ITEM_SLOTS - len(held))):
        row, column = divmod(slot, 3)
        x, middle = left + half + column * (_ITEM + 2), y - half - 1 + row * (_ITEM + 2)
        if (icon := item_icon(item, item_art, _ITEM)) is not None:
            canvas.stamp(x, middle, icon)
        else:
            colour = theme.shade(theme.MUTED) if item else theme.BACKGROUND
            canvas.rectangle(x - half, middle - half, x + half, middle + half, colour)


def _draw_verdict(canvas: Canvas, y: int, line: StatLine) -> None:
    """Light up a strong line. A weak one is only left plain, so that nobody is shamed."""
    chance = line.chance
    colour = theme.MUTED if chance is None else theme.GOLD if chance >= 0.75 else theme.INK
    canvas.text(
        canvas.width - MARGIN - 4, y, verdict(line), colour, theme.LARGE, "right", bold=True
    )
