"""/recap."""

import discord
from discord import app_commands

from bot.charts.recap import recap_chart
from bot.runtime.worker import compute
from bot.services.games.history import accounts_of
from bot.services.recaps import MOST_GAMES, member_recap, roster_accounts, roster_recap
from bot.startup.client import Riftstory
from bot.text import recap as text
from cogs.common.replies import Interaction, Picture, answer, defer
from models.errors import ExplainedError


@app_commands.command(name="recap")
async def recap_command(
    interaction: Interaction,
    member: discord.User | None = None,
    roster: bool = False,
    games: app_commands.Range[int, 2, MOST_GAMES] = MOST_GAMES,
) -> None:
    app, guild_id = interaction.client.app, interaction.guild_id
    if roster and member:
        raise ExplainedError("member_or_roster")
    if roster:
        team = await roster_accounts(app, guild_id)
        await defer(interaction)
        name, recap = None, await roster_recap(app, team, games)
    else:
        who = member or interaction.user
        accounts = await accounts_of(app, who.id, interaction.user.id, guild_id)
        await defer(interaction)
        name, recap = who.display_name, await member_recap(app, accounts, games)
    picture = Picture(await compute(recap_chart, recap, not roster), text.alt_text(recap))
    embed = discord.Embed(
        title=text.title(recap, name), description=text.message(recap, not roster)
    )
    await answer(interaction, embed.set_footer(text=text.FOOTER), picture)


async def setup(bot: Riftstory) -> None:
    bot.tree.add_command(recap_command)
