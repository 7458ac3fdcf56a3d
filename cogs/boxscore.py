"""/boxscore, and the button that opens it from a story."""

import re
from dataclasses import replace
from typing import Any, Self

import discord
from discord import app_commands, ui

from bot.client import Riftstory
from bot.riot.urgency import INTERACTIVE_STORY
from bot.services.boxscore import CAVEAT, BoxScore, StatLine, box_score_of
from bot.services.references import (
    LONGEST_REFERENCE,
    MatchReference,
    PlayerReference,
    parse_reference,
)
from bot.wording import percent
from bot.worker import compute
from cogs.common.replies import (
    Interaction,
    answer,
    answering,
    buttons,
    default_platform,
    defer,
    defer_click,
)
from cogs.common.text import safe
from models.records.sides import Side


@app_commands.command(description="How often each stat line of a finished game wins")
@app_commands.describe(
    match="A Riot ID (Name#TAG), a match id, or a link to the game",
    nth="With a Riot ID: 2 for their second latest game, and so on",
)
async def boxscore(
    interaction: Interaction,
    match: app_commands.Range[str, 1, LONGEST_REFERENCE],
    nth: app_commands.Range[int, 1, 20] | None = None,
) -> None:
    platform = await default_platform(interaction)
    reference = parse_reference(match, platform)
    if nth and isinstance(reference, PlayerReference):
        reference = replace(reference, nth=nth)
    await defer(interaction)
    finder = interaction.client.app.finder
    await _show(interaction, await finder.find(reference, platform, INTERACTIVE_STORY))


async def _show(interaction: Interaction, match: MatchReference) -> None:
    box = await box_score_of(interaction.client.app, match, INTERACTIVE_STORY)
    options = [
        discord.SelectOption(
            label=f"{line.champion} {line.score}",
            description=side.label,
            value=str(line.player.slot),
            default=line.player.slot == match.slot,
        )
        for side in Side
        for line in box.team(side)
    ]
    embed = await compute(_embed, box, match.slot)
    await answer(interaction, embed, view=buttons(PlayerMenu(match.match_id, options)))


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


class BoxScoreButton(
    ui.DynamicItem[ui.Button[ui.View]], template=r"boxscore:(?P<id>\w+):(?P<slot>\d?)"
):
    def __init__(self, match_id: str, slot: int | None) -> None:
        custom_id = f"boxscore:{match_id}:{'' if slot is None else slot}"
        super().__init__(ui.Button(label="Box score", custom_id=custom_id))
        self.match = MatchReference(match_id, slot)

    @classmethod
    async def from_custom_id(cls, _: Any, __: Any, found: re.Match[str], /) -> Self:
        return cls(found["id"], int(found["slot"]) if found["slot"] else None)

    async def callback(self, interaction: Interaction) -> None:  # type: ignore[override]
        async with answering(interaction):
            await defer(interaction, private=True)  # a new message, so that the story stays
            await _show(interaction, self.match)


class PlayerMenu(ui.DynamicItem[ui.Select[ui.View]], template=r"boxscore-player:(?P<id>\w+)"):
    def __init__(self, match_id: str, options: list[discord.SelectOption]) -> None:
        custom_id = f"boxscore-player:{match_id}"
        super().__init__(
            ui.Select(custom_id=custom_id, placeholder="Look closer at a line", options=options)
        )
        self.match_id = match_id

    @classmethod
    async def from_custom_id(cls, _: Any, item: Any, found: re.Match[str], /) -> Self:
        return cls(found["id"], item.options)

    async def callback(self, interaction: Interaction) -> None:  # type: ignore[override]
        async with answering(interaction):
            await defer_click(interaction)
            await _show(interaction, MatchReference(self.match_id, int(self.item.values[0])))


async def setup(bot: Riftstory) -> None:
    bot.add_dynamic_items(BoxScoreButton, PlayerMenu)
    bot.tree.add_command(boxscore)
