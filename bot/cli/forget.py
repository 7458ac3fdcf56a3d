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
                _print(output, who, *await _erase(app.erasure, who))
            except ExplainedError as error:
                output.problem(Problem(None, error.reason))


async def _erase(erasure: Erasure, who: str) -> tuple[Erased, bool]:
    """Also says whether anything was stored."""
    if _MEMBER_ID.fullmatch(who) and int(who) <= _LARGEST_ID:
        gone = await erasure.forget_member(int(who))
        return gone.erased, gone.was_known
    if "#" not in who:
        raise ExplainedError("nobody_to_forget")
    erased = await erasure.forget_player(parse_riot_id(who))
    return erased, bool(erased.links or erased.games)


def _print(output: Output, who: str, erased: Erased, was_known: bool) -> None:
    output.answer(
        lambda: {"who": who, **erased._asdict()}, lambda: forgotten(who, erased, was_known)
    )
