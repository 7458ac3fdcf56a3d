"""A story's "What if…?" menu: a moment, had it gone the other way."""

from textwrap import shorten

import discord
from discord import ui

from bot.text import what_if as words
from bot.text.formats import clock_time
from bot.text.story.telling import describe
from cogs.common.controls import chosen, control
from cogs.common.replies import Interaction, answer, buttons, defer
from cogs.odds import odds_button, show_odds
from models.league.sides import Side
from models.story.story import Moment, Story
from models.winchance.scenario import Scenario


@control("whatif")
async def what_if(interaction: Interaction, match_id: str, side: str, yours: str = "") -> None:
    await defer(interaction, private=True)
    first_ms, *last_ms = map(int, chosen(interaction)[0].split("-"))
    scenario = Scenario(first_ms, Side(int(side)), match_id=match_id)
    if not last_ms:  # a menu that version 0.1.0 posted gives only the moment's end
        return await show_odds(interaction, scenario)
    told = await interaction.client.app.scenarios.what_if(scenario, *last_ms)
    embed = discord.Embed(
        title=words.title(told, bool(yours)),
        description=words.description(told, bool(yours)),
    ).set_footer(text=words.FOOTER)
    working = odds_button(words.WORKING, told.answers[0].scenario)
    return await answer(interaction, embed, view=buttons(working))


def what_if_menu(story: Story, moments: list[Moment]) -> ui.Select[ui.View]:
    options = [
        discord.SelectOption(
            label=f"{number} · {clock_time(moment.ms)}",
            description=shorten(describe(story, moment), 100, placeholder="…"),
            value=f"{moment.play.start_ms}-{moment.play.end_ms}",
        )
        for number, moment in enumerate(moments, 1)
    ]
    state = story.game.match_id, story.side.value, "yours" if story.champion else None
    return what_if.menu(words.MENU, options, *state)
