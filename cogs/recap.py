"""/recap, and its buttons and menu."""

import discord
from discord import app_commands, ui

from bot.charts.recap import recap_chart
from bot.parsing.references import MatchReference
from bot.runtime.worker import compute
from bot.services.recaps import MOST_GAMES, QUEUE_FILTERS
from bot.text import recap as text
from bot.text.games import QUEUE_NAMES
from bot.text.recap import Telling
from cogs.common.asking import viewer_of
from cogs.common.controls import chosen, control
from cogs.common.replies import Interaction, Picture, answer, buttons, defer
from cogs.story.message import Detail, story_message
from models.errors import ExplainedError
from models.story.recap import Recap


@app_commands.command(name="recap")
@app_commands.choices(
    queue=[app_commands.Choice(name=QUEUE_NAMES[queue], value=queue) for queue in QUEUE_FILTERS]
)
async def recap_command(
    interaction: Interaction,
    member: discord.User | None = None,
    roster: bool = False,
    games: app_commands.Range[int, 2, MOST_GAMES] = MOST_GAMES,
    queue: int = 0,
) -> None:
    if roster and member:
        raise ExplainedError("member_or_roster")
    if roster:
        await _of_team(interaction, games, queue)
    elif member and member.id != interaction.user.id:
        await _of_member(interaction, member, Telling.HIGHLIGHTS, games, queue)
    else:
        await _of_member(interaction, interaction.user, Telling.FRANK, games, queue)


@control("recap-mine")
async def open_own(interaction: Interaction, games: str, queue: str) -> None:
    await _of_member(interaction, interaction.user, Telling.FRANK, int(games), int(queue))


@control("recap-share")
async def share(interaction: Interaction, games: str, queue: str) -> None:
    await _of_member(interaction, interaction.user, Telling.HIGHLIGHTS, int(games), int(queue))


@control("recap-game")
async def open_game(interaction: Interaction, of_team: str) -> None:
    """Answers privately, so that the recap stays. A team's game is the clicker's if it can be."""
    await defer(interaction, private=True)
    app, (match_id, slot) = interaction.client.app, chosen(interaction)[0].split(":")
    match = MatchReference(match_id, None if int(of_team) else int(slot))
    story, _ = await app.stories.story(match, viewer_of(interaction))
    story = story.about(int(slot)) if story.slot is None else story
    await answer(interaction, *await story_message(story, Detail(), app.gallery))


async def _of_member(
    interaction: Interaction, who: discord.abc.User, telling: Telling, games: int, queue: int
) -> None:
    app, is_frank = interaction.client.app, telling is Telling.FRANK
    accounts = await app.finder.accounts_of(who.id, viewer_of(interaction))
    await defer(interaction, private=is_frank)
    recap = await app.recaps.of_member(accounts, games, queue)
    control, label = (share, text.SHARE) if is_frank else (open_own, text.MY_RECAP)
    await _show(interaction, recap, who.display_name, telling, control.button(label, games, queue))


async def _of_team(interaction: Interaction, games: int, queue: int) -> None:
    recaps = interaction.client.app.recaps
    team = await recaps.team_of(interaction.guild_id)
    await defer(interaction)
    recap = await recaps.of_team(team, games, queue)
    # A roster with one linked member is that member, whose bad games are not for the channel.
    telling = Telling.TEAM if len(team.members) > 1 else Telling.HIGHLIGHTS
    name = text.ROSTER if team.is_roster else text.FRIENDS
    await _show(interaction, recap, name, telling, open_own.button(text.MY_RECAP, games, queue))


async def _show(
    interaction: Interaction, recap: Recap, name: str, telling: Telling, button: ui.Button[ui.View]
) -> None:
    app, run = interaction.client.app, recap.main
    art = await app.gallery.portraits(each.player.champion for each in run.games)
    picture = Picture(await compute(recap_chart, run, telling, art), text.alt_text(run, telling))
    embed = discord.Embed(title=text.title(recap, name, telling))
    embed.description = await compute(text.message, recap, telling)
    listed = recap.played.without_absences() if telling is Telling.HIGHLIGHTS else recap.played
    options = []
    for each in listed.games:
        label, detail = text.menu_entry(each, telling, app.clock.now())
        value = f"{each.game.match_id}:{each.player.slot}"
        options.append(discord.SelectOption(label=label, description=detail, value=value))
    menu = open_game.menu(text.OPEN_A_GAME, options, int(telling is Telling.TEAM))
    view = buttons(menu, button) if options else buttons(button)
    embed.set_footer(text=text.FOOTERS[telling])
    await answer(interaction, embed, picture if options else None, view)
