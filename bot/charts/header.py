"""The top of a game's picture: the result, the queue and length, both teams and the kill score."""

from collections.abc import Mapping
from dataclasses import dataclass

from PIL import Image

from bot.charts import theme
from bot.charts.canvas import Canvas
from bot.charts.lettering import can_draw, shortened, text_width
from bot.charts.portraits import BLUE_LOOK, RED_LOOK, Art, Face, Look, portrait
from bot.charts.theme import MARGIN, Colour
from bot.text import charts as words
from bot.text.games import own_result, queue_name, side_result
from models.league.sides import TEAM_SIZE, Side, slots_of
from models.records.game import Game
from models.records.timeline import Kind

TITLE_HEIGHT = 72
HEIGHT = 156
FACE = 58
_PITCH = 62


@dataclass(frozen=True)
class Header:
    """A game, and from whose point of view it is drawn."""

    game: Game
    champions: Mapping[int, str]  # names by slot; empty when only the timeline is known
    side: Side = Side.BLUE  # on the left, or on top
    player: int | None = None  # the slot of the player it is about
    note: str = ""  # in the place of the queue's name

    @property
    def personal(self) -> bool:
        return self.player is not None and Side.of_slot(self.player) is self.side

    @property
    def winner(self) -> Side:
        assert self.game.winner is not None  # a game without one is never shown
        return self.game.winner

    def kills(self, side: Side) -> int:
        if self.game.players or not self.game.timeline:
            return sum(player.kills for player in self.game.players if player.side is side)
        return sum(e.kind == Kind.KILL and e.side == side for e in self.game.timeline.takedowns)

    def face(self, slot: int) -> Face:
        champion = next((p.champion for p in self.game.players if p.slot == slot), 0)
        return Face(champion, self.champions.get(slot, ""))

    def portrait(self, slot: int, art: Art, size: int) -> Image.Image:
        """Make a portrait in its team's look, ringed with gold for the picture's player."""
        look = self.look(Side.of_slot(slot))
        ringed = look._replace(colour=theme.GOLD) if slot == self.player else look
        return portrait(self.face(slot), art, size, ringed)

    def look(self, side: Side) -> Look:
        """Choose a side's look. In a player's picture blue means us, whichever side we played."""
        return BLUE_LOOK if side is (self.side if self.personal else Side.BLUE) else RED_LOOK


def draw_header(canvas: Canvas, header: Header, art: Art) -> None:
    draw_result(canvas, header)
    y = TITLE_HEIGHT + 6 + FACE / 2
    last = canvas.width - MARGIN - FACE / 2 - (TEAM_SIZE - 1) * _PITCH
    for side, first in ((header.side, MARGIN + FACE / 2), (header.side.other, last)):
        for column, slot in enumerate(slots_of(side)):
            x = first + column * _PITCH
            if slot == header.player:
                tip = y + FACE / 2 + 3
                canvas.area([x, x + 10, x - 10], [tip, tip + 11, tip + 11], theme.GOLD)
            canvas.stamp(x, y, header.portrait(slot, art, FACE))
    score = words.kill_score(header.kills(header.side), header.kills(header.side.other))
    size = min(theme.LARGE, 132 / text_width(score, 1, bold=True))
    canvas.text(canvas.width / 2, y, score, theme.INK, size, "centre", bold=True)


def draw_result(canvas: Canvas, header: Header) -> None:
    title, champion = side_result(header.winner), ""
    if header.personal and header.player is not None:
        title = own_result(header.winner is header.side)
        champion = header.face(header.player).name
    queue = header.note or ("" if header.game.queue is None else queue_name(header.game))
    setting = words.setting(queue, header.game.length_ms)
    draw_title(canvas, title, header.look(header.winner).colour, champion, setting)


def draw_title(canvas: Canvas, title: str, colour: Colour, champion: str, setting: str) -> None:
    """Draw the first line of any game's picture. The champion is left out if it does not fit."""
    right, y = canvas.width - MARGIN, 44
    canvas.text(MARGIN, y - 7, title, colour, theme.TITLE, bold=True)
    left = MARGIN + text_width(title, theme.TITLE, bold=True) + 14
    setting = shortened(setting, right - left, theme.NORMAL)
    canvas.text(right, y, setting, theme.MUTED, theme.NORMAL, "right")
    aside, room = words.played_as(champion), right - left - text_width(setting, theme.NORMAL) - 20
    if champion and can_draw(aside) and text_width(aside, theme.NORMAL) <= room:
        canvas.text(left, y, aside, theme.INK, theme.NORMAL)
