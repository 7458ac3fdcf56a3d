"""How every command prints: text for people, or one JSON object a line."""

import asyncio
import inspect
import io
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from itertools import groupby, islice
from typing import Any, NamedTuple, TypeVar

import click
import msgspec

from bot.files.problem import Problem
from bot.runtime.invisible import UNSAFE_IN_A_TERMINAL
from bot.text.reasons import explain
from models.errors import ExplainedError, Reason

T = TypeVar("T")

_LINES_A_WRITE = 1000
_HIDDEN_OR_A_BREAK = re.compile(f"{UNSAFE_IN_A_TERMINAL}|\n")
_HIDDEN_BUT_BOLD = re.compile(f"(?!\x1b\\[[01]m){UNSAFE_IN_A_TERMINAL}")


def _printable(text: str) -> str:
    """Make one line that cannot command a terminal."""
    return _HIDDEN_OR_A_BREAK.sub("\ufffd", text)


class Printable(NamedTuple):
    """What builds each form of an answer, as only one is asked for."""

    data: Callable[[], object]
    text: Callable[[], str]


class Output:
    def __init__(self, as_json: bool) -> None:
        self.as_json = as_json
        self.failed = False

    def answer(self, data: Callable[[], object], text: Callable[[], str]) -> None:
        self.rows([self.built(Printable(data, text))], str)

    def built(self, answer: Printable) -> msgspec.Raw | str:
        """Build the form that was asked for, as a row."""
        return msgspec.Raw(msgspec.json.encode(answer.data())) if self.as_json else answer.text()

    def rows(self, rows: Iterable[T | Problem], text: Callable[[T], str]) -> None:
        """Print many lines at a time: writing each by itself takes longer than working it out."""
        run: Any
        for kind, run in groupby(rows, type):
            if issubclass(kind, Problem):
                for problem in run:
                    self.problem(problem)
            elif self.as_json:
                click.echo(msgspec.json.Encoder().encode_lines(run), nl=False)
            else:
                click.echo(_HIDDEN_BUT_BOLD.sub("\ufffd", "\n".join(map(text, run))))

    async def table(self, rows: Iterator[T | Problem], text: Callable[[T], str]) -> None:
        """Print any number of rows, as they are worked out."""
        while batch := list(islice(rows, _LINES_A_WRITE)):
            self.rows(batch, text)
            await asyncio.sleep(0)  # Ctrl+C takes effect only at an await

    def remark(self, why: Reason) -> None:
        click.echo(_printable(explain(why)), err=True)

    def problem(self, problem: Problem, **more_json: object) -> None:
        self.failed = True
        match_id = problem.match_id and _printable(problem.match_id)
        why = _printable(explain(problem.why))
        if self.as_json:
            click.echo(msgspec.json.encode({"match_id": match_id, "error": why, **more_json}))
        else:
            click.echo(": ".join(filter(None, [match_id, why])), err=True)


def with_output(command: Callable[..., Any]) -> Callable[..., None]:
    """Adds --json, passes an `Output` first, runs a coroutine, and exits 1 after any problem."""

    @click.option("--json", "as_json", is_flag=True)
    @wraps(command)
    def run(as_json: bool, **options: Any) -> None:
        context = click.get_current_context()
        output = Output(as_json or context.find_root().params.get("json", False))
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # Windows would fail on − when redirected
        sys.setswitchinterval(0.0002)  # at the usual 5 ms, the xz thread hardly gets a turn
        try:
            if inspect.iscoroutine(result := command(output, **options)):
                asyncio.run(result)
        except ExplainedError as error:
            output.problem(Problem(None, error.reason))
        context.exit(int(output.failed))

    return run
