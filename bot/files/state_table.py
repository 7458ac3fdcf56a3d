"""State tables: one row for a minute of a game."""

import math
from collections.abc import Iterator
from functools import cache

from bot.files.minute_rows import gathered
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
    require_leads(table)
    table.require("match_id", "blue_win")
    return gathered(table, "minute", _timed_state, StateRecord)


def _timed_state(row: Row) -> tuple[float, State]:
    state = read_state(row)
    return state.minute, state


@cache
def _largest(minute: int) -> tuple[float, ...]:
    """Give each lead's limit, lenient about spawns, since a table's patches may be estimates."""
    versions = [largest_leads(max(minute, _EVERYTHING_SPAWNED_MINUTE), v) for v in _VERSIONS]
    largest = {lead: max(version[lead] for version in versions) for lead in LEADS}
    largest["dragons"] += _MOST_ELDERS
    return tuple(largest.values())
