"""How every command prints: text for people, or one JSON object a line."""

import asyncio
import inspect
import io
import sys
from collections.abc import Callable
from functools import wraps
from typing import Any

import click
import msgspec

from bot.files.problem import Problem
from models.errors import ExplainedError


class Output:
    def __init__(self, as_json: bool) -> None:
        self.as_json = as_json
        self.failed = False

    def answer(self, data: Callable[[], object], text: Callable[[], str]) -> None:
        """Only the form that was asked for is built."""
        click.echo(msgspec.json.encode(data()) if self.as_json else text())

    def problem(self, problem: Problem) -> None:
        self.failed = True
        if self.as_json:
            click.echo(msgspec.json.encode({"match_id": problem.match_id, "error": problem.why}))
        else:
            click.echo(": ".join(filter(None, problem)), err=True)


def with_output(command: Callable[..., Any]) -> Callable[..., None]:
    """Adds --json, passes an `Output` first, runs a coroutine, and exits 1 after any problem."""

    @click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
    @wraps(command)
    def run(as_json: bool, **options: Any) -> None:
        context = click.get_current_context()
        output = Output(as_json or context.find_root().params.get("json", False))
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # Windows would fail on − when redirected
        try:
            if inspect.iscoroutine(result := command(output, **options)):
                asyncio.run(result)
        except ExplainedError as error:
            output.problem(Problem(None, str(error)))
        context.exit(int(output.failed))

    return run
