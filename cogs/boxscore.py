"""/boxscore, and the button that opens it from a story."""

import discord
from discord import app_commands

from bot.charts.scoreboard import drawn_name, scoreboard
from bot.parsing.references import Asked, MatchReference
from bot.runtime.worker import compute
from bot.services.games.finder import Viewer
from bot.text import boxscore as text
from bot.text.formats import side_name
from bot.text.games import kda
from bot.text.markdown import safe
from cogs.common.asking import MatchText, Nth, add_note, asked_for, game_options, viewer_of
from cogs.common.controls import chosen, control
from cogs.common.replies import Interaction, Picture, answer, buttons, defer, defer_click
from models.boxscore.scores import BoxScore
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
    await _show(interaction, asked, viewer_of(interaction, member_id), frank=False)


async def _show(
    interaction: Interaction, asked: Asked, viewer: Viewer | None = None, *, frank: bool
) -> None:
    """Answers with the scoreboard. Only a `frank` answer, which is private, has weak stats."""
    app = interaction.client.app
    box, found = await app.stories.box_score(asked, viewer, frank)
    slot = found.slot
    options = [
        discord.SelectOption(
            label=f"{line.champion} {kda(line.player)}",
            description=side_name(side),
            value=str(line.player.slot),
            default=frank and line.player.slot == slot,
        )
        for side in Side
        for line in box.team(side)
    ]
    art = await app.gallery.portraits(player.champion for player in box.game.players)
    icons = await app.gallery.items(item for player in box.game.players for item in player.items)
    picture = Picture(await compute(scoreboard, box, slot, art, icons), text.alt_text(box))
    embed = await compute(_embed, box, slot, frank)
    add_note(embed, found)
    menu = look_closer.menu(text.LOOK_CLOSER, options, found.match_id)
    await answer(interaction, embed, picture, buttons(menu) if box.graded else buttons())


def _embed(box: BoxScore, slot: int | None, frank: bool) -> discord.Embed:
    own = [line for line in box.lines if line.player.slot == slot and box.graded]
    paragraphs = [text.close_up(box, line, frank) for line in own]
    if box.unlucky:
        paragraphs.append(safe(text.praise(box), 400))
    paragraphs += [text.played_by(box, [n for n in box.lines if not drawn_name(box.name(n))])]
    embed = discord.Embed(title=text.title(box), description="\n\n".join(filter(None, paragraphs)))
    return embed.set_footer(text=f"{text.caveat(box)}\n{text.setting(box)}")


@control("boxscore")
async def open_box_score(interaction: Interaction, match_id: str, slot: str) -> None:
    await defer(interaction, private=True)  # a new message, so that the story stays
    await _show(interaction, MatchReference(match_id, int(slot) if slot else None), frank=True)


@control("boxscore-player")
async def look_closer(interaction: Interaction, match_id: str) -> None:
    await defer_click(interaction, private=True)
    await _show(interaction, MatchReference(match_id, int(chosen(interaction)[0])), frank=True)
