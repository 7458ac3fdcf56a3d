"""The games that a command's arguments name: paths, or anything that /story accepts."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

import click

from bot.cli.output import Output, Printable
from bot.files.deferred import parsed
from bot.files.problem import Problem, answered
from bot.files.recognition import Document
from bot.files.records import records_at, tft_records_at
from bot.files.sources import names_a_path
from bot.parsing.references import MatchReference, Reference, parse_reference
from bot.riot.urgency import BATCH
from bot.runtime.cores import spread
from bot.runtime.settings import Settings
from bot.runtime.stopping import stop_check
from bot.text.reasons import explain
from models.errors import ExplainedError, Reason, because
from models.league.platforms import platform_named
from models.records.game import Game
from models.records.record import R, Record
from models.records.tft import TftMatch

if TYPE_CHECKING:
    from bot.services.games.matches import Found
    from bot.startup.app import App

_AT_ONCE = 16


class Named(NamedTuple, Generic[R]):
    record: R
    slot: int | None = None  # of the player who was named
    no_timeline: Reason | None = None  # why Riot will never give one


@dataclass(frozen=True)
class Wanted(Generic[R]):
    """What a command works on, and how to get one from Riot."""

    record_type: type[R]
    otherwise: str  # the code of the reason why a file's record of another type will not do
    find: Callable[["App", Reference], Awaitable["Found[R]"]]
    complete: Callable[["App", Named[R]], Awaitable[Named[R]]] | None = None
    read: Callable[..., Iterable[Record | Problem | Document]] = records_at


async def _with_match(app: "App", named: Named[Game]) -> Named[Game]:
    return named._replace(record=await app.games.add_match(named.record, BATCH))


MATCHES = Wanted(
    Game,
    "wanted_league_match",
    lambda app, reference: app.finder.find(reference, urgency=BATCH),
    _with_match,
)
TFT_MATCHES = Wanted(
    TftMatch, "wanted_tft_match", lambda app, typed: app.tft.find(typed, BATCH), read=tft_records_at
)


Answering = Callable[[list[Named[R]]], Iterable[Printable | Problem]]


async def answer_each(
    output: Output,
    settings: Settings,
    wanted: Wanted[R],
    arguments: Sequence[str],
    platform: str | None,
    answer: Answering[R],
) -> None:
    """Answers in the order given, going on past any problem. Files never touch the network.

    `answer` must pickle, as many files' games are shared with other processes.
    """
    work = partial(_rows_of_files, output, answer, wanted.record_type, wanted.otherwise)
    for are_paths, run in groupby(arguments, names_a_path):
        texts = list(run)
        if are_paths:
            # Thousands of games may be read before one comes out, while a half waits for the other.
            batches = spread(work, wanted.read(map(Path, texts), check=stop_check()))
        else:
            fetched = _fetched(settings, wanted, texts, platform)
            batches = (_rows(output, answer, batch) async for batch in fetched)
        async with aclosing(batches):
            async for rows in batches:
                output.rows(rows, str)


def _rows(output: Output, answer: Answering[R], batch: list[Named[R] | Problem]) -> list[object]:
    answers = answered(batch, answer, len(batch))
    return [each if isinstance(each, Problem) else output.built(each) for each in answers]


def _rows_of_files(
    output: Output,
    answer: Answering[R],
    record_type: type[R],
    otherwise: str,
    batch: list[Record | Problem | Document],
) -> list[object]:
    def named(item: Record | Problem) -> Named[R] | Problem:
        if isinstance(item, record_type):
            return Named(item)
        return item if isinstance(item, Problem) else Problem(item.match_id, because(otherwise))

    return _rows(output, answer, list(map(named, parsed(batch))))


async def _fetched(
    settings: Settings, wanted: Wanted[R], texts: list[str], platform: str | None
) -> AsyncIterator[list[Named[R] | Problem]]:
    from bot.startup.app import open_app  # aiohttp is slow to import, and files do without it

    async with open_app(settings) as app:

        async def fetch(text: str) -> Named[R] | Problem:
            match_id = None
            try:
                reference = parse_reference(text, platform)
                match_id = reference.match_id if isinstance(reference, MatchReference) else None
                record, slot, note = await wanted.find(app, reference)
                match_id = record.match_id
                if note:
                    click.echo(explain(note), err=True)
                named = Named(record, slot)
                return await wanted.complete(app, named) if wanted.complete else named
            except ExplainedError as error:
                return Problem(match_id, error.reason)

        for start in range(0, len(texts), _AT_ONCE):
            yield await asyncio.gather(*map(fetch, texts[start : start + _AT_ONCE]))


def region_option(command: Callable[..., Any]) -> Callable[..., Any]:
    def platform(_context: object, _option: object, text: str | None) -> str | None:
        if text and not platform_named(text):
            raise click.BadParameter(explain(because("not_a_region")))
        return platform_named(text or "")

    return click.option("--region", "platform", callback=platform)(command)
