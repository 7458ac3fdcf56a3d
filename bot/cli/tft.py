"""`riftstory tft`."""

from collections.abc import Iterator
from functools import partial

import click

from bot.cli.inputs import TFT_MATCHES, Named, answer_each, region_option
from bot.cli.output import Output, Printable, with_output
from bot.files.problem import Problem
from bot.runtime.settings import load_settings
from bot.services.models import ModelShelf
from bot.store.names import tft_names_at
from bot.text import tft as words
from bot.text.formats import joined, place
from models.learning.weights import Weights
from models.records.tft import TftMatch
from models.tft.names import TftNames
from models.tft.review import Review, review_matches
from models.tft.traits import BestTraits, best_traits

_TRAITS_SHOWN = 20


@click.command()
@click.argument("refs", metavar="REF...", nargs=-1)
@click.option("--traits", is_flag=True)
@click.option("--set", "set_number", type=int)
@region_option
@with_output
async def tft(
    output: Output,
    refs: tuple[str, ...],
    traits: bool,
    set_number: int | None,
    platform: str | None,
) -> None:
    if not refs and not traits:
        raise click.UsageError(words.USAGE)
    settings = load_settings()
    weights = (await ModelShelf(settings.models_dir).usable("tft")).weights
    names = await tft_names_at(settings.database_path)
    answer = partial(_answers, weights, names)
    await answer_each(output, settings, TFT_MATCHES, refs, platform, answer)
    if traits:
        best = best_traits(weights, set_number, names)
        output.answer(lambda: _traits_as_json(best), lambda: _traits_as_text(best))


def _answers(
    weights: Weights, names: TftNames, batch: list[Named[TftMatch]]
) -> Iterator[Printable | Problem]:
    reviews = review_matches([named.record for named in batch], weights, names)
    for (match, slot, _), review in zip(batch, reviews, strict=True):
        if isinstance(review, Review):
            yield Printable(partial(_as_json, review), partial(_as_text, review, slot))
        else:
            yield Problem(match.match_id, review)


def _as_json(review: Review) -> dict[str, object]:
    boards = [
        {"placement": board.placement, "top_four": chance}
        for board, chance in zip(review.match.boards, review.chances, strict=True)
    ]
    return {"match_id": review.match.match_id, "boards": boards}


def _as_text(review: Review, slot: int | None) -> str:
    rows = [click.style(words.TERMINAL_TITLE.format(setting=words.setting(review)), bold=True)]
    for each in review.by_placement:
        placement, chance = review.match.boards[each].placement, words.chance(review, each)
        rows.append(f"  {place(placement)} {chance:>4}  {words.summary(review, each)}")
        if each == slot:
            reasons = words.comparisons(review, each)
            rows += [f"{'':14}{line}" for line in (words.verdict(review, each), *reasons)]
    return "\n".join([*rows, words.caveat(review), ""])


def _traits_as_json(best: BestTraits) -> dict[str, object]:
    traits = [
        {"trait": s.name, "units": s.units, "boards": s.boards, "top_four": s.rate, "edge": s.edge}
        for s in best.tallies
    ]
    return {
        "set": best.set_number,
        "current": best.is_current,
        "traits": traits,
        "withheld": best.withheld,
    }


def _traits_as_text(best: BestTraits) -> str:
    rows = [words.trait_line(tally, best.names) for tally in best.tallies[:_TRAITS_SHOWN]]
    title = click.style(words.traits_title(best), bold=True)
    return joined("\n", title, words.traits_warning(best), *rows, words.traits_caveat(best))
