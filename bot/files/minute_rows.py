"""Gathers the games of a table that has a row a minute. A game's rows need not be together."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from bot.files.problem import Problem
from bot.files.rows import Row, TableError
from bot.files.tables import BREAKS, CsvTable
from models.league.patch import Patch

S = TypeVar("S")  # what a row says of its minute
T = TypeVar("T")


def gathered(
    table: CsvTable,
    time_column: str,
    read: Callable[[Row], tuple[float, S] | None],
    record: Callable[[str, Patch, bool, tuple[S, ...]], T],
) -> Iterator[T | Problem]:
    """Yield the rows' problems, then a `record` of each game's id, patch, result and states.

    `read` gives a row's minute and state, or None to pass over it.
    """
    games: dict[str, tuple[Patch, bool, dict[float, S]]] = {}

    def add(row: Row, minute: float, state: S) -> None:
        match_id, blue_win = row.stored_id(), row.result("blue_win")
        _, earlier_result, states = games.setdefault(match_id, (row.patch(), blue_win, {}))
        if blue_win != earlier_result:
            raise row.error("blue_win", "result_contradicted")
        if states.setdefault(minute, state) != state:
            raise row.error(time_column, "minute_twice")

    def records() -> Iterator[T]:
        for match_id, (patch, blue_win, states) in games.items():
            yield record(match_id, patch, blue_win, tuple(states[m] for m in sorted(states)))

    try:
        for row in table:
            try:
                if timed := read(row):
                    add(row, *timed)
            except TableError as error:
                yield Problem(row.label, error.reason)
    except BREAKS:
        yield from records()  # the rows before the break are sound
        raise
    yield from records()
