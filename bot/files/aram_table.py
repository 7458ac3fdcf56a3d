"""ARAM tables: each side's gold and deaths, a row a minute."""

from collections.abc import Iterator
from dataclasses import dataclass, field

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


@dataclass
class _Game:
    patch: Patch
    blue_win: bool
    minutes: dict[float, AramMinute] = field(default_factory=dict)
    began_as_aram: bool = False


def is_aram_table(table: CsvTable) -> bool:
    return "time_s" in table.columns and "blue_deaths" in table.columns


def aram_records(table: CsvTable) -> Iterator[AramRecord | Problem]:
    """Gather each game's rows. One is taken for ARAM only if it begins on ARAM's gold."""
    table.require("match_id", "blue_win", *_NEEDED)
    games: dict[str, _Game] = {}
    yield from table.gathered(lambda row: _add(row, games), lambda: _records(games, table.name))


def _records(games: dict[str, _Game], file: str) -> Iterator[AramRecord | Problem]:
    for match_id, game in games.items():
        if game.began_as_aram:
            minutes = tuple(sorted(game.minutes.values()))
            yield AramRecord(match_id, game.patch, game.blue_win, minutes)
        else:
            yield Problem(match_id, because("not_aram_rows", file=file))


def _add(row: Row, games: dict[str, _Game]) -> None:
    row.require_aligned()
    if row.flag("last_frame"):
        return
    seconds, blue_gold, red_gold, blue_deaths, red_deaths = (_amount(row, c) for c in _NEEDED)
    if (minute := seconds / 60) > LONGEST_GAME_MINUTES:
        raise row.error("time_s", "cell_not_a_minute")
    if (blue_win := row.flag("blue_win")) is None:
        raise row.error("blue_win", "result_missing")
    blue_tower, red_tower = (at is not None and at <= minute for at in row.numbers(_FIRST_TOWERS))
    state = minute, blue_gold - red_gold, red_deaths - blue_deaths, blue_tower - red_tower
    game = games.setdefault(row.stored_id(), _Game(row.patch(), blue_win))
    if blue_win != game.blue_win:
        raise row.error("blue_win", "result_contradicted")
    if game.minutes.setdefault(minute, state) != state:
        raise row.error("time_s", "minute_twice")
    game.began_as_aram |= not seconds and blue_gold == red_gold == TEAM_SIZE * ARAM_STARTING_GOLD


def _amount(row: Row, column: str) -> float:
    amount = row.number(column)
    if amount is None or amount < 0:
        raise row.error(column, "cell_not_an_amount")
    return amount
