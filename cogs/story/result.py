"""The message for a game that has no curve."""

from datetime import UTC, datetime

import discord
from discord import ui

from bot.charts.result import result_card
from bot.runtime.worker import compute
from bot.services.gallery import Gallery
from bot.text.story import result as words
from bot.text.story.telling import BOX_SCORE, setting
from cogs.boxscore import open_box_score
from cogs.common.replies import Picture, buttons, result_colour
from models.story.result import GameResult


async def result_message(
    result: GameResult, gallery: Gallery
) -> tuple[discord.Embed, Picture, ui.View]:
    game, winner = result.game, result.teams[0].side
    ours = result.team.side if result.team else None
    embed = discord.Embed(
        title=words.headline(result),
        description=words.message(result),
        colour=discord.Colour.gold() if winner is None else result_colour(winner, ours),
        timestamp=datetime.fromtimestamp(game.started_at, UTC) if game.started_at else None,
    ).set_footer(text=setting(game))
    art = await gallery.portraits(player.champion for player in game.players)
    picture = Picture(await compute(result_card, result, art), words.alt_text(result))
    box_score = open_box_score.button(BOX_SCORE, game.match_id, result.slot)
    return embed, picture, buttons(box_score) if game.is_five_a_side else buttons()
