"""/recap."""

import discord
from discord import app_commands

from bot.charts.recap import recap_chart
from bot.runtime.worker import compute
from bot.services.recaps import MOST_GAMES
from bot.text import recap as text
from cogs.common.asking import viewer_of
from cogs.common.replies import Interaction, Picture, answer, defer
from models.errors import ExplainedError


@app_commands.command(name="recap")
async def recap_command(
    interaction: Interaction,
    member: discord.User | None = None,
    roster: bool = False,
    games: app_commands.Range[int, 2, MOST_GAMES] = MOST_GAMES,
) -> None:
    app = interaction.client.app
    if roster and member:
        raise ExplainedError("member_or_roster")
    if roster:
        team = await app.recaps.roster_accounts(interaction.guild_id)
        await defer(interaction)
        name, recap = None, await app.recaps.of_roster(team, games)
    else:
        who = member or interaction.user
        accounts = await app.finder.accounts_of(who.id, viewer_of(interaction))
        await defer(interaction)
        name, recap = who.display_name, await app.recaps.of_member(accounts, games)
    art = await app.gallery.portraits(
        p.champion for s in recap.stories for p in s.game.players if p.slot == s.slot
    )
    picture = Picture(await compute(recap_chart, recap, not roster, art), text.alt_text(recap))
    embed = discord.Embed(
        title=text.title(recap, name), description=text.message(recap, not roster)
    )
    await answer(interaction, embed.set_footer(text=text.FOOTER), picture)
