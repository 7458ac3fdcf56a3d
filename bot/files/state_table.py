"""State tables: one row for a minute of a game."""

import math
from collections.abc import Iterator
from functools import cache

from bot.files.problem import Problem
from bot.files.rows import Row, TableError
from bot.files.tables import CsvTable
from models.errors import because
from models.league.patch import Patch
from models.records.riot_timeline import LONGEST_GAME_MINUTES
from models.records.table_rows import LEADS, State, StateRecord
from models.winchance.leads import largest_leads

_VERSIONS = (Patch(13, 1), Patch(15, 1))  # between them, they allow the most of everything
_EVERYTHING_SPAWNED_MINUTE = 30
_MOST_ELDERS = 6  # which some tables count as dragons

_Games = dict[str, tuple[Patch, bool, dict[float, State]]]


def is_state_table(table: CsvTable) -> bool:
    return "minute" in table.columns


def require_leads(table: CsvTable) -> None:
    """Check the columns, and name ignored ones: a misnamed lead would pass for an unknown one."""
    table.require("minute")
    if not any(lead in table.columns for lead in LEADS):
        raise TableError("no_lead_column", file=table.name, leads=", ".join(LEADS))
    if table.ignored:
        table.remark(because("columns_ignored", file=table.name, columns=table.ignored))


def read_state(row: Row) -> State:
    row.require_aligned()
    minute = row.number("minute")
    if minute is None or not 0 <= minute <= LONGEST_GAME_MINUTES:
        raise row.error("minute", "cell_not_a_minute")
    leads = row.numbers(LEADS)
    for name, lead, largest in zip(LEADS, leads, _largest(math.ceil(minute)), strict=True):
        if lead and abs(lead) > largest:
            raise row.error(name, "cell_lead_impossible", largest=largest)
    return State(minute, leads)


def state_records(table: CsvTable) -> Iterator[StateRecord | Problem]:
    """Gather each game's rows, which need not be together."""
    require_leads(table)
    table.require("match_id", "blue_win")
    games: _Games = {}
    yield from table.gathered(lambda row: _add(row, games), lambda: _records(games))


def _records(games: _Games) -> Iterator[StateRecord]:
    for match_id, (patch, blue_win, states) in games.items():
        yield StateRecord(match_id, patch, blue_win, tuple(states[m] for m in sorted(states)))


def _add(row: Row, games: _Games) -> None:
    state, match_id, blue_win = read_state(row), row.stored_id(), row.flag("blue_win")
    if blue_win is None:
        raise row.error("blue_win", "result_missing")
    _, earlier_result, states = games.setdefault(match_id, (row.patch(), blue_win, {}))
    if blue_win != earlier_result:
        raise row.error("blue_win", "result_contradicted")
    if states.setdefault(state.minute, state) != state:
        raise row.error("minute", "minute_twice")


@cache
def _largest(minute: int) -> tuple[float, ...]:
    """Give each lead's limit, lenient about spawns, since a table's patches may be estimates."""
    versions = [largest_leads(max(minute, _EVERYTHING_SPAWNED_MINUTE), v) for v in _VERSIONS]
    largest = {lead: max(version[lead] for version in versions) for lead in LEADS}
    largest["dragons"] += _MOST_ELDERS
    return tuple(largest.values())
