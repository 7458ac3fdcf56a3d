"""The card of a game that has no curve, whatever the number and size of its teams."""

from bot.charts import header as headers
from bot.charts import theme
from bot.charts.canvas import Canvas
from bot.charts.header import TITLE_HEIGHT, Header, draw_header, draw_title
from bot.charts.placements import placements_card
from bot.charts.portraits import BLUE_LOOK, RED_LOOK, Art, Face, portrait
from bot.text import charts as words
from bot.text.games import queue_name
from models.league.sides import Side
from models.story.result import GameResult

_FACE, _PITCH = 58, 66
_MOST_IN_A_PLACE = 4


def result_card(result: GameResult, art: Art) -> bytes:
    game, player, team = result.game, result.player, result.team
    faces = [[Face(p.champion, result.champions[p.slot]) for p in t.players] for t in result.teams]
    if game.has_placements and max(map(len, faces)) <= _MOST_IN_A_PLACE:
        seat = (result.teams.index(team), team.players.index(player)) if team and player else None
        return placements_card(faces, queue_name(game), game.length_ms, art, seat)
    if game.is_five_a_side and len(faces) == len(Side) and game.winner is not None:
        side, slot = (player.side, player.slot) if player else (Side.BLUE, None)
        canvas = Canvas(headers.HEIGHT + 6)
        draw_header(canvas, Header(game, result.champions, side, slot), art)
        return canvas.png()
    return _rows_card(result, faces, art)


def _rows_card(result: GameResult, faces: list[list[Face]], art: Art) -> bytes:
    """Draws a row of faces for each team, under the result of the player's, or else the best."""
    game, ours = result.game, result.team or result.teams[0]
    canvas = Canvas(TITLE_HEIGHT + len(faces) * _PITCH + 12)
    is_ours = result.team or len(faces) == 1 or ours.side is None
    title = words.own_result(ours.won) if is_ours else words.side_won(ours.side or Side.BLUE)
    setting = words.setting(queue_name(game), game.length_ms)
    draw_title(canvas, title, (BLUE_LOOK if ours.won else RED_LOOK).colour, "", setting)
    for row, team in enumerate(result.teams):
        pitch = min(_PITCH, (canvas.width - 2 * theme.MARGIN) / len(team.players))
        for seat, player in enumerate(team.players):
            look = BLUE_LOOK if team is ours else RED_LOOK
            look = look._replace(colour=theme.GOLD) if player is result.player else look
            x, y = theme.MARGIN + _FACE / 2 + seat * pitch, TITLE_HEIGHT + (row + 0.5) * _PITCH
            canvas.stamp(x, y, portrait(faces[row][seat], art, _FACE, look))
    return canvas.png()
