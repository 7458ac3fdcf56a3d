"""`riftstory tft`."""

import click

from bot.cli.inputs import TFT_MATCHES, answer_each, region_option
from bot.cli.output import Output, with_output
from bot.runtime.settings import load_settings
from bot.services.models import ModelShelf
from bot.services.tft.review import Review, review_match
from bot.services.tft.traits import BestTraits, best_traits
from bot.store.tft_names import tft_names_at
from bot.text.formats import signed
from models.records.tft import TftMatch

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
        raise click.UsageError("Give a match id, a Riot ID or a path, or ask for --traits.")
    settings = load_settings()
    weights = (await ModelShelf(settings.models_dir).usable("tft")).weights
    names = await tft_names_at(settings.database_path)

    def answer(match: TftMatch, slot: int | None) -> None:
        reviewed = review_match(match, weights, names)
        output.answer(lambda: _as_json(reviewed), lambda: _as_text(reviewed, slot))

    await answer_each(output, settings, TFT_MATCHES, refs, platform, answer)
    if traits:
        best = best_traits(weights, set_number, names)
        output.answer(lambda: _traits_as_json(best), lambda: _traits_as_text(best))


def _as_json(reviewed: Review) -> dict[str, object]:
    boards = [
        {"placement": board.placement, "top_four": chance}
        for board, chance in zip(reviewed.match.boards, reviewed.chances, strict=True)
    ]
    return {"match_id": reviewed.match.match_id, "boards": boards}


def _as_text(reviewed: Review, slot: int | None) -> str:
    rows = [click.style(f"{reviewed.setting} · chance of a top four", bold=True)]
    for each in reviewed.by_placement:
        rows.append(
            f"  {reviewed.place(each)} {reviewed.chance(each):>4}  {reviewed.summary(each)}"
        )
        if each == slot:
            reasons = (f"{r.aspect.title()}: {r.verdict}, {r.fact}" for r in reviewed.reasons(each))
            rows += [f"{'':14}{line}" for line in (reviewed.verdict(each), *reasons)]
    return "\n".join([*rows, reviewed.caveat, ""])


def _traits_as_json(best: BestTraits) -> dict[str, object]:
    traits = [
        {"trait": s.name, "units": s.units, "boards": s.boards, "top_four": s.rate, "edge": s.edge}
        for s in best.standings
    ]
    return {
        "set": best.set_number,
        "current": best.is_current,
        "traits": traits,
        "withheld": best.withheld,
    }


def _traits_as_text(best: BestTraits) -> str:
    rows = [
        f"{signed(100 * s.edge, '.0f'):>5}  {best.name(s):<22}"
        f"top four in {s.rate:.0%} of {s.boards:,} boards"
        for s in best.standings[:_TRAITS_SHOWN]
    ]
    lines = [click.style(best.title, bold=True), best.warning, *rows, best.caveat]
    return "\n".join(filter(None, lines))
