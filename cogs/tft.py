"""/tft. It looks only at finished games, as Riot's policy requires."""

from datetime import UTC, datetime

import discord
from discord import app_commands

from bot.parsing.references import MatchReference, Reference
from bot.text import tft as words
from bot.text.formats import joined, place
from bot.text.games import own_place
from bot.text.markdown import safe
from cogs.common.asking import MatchText, Nth, add_note, typed_reference
from cogs.common.controls import chosen, control
from cogs.common.replies import Interaction, answer, buttons, defer, defer_click
from models.tft.review import Review
from models.tft.traits import BestTraits

_TRAITS_SHOWN = 12


@app_commands.command()
async def tft(
    interaction: Interaction, match: MatchText | None = None, nth: Nth | None = None
) -> None:
    if match is None:
        await defer(interaction)
        await _show_traits(interaction, None)
        return
    reference = await typed_reference(interaction, match, nth)
    await defer(interaction)
    await _show_boards(interaction, reference)


async def _show_boards(interaction: Interaction, reference: Reference) -> None:
    review, match = await interaction.client.app.tft_reviews.review(reference)
    options = [
        discord.SelectOption(
            label=f"{place(review.match.boards[slot].placement)}: {words.summary(review, slot)}",
            value=str(slot),
            default=slot == match.slot,
        )
        for slot in review.by_placement
    ]
    view = buttons(
        look_closer.menu(words.LOOK_CLOSER, options, match.match_id),
        open_traits.button(words.BEST_TRAITS, review.match.set_number),
    )
    embed = _embed(review, match.slot)
    add_note(embed, match)
    await answer(interaction, embed, view=view)


def _embed(review: Review, shown: int | None) -> discord.Embed:
    embed, rows = discord.Embed(title=words.TITLE), []
    for slot in review.by_placement:
        placement, summary = review.match.boards[slot].placement, safe(words.summary(review, slot))
        row = f"`{place(placement)} {words.chance(review, slot):>3}` {summary}"
        rows.append(f"**{row}**" if slot == shown else row)
        if slot == shown:
            reasons = words.comparisons(review, slot, markup=True)
            embed.title = own_place(placement)
            embed.description = "\n".join([words.verdict(review, slot), *reasons])
    embed.add_field(name=words.BOARDS, value="\n".join(rows))
    if review.match.played_at:
        embed.timestamp = datetime.fromtimestamp(review.match.played_at, UTC)
    return embed.set_footer(text=f"{words.caveat(review)}\n{words.setting(review)}")


async def _show_traits(interaction: Interaction, set_number: int | None) -> None:
    best = await interaction.client.app.tft_reviews.best_traits(set_number)
    if set_number is None and not best.is_current:
        past = open_traits.button(words.PAST_SET.format(number=best.set_number), best.set_number)
        wait = words.UNLEARNED.format(number=best.names.current_set)
        embed = discord.Embed(title=words.UNLEARNED_TITLE, description=wait)
        await answer(interaction, embed, view=buttons(past))
    else:
        await answer(interaction, _traits_embed(best))


def _traits_embed(best: BestTraits) -> discord.Embed:
    rows = [words.trait_line(s, best.names, markup=True) for s in best.tallies[:_TRAITS_SHOWN]]
    description = joined("\n", words.traits_warning(best), *rows)
    embed = discord.Embed(title=words.traits_title(best), description=description)
    return embed.set_footer(text=words.traits_caveat(best))


@control("tft-board")
async def look_closer(interaction: Interaction, match_id: str) -> None:
    await defer_click(interaction)
    await _show_boards(interaction, MatchReference(match_id, int(chosen(interaction)[0])))


@control("tft-traits")
async def open_traits(interaction: Interaction, set_number: str) -> None:
    await defer(interaction, private=True)  # a new message, so that the boards stay
    await _show_traits(interaction, int(set_number))
