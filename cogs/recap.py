"""/recap."""

import discord
from discord import app_commands

from bot.charts.recap import recap_chart
from bot.runtime.worker import compute
from bot.services.games.history import accounts_of
from bot.services.recap.service import MOST_GAMES, member_recap, roster_accounts, roster_recap
from bot.services.recap.summary import ENOUGH_GAMES, LEAD, LEAD_MINUTE, Recap, won
from bot.startup.client import Riftstory
from bot.text.formats import clock_time, percent
from bot.text.markdown import safe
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
        raise ExplainedError("Choose a member or the roster, not both.")
    if roster:
        team = await roster_accounts(app, guild_id)
        await defer(interaction)
        whose, recap = "The roster", await roster_recap(app, team, games)
    else:
        who = member or interaction.user
        accounts = await accounts_of(app, who.id, interaction.user.id, guild_id)
        await defer(interaction)
        whose, recap = safe(who.display_name), await member_recap(app, accounts, games)
    picture = Picture(await compute(recap_chart, recap, not roster), _alt_text(recap))
    await answer(interaction, _embed(recap, whose, name_champion=not roster), picture)


def _embed(recap: Recap, whose: str, name_champion: bool) -> discord.Embed:
    wins, games = recap.record
    lines = [
        recap.too_few
        and f"**Too few games to mean anything:** patterns need {ENOUGH_GAMES} or more.",
        _averages(recap),
        _leads(recap),
        _comeback(recap, name_champion),
        _turn(recap),
        recap.cut_short and f"*Some games are missing. {safe(recap.cut_short, 300)}*",
    ]
    last = "game" if games == 1 else f"{games} games"
    embed = discord.Embed(
        title=f"{whose}: {wins}–{games - wins} in the last {last}",
        description="\n\n".join(line for line in lines if line),
    )
    return embed.set_footer(text="These are the whole team's chances, and luck plays a large part.")


def _averages(recap: Recap) -> str:
    parts = [
        f"{percent(chance)} at {minute}:00"
        + (f" ({games} lasted that long)" if games < len(recap.stories) else "")
        for minute, chance, games in recap.averages
    ]
    return f"**Average chance** {', '.join(parts)}" if parts else ""


def _leads(recap: Recap) -> str:
    tallies = (
        ("Leads converted", recap.from_ahead, f"{LEAD:.0%} or more"),
        ("Deficits overcome", recap.from_behind, f"{1 - LEAD:.0%} or less"),
    )
    return "\n".join(
        f"**{title}** {tally.won} of {tally.games}, from {chance} at {LEAD_MINUTE}:00"
        for title, tally, chance in tallies
        if tally.games
    )


def _comeback(recap: Recap, name_champion: bool) -> str:
    if recap.best_comeback is None:
        return ""
    story, low, at_ms = recap.best_comeback
    playing = f" as {safe(story.champion)}" if name_champion and story.champion else ""
    return (
        f"**Best comeback** at any point, a win from {percent(low)} at {clock_time(at_ms)}"
        f"{playing} (`{story.game.match_id}`)"
    )


def _turn(recap: Recap) -> str:
    if (turn := recap.usual_turn) is None:
        return ""
    return (
        f"**Usual turning point** {turn.place}, "
        f"at about {turn.typical_ms / 60_000:.0f} minutes: "
        f"the biggest swing in {turn.games} games, {turn.in_favour} of them the right way"
    )


def _alt_text(recap: Recap) -> str:
    results = ", ".join("win" if won(story) else "loss" for story in recap.stories)
    averages = ", ".join(f"{percent(a.chance)} at {a.minute} minutes" for a in recap.averages)
    return f"Each game's win-chance curve. Newest first: {results}. Average: {averages or 'none'}."


async def setup(bot: Riftstory) -> None:
    bot.tree.add_command(recap_command)
