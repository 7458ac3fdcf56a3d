"""/recap, and its buttons and menu."""

import discord
from discord import app_commands

from bot.charts.recap import recap_chart
from bot.parsing.references import MatchReference
from bot.runtime.worker import compute
from bot.services.recaps import MOST_GAMES, QUEUE_FILTERS, RecapSubject
from bot.text.games import QUEUE_NAMES
from bot.text.recap import labels
from bot.text.recap.message import message, title
from cogs.common.asking import viewer_of
from cogs.common.controls import chosen, control
from cogs.common.replies import Interaction, Picture, answer, buttons, defer
from cogs.story.message import Detail, story_message
from models.errors import ExplainedError
from models.story.recap import RecapKind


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
        team = await interaction.client.app.recaps.team(interaction.guild_id)
        name = labels.ROSTER if team.is_roster else labels.FRIENDS
        await _show(interaction, team, name, games, queue)
    else:
        await _show_member(interaction, member or interaction.user, games, queue)


@control("recap-mine")
async def open_own(interaction: Interaction, games: str, queue: str) -> None:
    await _show_member(interaction, interaction.user, int(games), int(queue))


@control("recap-share")
async def share_own(interaction: Interaction, games: str, queue: str) -> None:
    await _show_member(interaction, interaction.user, int(games), int(queue), share=True)


@control("recap-game")
async def open_game(interaction: Interaction, of_team: str) -> None:
    """Answers privately, so that the recap stays. A team's game is the clicker's if it can be."""
    await defer(interaction, private=True)
    app, (match_id, slot) = interaction.client.app, chosen(interaction)[0].split(":")
    match = MatchReference(match_id, None if int(of_team) else int(slot))
    story, _ = await app.stories.story(match, viewer_of(interaction))
    story = story.about(int(slot)) if story.slot is None else story
    await answer(interaction, *await story_message(story, Detail(), app.gallery))


async def _show_member(
    interaction: Interaction, who: discord.abc.User, games: int, queue: int, share: bool = False
) -> None:
    subject = await interaction.client.app.recaps.member(who.id, viewer_of(interaction), share)
    await _show(interaction, subject, who.display_name, games, queue)


async def _show(
    interaction: Interaction, subject: RecapSubject, name: str, games: int, queue: int
) -> None:
    app, kind = interaction.client.app, subject.kind
    await defer(interaction, private=kind is RecapKind.FRANK)
    recap = await app.recaps.recap(subject, games, queue)
    art = await app.gallery.portraits(each.player.champion for each in recap.main.games)
    picture = Picture(await compute(recap_chart, recap.main, kind, art), labels.alt_text(recap))
    embed = discord.Embed(title=title(recap, name), description=await compute(message, recap))
    embed.set_footer(text=labels.FOOTERS[kind])
    options = []
    for each in recap.listed:
        label, detail = labels.menu_entry(each, kind, app.clock.now())
        value = f"{each.game.match_id}:{each.player.slot}"
        options.append(discord.SelectOption(label=label, description=detail, value=value))
    if kind is RecapKind.FRANK:
        button = share_own.button(labels.SHARE, games, queue)
    else:
        button = open_own.button(labels.MY_RECAP, games, queue)
    if not options:
        return await answer(interaction, embed, view=buttons(button))
    menu = open_game.menu(labels.OPEN_A_GAME, options, int(kind is RecapKind.TEAM))
    return await answer(interaction, embed, picture, buttons(menu, button))
