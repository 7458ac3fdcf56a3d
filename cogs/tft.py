"""/tft. It looks only at finished games, as Riot's policy requires."""

from datetime import UTC, datetime

import discord
from discord import app_commands

from bot.parsing.references import MatchReference
from bot.riot.urgency import INTERACTIVE_STORY
from bot.runtime.worker import compute
from bot.services.tft.review import Review, review_match
from bot.services.tft.traits import BestTraits, best_traits
from bot.startup.client import Riftstory
from bot.store.tft_names import TftNameStore
from bot.text.formats import signed
from bot.text.markdown import safe
from cogs.common.asking import MatchText, Nth, add_note, typed_reference
from cogs.common.controls import chosen, control
from cogs.common.replies import (
    Interaction,
    answer,
    buttons,
    defer,
    defer_click,
)

_TRAITS_SHOWN = 12
_LONGEST_FACT = 200


@app_commands.command()
async def tft(
    interaction: Interaction,
    match: MatchText | None = None,
    nth: Nth | None = None,
) -> None:
    if match is None:
        await defer(interaction)
        await _show_traits(interaction, None)
        return
    reference = await typed_reference(interaction, match, nth)
    await defer(interaction)
    matches = interaction.client.app.tft
    await _show_boards(interaction, await matches.find(reference, INTERACTIVE_STORY))


async def _show_boards(interaction: Interaction, match: MatchReference) -> None:
    app = interaction.client.app
    model = await app.models.usable("tft")
    record = await app.tft.match(match.match_id, INTERACTIVE_STORY)
    review = await compute(review_match, record, model.weights, await TftNameStore(app.db).get())
    options = [
        discord.SelectOption(
            label=f"{review.place(slot)}: {review.summary(slot)}",
            value=str(slot),
            default=slot == match.slot,
        )
        for slot in review.by_placement
    ]
    view = buttons(
        look_closer.menu("Look closer at a board", options, match.match_id),
        open_traits.button("Best traits", review.match.set_number),
    )
    embed = _embed(review, match.slot)
    add_note(embed, match)
    await answer(interaction, embed, view=view)


def _embed(review: Review, shown: int | None) -> discord.Embed:
    embed, rows = discord.Embed(title="How the final boards compare"), []
    for slot in review.by_placement:
        row = f"`{review.place(slot)} {review.chance(slot):>3}` {safe(review.summary(slot))}"
        rows.append(f"**{row}**" if slot == shown else row)
        if slot == shown:
            reasons = [
                f"**{r.aspect.title()}: {r.verdict}**, {safe(r.fact, _LONGEST_FACT)}"
                for r in review.reasons(slot)
            ]
            embed.title = f"{review.place(slot)} place"
            embed.description = "\n".join([review.verdict(slot), *reasons])
    embed.add_field(name="Place, and chance of a top four", value="\n".join(rows))
    if review.match.played_at:
        embed.timestamp = datetime.fromtimestamp(review.match.played_at, UTC)
    return embed.set_footer(text=f"{review.caveat}\n{review.setting}")


async def _show_traits(interaction: Interaction, set_number: int | None) -> None:
    app = interaction.client.app
    model = await app.models.usable("tft")
    best = best_traits(model.weights, set_number, await TftNameStore(app.db).get())
    if set_number is None and not best.is_current:
        past = open_traits.button(f"Set {best.set_number} (past)", best.set_number)
        await answer(interaction, _unlearned_embed(best.names.current_set), view=buttons(past))
    else:
        await answer(interaction, _traits_embed(best))


def _unlearned_embed(set_number: int) -> discord.Embed:
    return discord.Embed(
        title="No best traits for this set yet",
        description=f"They appear once the bot has learned from a few hundred set {set_number} "
        "matches. Your own games work already: try `/tft match:Name#TAG`.",
    )


def _traits_embed(best: BestTraits) -> discord.Embed:
    rows = [
        f"`{signed(100 * s.edge, '.0f'):>3}` **{safe(best.name(s))}** · "
        f"top four in {s.rate:.0%} of {s.boards:,}"
        for s in best.standings[:_TRAITS_SHOWN]
    ]
    description = "\n".join(filter(None, [best.warning, *rows]))
    return discord.Embed(title=best.title, description=description).set_footer(text=best.caveat)


@control("tft-board")
async def look_closer(interaction: Interaction, match_id: str) -> None:
    await defer_click(interaction)
    await _show_boards(interaction, MatchReference(match_id, int(chosen(interaction)[0])))


@control("tft-traits")
async def open_traits(interaction: Interaction, set_number: str) -> None:
    await defer(interaction, private=True)  # a new message, so that the boards stay
    await _show_traits(interaction, int(set_number))


async def setup(bot: Riftstory) -> None:
    bot.tree.add_command(tft)
