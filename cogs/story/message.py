"""The message for a story or a bare result, and the buttons that redraw it."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

import discord
from discord import ui

from bot.charts.card import story_card
from bot.charts.result import result_card
from bot.parsing.references import MatchReference
from bot.runtime.worker import compute
from bot.services.gallery import Gallery
from bot.text.charts import card_alt_text
from bot.text.story import result as result_words
from bot.text.story import telling
from bot.text.story.headlines import headline
from bot.text.story.my_game import MY_GAME
from cogs.boxscore import open_box_score
from cogs.common.controls import control
from cogs.common.replies import Interaction, Picture, answer, buttons, defer_click, result_colour
from cogs.story.my_game import open_my_game
from cogs.story.what_if import what_if_menu
from models.league.modes import RIFT
from models.league.sides import Side
from models.records.game import Game
from models.story.moments import DECISIVE
from models.story.result import GameResult
from models.story.story import Moment, Story

_MORE_MOMENTS = 7


@dataclass(frozen=True)
class Detail:
    """How much of a story its message shows. Buttons already posted set each by itself."""

    more: bool = False
    credits: bool = False


async def story_message(
    story: Story | GameResult, detail: Detail, gallery: Gallery
) -> tuple[discord.Embed, Picture, ui.View]:
    art = await gallery.portraits(player.champion for player in story.game.players)
    if isinstance(story, GameResult):
        picture = Picture(await compute(result_card, story, art), result_words.alt_text(story))
        box_score = open_box_score.button(telling.BOX_SCORE, story.game.match_id, story.slot)
        view = buttons(box_score) if story.game.is_five_a_side else buttons()
        return _result_embed(story), picture, view
    if story.left(story.slot):  # whose story it is shows above it, and would name the leaver
        story = replace(story, slot=None)
    moments = story.moments(_MORE_MOMENTS if detail.more else DECISIVE)
    embed = story_embed(story, moments, detail.credits)
    picture = Picture(await compute(story_card, story, moments, art), card_alt_text(story, moments))
    match_id, brief = story.game.match_id, detail == Detail()
    view = buttons(
        open_my_game.button(MY_GAME, match_id, story.slot, style=discord.ButtonStyle.primary),
        open_box_score.button(telling.BOX_SCORE, match_id, story.slot),
        _button(telling.MORE if brief else telling.LESS, story, Detail(brief, brief)),
        _button(telling.OTHER_SIDE, replace(story, side=story.side.other), detail),
    )
    if moments and story.game.played_in is RIFT:
        view.add_item(what_if_menu(story, moments))
    return embed, picture, view


def story_embed(story: Story, moments: list[Moment], credits: bool = False) -> discord.Embed:
    colour = result_colour(story.winner, story.side if story.champion else None)
    embed = _embed(story.game, headline(story), telling.message(story, moments, credits), colour)
    if credits:
        for heading, lines in (telling.credits(story, s) for s in (story.side, story.side.other)):
            if lines:
                embed.add_field(name=heading, value=lines)
        embed.add_field(name="", value=telling.CREDITS_NOTE, inline=False)
    return embed


def _result_embed(result: GameResult) -> discord.Embed:
    winner, ours = result.teams[0].side, result.team.side if result.team else None
    colour = discord.Colour.gold() if winner is None else result_colour(winner, ours)
    return _embed(result.game, result_words.headline(result), result_words.message(result), colour)


def _embed(game: Game, title: str, body: str, colour: discord.Colour) -> discord.Embed:
    started = datetime.fromtimestamp(game.started_at, UTC) if game.started_at else None
    embed = discord.Embed(title=title, description=body, colour=colour, timestamp=started)
    return embed.set_footer(text=telling.setting(game))


@control("story")
async def turn_page(interaction: Interaction, match_id: str, slot: str, flags: str) -> None:
    side, more, credits = map(int, flags)
    match = MatchReference(match_id, int(slot) if slot else None)
    await defer_click(interaction)
    app = interaction.client.app
    story, _ = await app.stories.story(match)
    story = replace(story, side=Side(side)) if isinstance(story, Story) else story
    detail = Detail(bool(more), bool(credits))
    await answer(interaction, *await story_message(story, detail, app.gallery))


def _button(label: str, story: Story, detail: Detail) -> ui.Button[ui.View]:
    flags = f"{story.side:d}{detail.more:d}{detail.credits:d}"
    return turn_page.button(label, story.game.match_id, story.slot, flags)
