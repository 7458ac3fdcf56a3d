"""`riftstory forget`."""

import re

import click

from bot.cli.output import Output, with_output
from bot.files.problem import Problem
from bot.parsing.references import parse_riot_id
from bot.runtime.settings import load_settings
from bot.services.erasure import Erasure
from bot.startup.app import open_app
from bot.store.identities import Erased
from bot.text.members import forgotten
from models.errors import ExplainedError

_MEMBER_ID = re.compile(r"[0-9]{1,19}")
_LARGEST_ID = 2**63 - 1


@click.command()
@click.argument("people", metavar="WHO...", nargs=-1, required=True)
@with_output
async def forget(output: Output, people: tuple[str, ...]) -> None:
    async with open_app(load_settings()) as app:
        for who in people:
            try:
                _print(output, who, await _erase(app.erasure, who))
            except ExplainedError as error:
                output.problem(Problem(None, error.reason))


async def _erase(erasure: Erasure, who: str) -> Erased:
    if _MEMBER_ID.fullmatch(who) and int(who) <= _LARGEST_ID:
        return await erasure.forget_member(int(who))
    if "#" not in who:
        raise ExplainedError("nobody_to_forget")
    return await erasure.forget_player(parse_riot_id(who))


def _print(output: Output, who: str, erased: Erased) -> None:
    counts = {"links": erased.links, "games": erased.games, "scrubbed": erased.scrubbed}
    output.answer(lambda: {"who": who, **counts}, lambda: forgotten(who, erased))
