"""ARAM tables: each side's gold and deaths, a row a minute."""

from collections.abc import Iterator

from bot.files.minute_rows import gathered
from bot.files.problem import Problem
from bot.files.rows import ARAM_COLUMNS, Row
from bot.files.tables import CsvTable
from models.errors import because
from models.league.modes import ARAM_STARTING_GOLD
from models.league.patch import Patch
from models.league.sides import TEAM_SIZE
from models.records.riot_timeline import LONGEST_GAME_MINUTES
from models.records.table_rows import AramMinute, AramRecord

_NEEDED, _FIRST_TOWERS = ARAM_COLUMNS[:5], ARAM_COLUMNS[5:7]

_State = tuple[AramMinute, bool]  # and whether it is how ARAM begins


def is_aram_table(table: CsvTable) -> bool:
    return "time_s" in table.columns and "blue_deaths" in table.columns


def aram_records(table: CsvTable) -> Iterator[AramRecord | Problem]:
    """Gather each game's rows. One is taken for ARAM only if it begins on ARAM's gold."""
    table.require("match_id", "blue_win", *_NEEDED)

    def record(
        match_id: str, patch: Patch, blue_win: bool, states: tuple[_State, ...]
    ) -> AramRecord | Problem:
        minutes, openings = zip(*states, strict=True)
        if not any(openings):
            return Problem(match_id, because("not_aram_rows", file=table.name))
        return AramRecord(match_id, patch, blue_win, minutes)

    return gathered(table, "time_s", _timed_state, record)


def _timed_state(row: Row) -> tuple[float, _State] | None:
    row.require_aligned()
    if row.flag("last_frame"):
        return None
    seconds, blue_gold, red_gold, blue_deaths, red_deaths = (_amount(row, c) for c in _NEEDED)
    if (minute := seconds / 60) > LONGEST_GAME_MINUTES:
        raise row.error("time_s", "cell_not_a_minute")
    blue_tower, red_tower = (at is not None and at <= minute for at in row.numbers(_FIRST_TOWERS))
    leads = minute, blue_gold - red_gold, red_deaths - blue_deaths, blue_tower - red_tower
    is_opening = not seconds and blue_gold == red_gold == TEAM_SIZE * ARAM_STARTING_GOLD
    return minute, (leads, is_opening)


def _amount(row: Row, column: str) -> float:
    amount = row.number(column)
    if amount is None or amount < 0:
        raise row.error(column, "cell_not_an_amount")
    return amount
