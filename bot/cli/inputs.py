"""The games that a command's arguments name: paths, or anything that /story accepts."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import click

from bot.files.problem import Problem
from bot.files.records import records_at
from bot.files.sources import names_a_path
from bot.riot.routing import UnknownPlatformError, platform_named
from bot.riot.urgency import BATCH
from bot.services.references import MatchReference, parse_reference
from bot.settings import Settings
from models.errors import ExplainedError
from models.records.game import Game

_AT_ONCE = 16


class NamedGame(NamedTuple):
    game: Game
    slot: int | None = None


async def games_named(
    settings: Settings, arguments: Sequence[str], platform: str | None, *, timelines: bool
) -> AsyncIterator[NamedGame | Problem]:
    """In the order given. Files alone open neither the database nor the network."""
    for are_paths, run in groupby(arguments, names_a_path):
        if are_paths:
            for item in records_at(map(Path, run)):
                if isinstance(item, Game | Problem):
                    yield NamedGame(item) if isinstance(item, Game) else item
                else:
                    yield Problem(item.match_id, "This is not a League match or timeline.")
        else:
            async for fetched in _fetched(settings, list(run), platform, timelines):
                yield fetched


async def _fetched(
    settings: Settings, texts: list[str], platform: str | None, timelines: bool
) -> AsyncIterator[NamedGame | Problem]:
    from bot.app import open_app  # aiohttp is slow to import, and files do without it

    async with open_app(settings) as app:

        async def fetch(text: str) -> NamedGame | Problem:
            match: MatchReference | None = None
            try:
                match = await app.finder.find(parse_reference(text, platform), platform, BATCH)
                get = app.games.with_timeline if timelines else app.games.match
                return NamedGame(await get(match.match_id, BATCH), match.slot)
            except ExplainedError as error:
                return Problem(match.match_id if match else None, str(error))

        for start in range(0, len(texts), _AT_ONCE):
            for fetched in await asyncio.gather(*map(fetch, texts[start : start + _AT_ONCE])):
                yield fetched


def region_option(command: Callable[..., Any]) -> Callable[..., Any]:
    def platform(_context: object, _option: object, text: str | None) -> str | None:
        if text and not platform_named(text):
            raise click.BadParameter(str(UnknownPlatformError()))
        return platform_named(text or "")

    return click.option(
        "--region", "platform", callback=platform, help="For a bare game number, such as EUW."
    )(command)
