"""`riftstory tft`."""

from collections.abc import AsyncIterator, Sequence
from itertools import groupby
from pathlib import Path

import click

from bot.cli.inputs import region_option
from bot.cli.output import Output, with_output
from bot.files.problem import Problem
from bot.files.records import records_at
from bot.files.sources import names_a_path
from bot.riot.urgency import BATCH
from bot.services.models import ModelShelf
from bot.services.references import MatchReference, parse_reference
from bot.services.tft.names import trait_name
from bot.services.tft.review import Review, review
from bot.services.tft.traits import BestTraits, best_traits
from bot.settings import Settings, load_settings
from bot.wording import percent, signed
from models.champions.catalogue import shipped_champions
from models.errors import ExplainedError
from models.records.tft import TftMatch

_TRAITS_SHOWN = 20

# A match, and the board of the player who was named.
_Named = tuple[TftMatch, int | None]


@click.command()
@click.argument("refs", metavar="REF...", nargs=-1)
@click.option("--traits", is_flag=True, help="List a set's best traits.")
@click.option("--set", "set_number", type=int, help="The set for --traits. Default: the newest.")
@region_option
@with_output
async def tft(
    output: Output,
    refs: tuple[str, ...],
    traits: bool,
    set_number: int | None,
    platform: str | None,
) -> None:
    """Give each final board's chance of a top four, in TFT matches that have finished.

    REF is a match id, a Riot ID, or a path to Riot's TFT match files.
    """
    if not refs and not traits:
        raise click.UsageError("Give a match id, a Riot ID or a path, or ask for --traits.")
    settings = load_settings()
    weights = (await ModelShelf(settings.models_dir).usable("tft")).weights
    async for named in _matches_named(settings, refs, platform):
        if isinstance(named, Problem):
            output.problem(named)
            continue
        match, slot = named
        try:
            _print(output, review(match, weights, shipped_champions()), slot)
        except ExplainedError as error:
            output.problem(Problem(match.match_id, str(error)))
    if traits:
        best = best_traits(weights, set_number)
        output.answer(lambda: _traits_as_json(best), lambda: _traits_as_text(best))


async def _matches_named(
    settings: Settings, arguments: Sequence[str], platform: str | None
) -> AsyncIterator[_Named | Problem]:
    for are_paths, run in groupby(arguments, names_a_path):
        if are_paths:
            for item in records_at(map(Path, run)):
                if isinstance(item, TftMatch | Problem):
                    yield (item, None) if isinstance(item, TftMatch) else item
                else:
                    yield Problem(item.match_id, "This is not a TFT match.")
        else:
            async for fetched in _fetched(settings, list(run), platform):
                yield fetched


async def _fetched(
    settings: Settings, texts: list[str], platform: str | None
) -> AsyncIterator[_Named | Problem]:
    from bot.app import open_app  # aiohttp is slow to import, and files do without it

    async with open_app(settings) as app:
        for text in texts:
            found: MatchReference | None = None
            try:
                found = await app.tft.find(parse_reference(text, platform), platform, BATCH)
                yield await app.tft.match(found.match_id, BATCH), found.slot
            except ExplainedError as error:
                yield Problem(found.match_id if found else None, str(error))


def _print(output: Output, reviewed: Review, slot: int | None) -> None:
    output.answer(lambda: _as_json(reviewed), lambda: _as_text(reviewed, slot))


def _as_json(reviewed: Review) -> dict[str, object]:
    boards = [
        {"placement": board.placement, "top_four": chance}
        for board, chance in zip(reviewed.match.boards, reviewed.chances, strict=True)
    ]
    return {"match_id": reviewed.match.match_id, "boards": boards}


def _as_text(reviewed: Review, slot: int | None) -> str:
    rows = [click.style(f"{reviewed.setting} · chance of a top four", bold=True)]
    for each in reviewed.by_placement:
        chance = percent(reviewed.chances[each])
        rows.append(f"  {reviewed.place(each)} {chance:>4}  {reviewed.summary(each)}")
        if each == slot:
            reasons = (f"{r.aspect.title()}: {r.verdict}, {r.fact}" for r in reviewed.reasons(each))
            rows += [f"{'':14}{line}" for line in (reviewed.verdict(each), *reasons)]
    return "\n".join([*rows, reviewed.caveat, ""])


def _traits_as_json(best: BestTraits) -> dict[str, object]:
    traits = [
        {"trait": s.name, "units": s.units, "boards": s.boards, "top_four": s.rate, "edge": s.edge}
        for s in best.standings
    ]
    return {"set": best.set_number, "traits": traits, "withheld": best.withheld}


def _traits_as_text(best: BestTraits) -> str:
    rows = [
        f"{signed(100 * s.edge, '.0f'):>5}  {trait_name(s):<22}"
        f"top four in {s.rate:.0%} of {s.boards:,} boards"
        for s in best.standings[:_TRAITS_SHOWN]
    ]
    return "\n".join([click.style(best.title, bold=True), *rows, best.caveat])
