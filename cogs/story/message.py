"""The story message and the buttons that redraw it."""

from dataclasses import dataclass, replace

import discord
from discord import ui

from bot.charts.story import story_chart
from bot.parsing.references import MatchReference
from bot.riot.urgency import INTERACTIVE_STORY, Urgency
from bot.runtime.worker import compute
from bot.services.story.service import player_names, story_of
from bot.startup.app import App
from cogs.boxscore import open_box_score
from cogs.common.asking import add_note
from cogs.common.controls import control
from cogs.common.replies import Interaction, Picture, answer, buttons, defer_click
from cogs.odds.message import what_if_menu
from cogs.story.layout import add_credits, story_embed
from models.league.sides import Side
from models.winchance.plays import DECISIVE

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
    named = page.credits or story.champion
    names = await player_names(app, page.match.match_id) if named else {}
    moments = story.moments(_MORE_MOMENTS if page.more else DECISIVE)
    embed = story_embed(story, moments, names)
    add_note(embed, page.match)
    if page.credits:
        add_credits(embed, story, names)
    picture = Picture(await compute(story_chart, story, moments), story.alt_text(moments))
    view = buttons(
        _button("Other side", replace(page, side=story.side.other)),
        _button("Top three" if page.more else "More moments", replace(page, more=not page.more)),
        _button(
            "Hide players" if page.credits else "Who made the difference",
            replace(page, credits=not page.credits),
        ),
        open_box_score.button("Box score", page.match.match_id, page.match.slot),
    )
    if moments:
        view.add_item(what_if_menu(story, moments))
    return embed, picture, view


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
