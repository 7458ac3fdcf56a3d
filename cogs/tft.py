"""/tft. It looks only at finished games, as Riot's policy requires."""

import re
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, Self

import discord
from discord import app_commands, ui

from bot.client import Riftstory
from bot.riot.urgency import INTERACTIVE_STORY
from bot.services.references import (
    LONGEST_REFERENCE,
    MatchReference,
    PlayerReference,
    parse_reference,
)
from bot.services.tft.names import trait_name
from bot.services.tft.review import Review, review_of
from bot.services.tft.traits import best_traits
from bot.wording import percent, signed
from cogs.common.replies import (
    Interaction,
    answer,
    answering,
    buttons,
    default_platform,
    defer,
    defer_click,
)

_TRAITS_SHOWN = 12


@app_commands.command(description="A finished TFT game's boards, or the set's best traits")
@app_commands.describe(
    match="A Riot ID (Name#TAG) or a match id. Leave it out for the best traits",
    nth="With a Riot ID: 2 for their second latest game, and so on",
)
async def tft(
    interaction: Interaction,
    match: app_commands.Range[str, 1, LONGEST_REFERENCE] | None = None,
    nth: app_commands.Range[int, 1, 20] | None = None,
) -> None:
    if match is None:
        await defer(interaction)
        await _show_traits(interaction, None)
        return
    platform = await default_platform(interaction)
    reference = parse_reference(match, platform)
    if nth and isinstance(reference, PlayerReference):
        reference = replace(reference, nth=nth)
    await defer(interaction)
    matches = interaction.client.app.tft
    await _show_boards(interaction, await matches.find(reference, platform, INTERACTIVE_STORY))


async def _show_boards(interaction: Interaction, match: MatchReference) -> None:
    review = await review_of(interaction.client.app, match, INTERACTIVE_STORY)
    options = [
        discord.SelectOption(
            label=f"{review.place(slot)}: {review.summary(slot)}",
            value=str(slot),
            default=slot == match.slot,
        )
        for slot in review.by_placement
    ]
    view = buttons(BoardMenu(match.match_id, options), TraitsButton(review.match.set_number))
    await answer(interaction, _embed(review, match.slot), view=view)


def _embed(review: Review, chosen: int | None) -> discord.Embed:
    embed, rows = discord.Embed(title="How the final boards compare"), []
    for slot in review.by_placement:
        row = f"`{review.place(slot)} {percent(review.chances[slot]):>3}` {review.summary(slot)}"
        rows.append(f"**{row}**" if slot == chosen else row)
        if slot == chosen:
            reasons = [
                f"**{r.aspect.title()}: {r.verdict}**, {r.fact}" for r in review.reasons(slot)
            ]
            embed.title = f"{review.place(slot)} place"
            embed.description = "\n".join([review.verdict(slot), *reasons])
    embed.add_field(name="Place, and chance of a top four", value="\n".join(rows))
    if review.match.played_at:
        embed.timestamp = datetime.fromtimestamp(review.match.played_at, UTC)
    return embed.set_footer(text=f"{review.caveat}\n{review.setting}")


async def _show_traits(interaction: Interaction, set_number: int | None) -> None:
    model = await interaction.client.app.models.usable("tft")
    best = best_traits(model.weights, set_number)
    rows = [
        f"`{signed(100 * s.edge, '.0f'):>3}` **{trait_name(s)}** · "
        f"top four in {s.rate:.0%} of {s.boards:,}"
        for s in best.standings[:_TRAITS_SHOWN]
    ]
    embed = discord.Embed(title=best.title, description="\n".join(rows))
    await answer(interaction, embed.set_footer(text=best.caveat))


class BoardMenu(ui.DynamicItem[ui.Select[ui.View]], template=r"tft-board:(?P<id>\w+)"):
    def __init__(self, match_id: str, options: list[discord.SelectOption]) -> None:
        custom_id = f"tft-board:{match_id}"
        super().__init__(
            ui.Select(custom_id=custom_id, placeholder="Look closer at a board", options=options)
        )
        self.match_id = match_id

    @classmethod
    async def from_custom_id(cls, _: Any, item: Any, found: re.Match[str], /) -> Self:
        return cls(found["id"], item.options)

    async def callback(self, interaction: Interaction) -> None:  # type: ignore[override]
        async with answering(interaction):
            await defer_click(interaction)
            await _show_boards(interaction, MatchReference(self.match_id, int(self.item.values[0])))


class TraitsButton(ui.DynamicItem[ui.Button[ui.View]], template=r"tft-traits:(?P<set>\d+)"):
    def __init__(self, set_number: int) -> None:
        super().__init__(ui.Button(label="Best traits", custom_id=f"tft-traits:{set_number}"))
        self.set_number = set_number

    @classmethod
    async def from_custom_id(cls, _: Any, __: Any, found: re.Match[str], /) -> Self:
        return cls(int(found["set"]))

    async def callback(self, interaction: Interaction) -> None:  # type: ignore[override]
        async with answering(interaction):
            await defer(interaction, private=True)  # a new message, so that the boards stay
            await _show_traits(interaction, self.set_number)


async def setup(bot: Riftstory) -> None:
    bot.add_dynamic_items(BoardMenu, TraitsButton)
    bot.tree.add_command(tft)
