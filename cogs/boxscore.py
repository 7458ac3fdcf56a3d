"""/boxscore, and the button that opens it from a story."""

import discord
from discord import app_commands

from bot.parsing.references import MatchReference
from bot.riot.urgency import INTERACTIVE_STORY
from bot.runtime.worker import compute
from bot.services.boxscore import CAVEAT, BoxScore, StatLine, box_score_of
from bot.startup.client import Riftstory
from bot.text.formats import percent, side_name
from bot.text.markdown import safe
from cogs.common.asking import MatchText, Nth, add_note, asked_for, find_game, game_options
from cogs.common.controls import chosen, control
from cogs.common.replies import (
    Interaction,
    answer,
    buttons,
    defer,
    defer_click,
)
from models.league.sides import Side


@app_commands.command()
@game_options
async def boxscore(
    interaction: Interaction,
    match: MatchText | None = None,
    member: discord.User | None = None,
    nth: Nth | None = None,
) -> None:
    member_id = (member or interaction.user).id
    asked = await asked_for(interaction, match, member_id, nth)
    await defer(interaction)
    await _show(interaction, await find_game(interaction, asked, member_id))


async def _show(interaction: Interaction, match: MatchReference) -> None:
    box = await box_score_of(interaction.client.app, match, INTERACTIVE_STORY)
    options = [
        discord.SelectOption(
            label=f"{line.champion} {line.score}",
            description=side_name(side),
            value=str(line.player.slot),
            default=line.player.slot == match.slot,
        )
        for side in Side
        for line in box.team(side)
    ]
    embed = await compute(_embed, box, match.slot)
    add_note(embed, match)
    menu = look_closer.menu("Look closer at a line", options, match.match_id)
    await answer(interaction, embed, view=buttons(menu))


def _embed(box: BoxScore, slot: int | None) -> discord.Embed:
    paragraphs = [_close_up(box, line) for line in box.lines if line.player.slot == slot]
    if box.praise:
        paragraphs.append(safe(box.praise, 400))
    embed = discord.Embed(title="How often each line wins", description="\n\n".join(paragraphs))
    for side in Side:
        rows = [_row(box, line) for line in box.team(side)]
        embed.add_field(name=box.heading(side), value="\n".join(rows), inline=False)
    return embed.set_footer(text=f"{CAVEAT}\n{box.setting}")


def _close_up(box: BoxScore, line: StatLine) -> str:
    opening = (
        f"A line like **{safe(line.champion)}**'s wins **{percent(line.chance)}** of the time."
    )
    effects = [f"`{effect.points:>3}` {effect.fact}" for effect in box.effects(line)]
    if not effects:
        return f"{opening} Every stat is close to the usual for the role."
    return "\n".join([f"{opening} In points, against the usual for the role:", *effects])


def _row(box: BoxScore, line: StatLine) -> str:
    about = f"`{percent(line.chance):>3}` **{safe(line.champion)}** {line.score}"
    return " · ".join(filter(None, [about, box.strengths(line)]))


@control("boxscore")
async def open_box_score(interaction: Interaction, match_id: str, slot: str) -> None:
    await defer(interaction, private=True)  # a new message, so that the story stays
    await _show(interaction, MatchReference(match_id, int(slot) if slot else None))


@control("boxscore-player")
async def look_closer(interaction: Interaction, match_id: str) -> None:
    await defer_click(interaction)
    await _show(interaction, MatchReference(match_id, int(chosen(interaction)[0])))


async def setup(bot: Riftstory) -> None:
    bot.tree.add_command(boxscore)
