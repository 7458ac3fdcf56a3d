"""The story message and the buttons that redraw it. Their ids hold all they need."""

import re
from dataclasses import dataclass, replace
from typing import Any, Self

import discord
from discord import ui

from bot.app import App
from bot.charts.story import story_chart
from bot.riot.urgency import INTERACTIVE_STORY, Urgency
from bot.services.references import MatchReference
from bot.services.story.service import player_names, story_of
from bot.worker import compute
from cogs.boxscore import BoxScoreButton
from cogs.common.replies import Interaction, Picture, answer, answering, buttons, defer_click
from cogs.odds.message import WhatIfMenu
from cogs.story.layout import add_credits, story_embed
from models.records.sides import Side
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
    if page.credits:
        add_credits(embed, story, names)
    picture = Picture(await compute(story_chart, story, moments), story.alt_text(moments))
    view = buttons(
        StoryButton(replace(page, side=story.side.other), "Other side"),
        StoryButton(
            replace(page, more=not page.more), "Top three" if page.more else "More moments"
        ),
        StoryButton(
            replace(page, credits=not page.credits),
            "Hide players" if page.credits else "Who made the difference",
        ),
        BoxScoreButton(page.match.match_id, page.match.slot),
    )
    if moments:
        view.add_item(WhatIfMenu.of(story, moments))
    return embed, picture, view


async def show_story(interaction: Interaction, page: Page) -> None:
    await answer(interaction, *await story_message(interaction.client.app, page, INTERACTIVE_STORY))


class StoryButton(
    ui.DynamicItem[ui.Button[ui.View]],
    template=r"story:(?P<id>\w+):(?P<slot>\d?):(?P<side>[01])(?P<more>[01])(?P<credits>[01])",
):
    def __init__(self, page: Page, label: str = "") -> None:
        slot = "" if page.match.slot is None else page.match.slot
        state = f"{page.side or 0:d}{page.more:d}{page.credits:d}"
        super().__init__(
            ui.Button(label=label, custom_id=f"story:{page.match.match_id}:{slot}:{state}")
        )
        self.page = page

    @classmethod
    async def from_custom_id(cls, _: Any, item: Any, found: re.Match[str], /) -> Self:
        match = MatchReference(found["id"], int(found["slot"]) if found["slot"] else None)
        side = Side(int(found["side"]))
        return cls(Page(match, side, found["more"] == "1", found["credits"] == "1"), item.label)

    async def callback(self, interaction: Interaction) -> None:  # type: ignore[override]
        async with answering(interaction):
            await defer_click(interaction)
            await show_story(interaction, self.page)
