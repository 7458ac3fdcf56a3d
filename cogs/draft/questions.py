"""Private answers to "What about Ahri?" and "Why?". They change nothing, so anyone may ask."""

from collections.abc import Iterator

import discord
from discord import ButtonStyle, ui

from bot.text.draft import questions as words
from bot.text.draft import why
from bot.text.markdown import safe
from cogs.common import replies
from cogs.common.replies import SIDE_COLOURS, Interaction, buttons, defer
from cogs.draft.controls import MORE_PICKS, WEIGHED, WHY, ban_button, pick_button
from cogs.draft.screen import asker_of
from models.draft.board.questions import Question, Weighing

_LONGEST_LINE = 160  # six fit a field


async def show_answer(interaction: Interaction, answer: Weighing, has_board: bool = True) -> None:
    """Fills in a privately deferred message."""
    view = buttons(*_commits(answer)) if has_board else None
    await replies.answer(interaction, _embed(answer, has_board), view=view)


async def send_answer(interaction: Interaction, answer: Weighing) -> None:
    """Follows a command that has just posted its board."""
    embed, view = _embed(answer, has_board=True), buttons(*_commits(answer))
    await interaction.followup.send(embed=embed, view=view, ephemeral=True)


def _embed(answer: Weighing, has_board: bool) -> discord.Embed:
    embed = discord.Embed(
        title=words.title(answer),
        description="\n".join(words.lines(answer)),
        colour=SIDE_COLOURS[answer.side],
    )
    for heading, text in words.others(answer):
        embed.add_field(name=heading, value=text, inline=False)
    embed.set_footer(text=words.FOOTER if has_board else words.NO_BOARD)
    return embed


def _commits(answer: Weighing) -> Iterator[ui.Button[ui.View]]:
    offers, view = answer.offers[: words.IN_FULL], answer.view
    if answer.question.banning:
        for champion in dict.fromkeys(offer.champion for offer in offers):
            yield ban_button(WEIGHED, view, champion)
    else:
        yield from (pick_button(WEIGHED, view, o, style=ButtonStyle.primary) for o in offers)


@MORE_PICKS.handler
async def _more_picks(interaction: Interaction, board_id: str) -> None:
    await defer(interaction, private=True)
    boards, asker = interaction.client.app.boards, asker_of(interaction)
    board = await boards.stored(int(board_id), asker.channel_id)
    await show_answer(interaction, await boards.ask(board, asker, Question()))


@WHY.handler
async def _why(interaction: Interaction, board_id: str) -> None:
    await defer(interaction, private=True)
    view = await interaction.client.app.boards.view(int(board_id), interaction.channel_id or 0)
    side = view.board.side
    embed = discord.Embed(title=why.title(view.analysis, side), colour=SIDE_COLOURS[side])
    for heading, lines in why.sections(view.analysis, view.champions, side).items():
        text = "\n".join(safe(line, _LONGEST_LINE) for line in lines)
        embed.add_field(name=heading, value=text, inline=False)
    embed.set_footer(text=why.footer(view.board.pro))
    await replies.answer(interaction, embed)
