"""The Why button. It answers privately and changes nothing, so anyone may press it."""

import discord

from bot.text.draft import why as words
from bot.text.markdown import safe
from cogs.common.controls import control
from cogs.common.replies import SIDE_COLOURS, Interaction, answer, defer

_LONGEST_LINE = 160  # six fit a field


@control("draft-why")
async def explain(interaction: Interaction, board_id: str) -> None:
    await defer(interaction, private=True)
    view = await interaction.client.app.boards.view(int(board_id), interaction.channel_id or 0)
    side = view.board.side
    embed = discord.Embed(title=words.title(view.analysis, side), colour=SIDE_COLOURS[side])
    for heading, lines in words.sections(view.analysis, view.champions, side).items():
        text = "\n".join(safe(line, _LONGEST_LINE) for line in lines)
        embed.add_field(name=heading, value=text, inline=False)
    embed.set_footer(text=words.footer(view.board.pro))
    await answer(interaction, embed)
