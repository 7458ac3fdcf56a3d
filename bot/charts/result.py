"""The card of a game that has no curve, whatever the number and size of its teams."""

from bot.charts import header as headers
from bot.charts import theme
from bot.charts.canvas import Canvas
from bot.charts.header import FACE, TITLE_HEIGHT, Header, draw_header, draw_title
from bot.charts.portraits import BLUE_LOOK, RED_LOOK, Art, Face, Look, portrait
from bot.charts.theme import MARGIN
from bot.text import charts as words
from bot.text.formats import clock_time
from bot.text.games import own_place, own_result, queue_name, side_result, team_place
from models.league.sides import Side
from models.story.result import GameResult, Team

_PITCH = 66
_MOST_IN_A_PLACE = 4
_PLACE_HEIGHT = 80
_GAP = 10


def result_card(result: GameResult, art: Art) -> bytes:
    game, teams, player = result.game, result.teams, result.player
    if game.has_placements and all(len(team.players) <= _MOST_IN_A_PLACE for team in teams):
        return _placements_card(result, art)
    if game.is_five_a_side and len(teams) == len(Side) and game.winner is not None:
        side, slot = (player.side, player.slot) if player else (Side.BLUE, None)
        canvas = Canvas(headers.HEIGHT + 6)
        draw_header(canvas, Header(game, result.champions, side, slot), art)
        return canvas.png()
    return _rows_card(result, art)


def _placements_card(result: GameResult, art: Art) -> bytes:
    """Draw the teams in two columns, best first."""
    queue, length_ms = queue_name(result.game), result.game.length_ms
    rows = (len(result.teams) + 1) // 2
    canvas = Canvas(TITLE_HEIGHT + rows * _PLACE_HEIGHT + MARGIN - _GAP)
    if result.player and result.player.placement:
        title = own_place(result.player.placement)
        champion = result.champions[result.player.slot]
        draw_title(canvas, title, theme.GOLD, champion, words.setting(queue, length_ms))
    else:
        draw_title(canvas, queue, theme.GOLD, "", clock_time(length_ms))
    width, height = (canvas.width - 2 * MARGIN - _GAP) / 2, _PLACE_HEIGHT - _GAP
    for index, team in enumerate(result.teams):
        column, row = divmod(index, rows)
        left, top = MARGIN + column * (width + _GAP), TITLE_HEIGHT + row * _PLACE_HEIGHT
        ground, ink = (theme.BAND, theme.GOLD) if team is result.team else (theme.PANEL, theme.INK)
        canvas.rectangle(left, top, left + width, top + height, ground, 12)
        y = top + height / 2
        canvas.text(left + 16, y, team_place(team.place), ink, theme.LARGE, bold=True)
        _draw_team(canvas, left + 130, y, result, team, Look(theme.GRID, 0.5), art)
    return canvas.png()


def _rows_card(result: GameResult, art: Art) -> bytes:
    """Draw a row of faces for each team, under the result of the player's, or else the best."""
    game, ours = result.game, result.team or result.teams[0]
    canvas = Canvas(TITLE_HEIGHT + len(result.teams) * _PITCH + 12)
    if result.team or len(result.teams) == 1 or ours.side is None:
        title = own_result(ours.won)
    else:
        title = side_result(ours.side)
    setting = words.setting(queue_name(game), game.length_ms)
    draw_title(canvas, title, theme.BLUE if ours.won else theme.RED, "", setting)
    for row, team in enumerate(result.teams):
        y, look = TITLE_HEIGHT + (row + 0.5) * _PITCH, BLUE_LOOK if team is ours else RED_LOOK
        _draw_team(canvas, MARGIN + FACE / 2, y, result, team, look, art)
    return canvas.png()


def _draw_team(
    canvas: Canvas, x: float, y: float, result: GameResult, team: Team, look: Look, art: Art
) -> None:
    """Draw a row of faces from x, with the picture's player ringed in gold."""
    pitch = min(_PITCH, (canvas.width - 2 * MARGIN) / len(team.players))
    for seat, player in enumerate(team.players):
        face = Face(player.champion, result.champions[player.slot])
        ring = look._replace(colour=theme.GOLD) if player is result.player else look
        canvas.stamp(x + seat * pitch, y, portrait(face, art, FACE, ring))
