"""State tables: one row for a minute of a game."""

from collections.abc import Iterator

from bot.files.problem import Problem
from bot.files.tables import Row, Table, TableError
from models.records.patch import Patch
from models.records.riot_timeline import LONGEST_GAME_MINUTES
from models.records.states import LEADS, State, StateRecord


def is_state_table(table: Table) -> bool:
    return "minute" in table.columns


def read_state(row: Row) -> State:
    minute = row.number("minute")
    if minute is None or not 0 <= minute <= LONGEST_GAME_MINUTES:
        raise row.error("minute", "is not a minute of a game")
    return State(minute, tuple(map(row.number, LEADS)))


def state_records(table: Table) -> Iterator[StateRecord | Problem]:
    """A game's rows need not be together."""
    table.require("match_id", "blue_win")
    games: dict[str, tuple[Patch, bool, dict[float, State]]] = {}
    for row in table:
        match_id = row.text("match_id").upper()
        try:
            blue_win, state = row.flag("blue_win"), read_state(row)
            if not match_id or blue_win is None:
                raise row.error("blue_win" if match_id else "match_id", "is needed to fit")
            games.setdefault(match_id, (row.patch(), blue_win, {}))[2][state.minute] = state
        except TableError as error:
            yield Problem(match_id or None, str(error))
    for match_id, (patch, blue_win, states) in games.items():
        yield StateRecord(match_id, patch, blue_win, tuple(states[m] for m in sorted(states)))
