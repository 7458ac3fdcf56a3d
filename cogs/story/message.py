"""The story message and the buttons that redraw it."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

import discord
from discord import ui

from bot.charts.story import story_chart
from bot.parsing.references import MatchReference
from bot.riot.urgency import INTERACTIVE_STORY, Urgency
from bot.runtime.worker import compute
from bot.services.stories import story_of
from bot.startup.app import App
from bot.text.story import telling
from bot.text.story.headlines import headline
from cogs.boxscore import open_box_score
from cogs.common.asking import add_note
from cogs.common.colours import SIDE_COLOURS
from cogs.common.controls import control
from cogs.common.replies import Interaction, Picture, answer, buttons, defer_click
from cogs.odds.message import what_if_menu
from models.league.sides import Side
from models.story.plays import DECISIVE
from models.story.story import Moment, Story

_MORE_MOMENTS = 7


@dataclass(frozen=True)
class Page:
    match: MatchReference
    side: Side | None = None
    more: bool = False
    credits: bool = False


async def story_message(
    app: App, page: Page, urgency: Urgency
) -> tuple[discord.Embed, Picture, ui.View]:
    story = await story_of(app, page.match, urgency, page.side)
    page = replace(page, side=story.side)
    moments = story.moments(_MORE_MOMENTS if page.more else DECISIVE)
    embed = story_embed(story, moments, page.credits)
    add_note(embed, page.match)
    picture = Picture(await compute(story_chart, story, moments), telling.alt_text(story, moments))
    view = buttons(
        _button(telling.OTHER_SIDE, replace(page, side=story.side.other)),
        _button(
            telling.FEWER_MOMENTS if page.more else telling.MORE_MOMENTS,
            replace(page, more=not page.more),
        ),
        _button(
            telling.HIDE_CREDITS if page.credits else telling.SHOW_CREDITS,
            replace(page, credits=not page.credits),
        ),
        open_box_score.button(telling.BOX_SCORE, page.match.match_id, page.match.slot),
    )
    if moments:
        view.add_item(what_if_menu(story, moments))
    return embed, picture, view


def story_embed(story: Story, moments: list[Moment], credits: bool = False) -> discord.Embed:
    embed = discord.Embed(title=headline(story), colour=SIDE_COLOURS[story.side])
    embed.description = telling.message(story, moments)
    if story.game.started_at:
        embed.timestamp = datetime.fromtimestamp(story.game.started_at, UTC)
    if credits:
        for heading, lines in (telling.credits(story, s) for s in (story.side, story.side.other)):
            if lines:
                embed.add_field(name=heading, value=lines)
        embed.add_field(name="", value=telling.CREDITS_NOTE, inline=False)
    return embed.set_footer(text=telling.setting(story.game))


async def show_story(interaction: Interaction, page: Page) -> None:
    await answer(interaction, *await story_message(interaction.client.app, page, INTERACTIVE_STORY))


@control("story")
async def turn_page(interaction: Interaction, match_id: str, slot: str, flags: str) -> None:
    side, more, credits = map(int, flags)
    match = MatchReference(match_id, int(slot) if slot else None)
    await defer_click(interaction)
    await show_story(interaction, Page(match, Side(side), bool(more), bool(credits)))


def _button(label: str, page: Page) -> ui.Button[ui.View]:
    flags = f"{page.side or 0:d}{page.more:d}{page.credits:d}"
    return turn_page.button(label, page.match.match_id, page.match.slot, flags)
