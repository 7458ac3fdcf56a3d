"""The My game button: a player's own game, told to them alone."""

import discord

from bot.parsing.references import MatchReference
from bot.runtime.worker import compute
from bot.text.formats import side_name
from bot.text.markdown import safe
from bot.text.story import my_game as words
from bot.text.story.part import stat_line
from bot.text.story.telling import setting
from cogs.common.asking import viewer_of
from cogs.common.controls import chosen, control
from cogs.common.replies import Interaction, answer, buttons, defer, defer_click, result_colour
from models.league.sides import Side
from models.story.review import review_of
from models.story.story import Story


@control("my-game")
async def open_my_game(interaction: Interaction, match_id: str, slot: str) -> None:
    """Answers about the clicker's own player, or else the story's, or else asks."""
    await defer(interaction, private=True)
    stories = interaction.client.app.stories
    story = await stories.for_my_game(MatchReference(match_id), viewer_of(interaction))
    await _show(interaction, story.about(int(slot)) if story.slot is None and slot else story)


@control("my-game-player")
async def choose_champion(interaction: Interaction, match_id: str) -> None:
    await defer_click(interaction)
    match = MatchReference(match_id, int(chosen(interaction)[0]))
    await _show(interaction, await interaction.client.app.stories.for_my_game(match))


async def _show(interaction: Interaction, story: Story) -> None:
    options = [
        discord.SelectOption(label=name, description=side_name(Side.of_slot(slot)), value=str(slot))
        for slot, name in sorted(story.champions.items())
    ]
    prompt = words.WHICH_CHAMPION if story.slot is None else words.ANOTHER_CHAMPION
    menu = choose_champion.menu(prompt, options, story.game.match_id)
    await answer(interaction, await compute(_embed, story), view=buttons(menu))


def _embed(story: Story) -> discord.Embed:
    if story.slot is None:
        return discord.Embed(title=words.MY_GAME, description=words.CHOOSE_OR_LINK)
    embed = discord.Embed(title=words.title(story), colour=result_colour(story.winner, story.side))
    embed.description = stat_line(story, story.slot)
    for heading, text in words.sections(story, review_of(story, story.slot)):
        lines = (safe(line, 500) for line in text.splitlines())
        embed.add_field(name=heading, value="\n".join(lines), inline=False)
    return embed.set_footer(text=f"{words.POINTS}\n{setting(story.game)}")
