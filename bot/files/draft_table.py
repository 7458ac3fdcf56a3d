"""Drafts from tables: ours, with a row a game, and Oracle's Elixir's, with a row a player."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import groupby, islice
from typing import NamedTuple, TypeVar, cast

from bot.files.problem import Problem
from bot.files.rows import GOLD_COLUMNS, Row, TableError, read_number
from bot.files.tables import CsvTable
from models.draft.draft import Draft
from models.errors import because
from models.league.champions import Champions
from models.league.ranks import TIERS
from models.league.sides import SLOTS
from models.records.table_rows import DraftRecord

_ELIXIR_COLUMNS = {"gameid", "side", "position", "champion"}
_ELIXIR_SLOTS = [
    (side, position) for side in ("blue", "red") for position in ("top", "jng", "mid", "bot", "sup")
]
_MOST_ROWS_A_GAME = 100  # it publishes twelve
_LARGEST = 65_535  # of champion ids, seconds and gold alike
_LONGEST_LEAGUE = 40

T = TypeVar("T")
_IdOf = Callable[[str], int | None]


class TableDraft(NamedTuple):
    match_id: str | None
    draft: Draft


class _OurGame:
    result_column, length_column = "blue_win", "duration_s"

    def __init__(self, rows: list[Row]) -> None:
        self.row = rows[0]
        self.row.require_aligned()

    def champions(self) -> Sequence[str]:
        return self.row.cells(SLOTS)

    def champion_error(self, slot: int, code: str) -> TableError:
        return self.row.error(SLOTS[slot], code)

    def gold(self) -> Sequence[int]:
        if not any(self.row.cells(GOLD_COLUMNS)):
            return ()
        return [_amount(self.row, column) for column in GOLD_COLUMNS]


class _ElixirGame:
    result_column, length_column = "result", "gamelength"

    def __init__(self, rows: list[Row]) -> None:
        for row in rows:
            row.require_aligned()
        by_slot = {(row.text("side").lower(), row.text("position").lower()): row for row in rows}
        if not all(slot in by_slot for slot in _ELIXIR_SLOTS):
            raise rows[0].error("gameid", "players_apart")
        self._players = [by_slot[slot] for slot in _ELIXIR_SLOTS]
        self.row = self._players[0]  # blue's, so its result is blue's

    def champions(self) -> Sequence[str]:
        return [row.text("champion") for row in self._players]

    def champion_error(self, slot: int, code: str) -> TableError:
        return self._players[slot].error("champion", code)

    def gold(self) -> Sequence[int]:
        return [_amount(row, "goldat15") for row in self._players]


_Game = _OurGame | _ElixirGame


def is_draft_table(table: CsvTable) -> bool:
    return _is_elixir(table) or any(slot in table.columns for slot in SLOTS)


def draft_records(table: CsvTable, champions: Champions) -> Iterator[DraftRecord | Problem]:
    """Read finished games, to learn from."""
    table.require(*(("result",) if _is_elixir(table) else ("match_id", "blue_win")))
    return _read(table, champions, _record)


def table_drafts(table: CsvTable, champions: Champions) -> Iterator[TableDraft | Problem]:
    """Read drafts to evaluate, in order. They need no id and no result."""
    return _read(table, champions, _draft)


def _is_elixir(table: CsvTable) -> bool:
    return _ELIXIR_COLUMNS.issubset(table.columns)


def _read(
    table: CsvTable, champions: Champions, parse: Callable[[_Game, _IdOf], T]
) -> Iterator[T | Problem]:
    id_of = lru_cache(4096)(partial(_champion_id, champions))
    kind: type[_Game]
    if _is_elixir(table):
        runs = groupby(table, lambda row: row.label)
        kind, games = _ElixirGame, (list(islice(rows, _MOST_ROWS_A_GAME)) for _, rows in runs)
    else:
        if missing := [slot for slot in SLOTS if slot not in table.columns and table.ignored]:
            table.remark(because("slots_missing", file=table.name, slots=", ".join(missing)))
        kind, games = _OurGame, ([row] for row in table)
    for rows in games:
        try:
            yield parse(kind(rows), id_of)
        except TableError as error:
            yield Problem(rows[0].label, error.reason)


def _champion_id(champions: Champions, cell: str) -> int | None:
    """Find a champion's id: zero for an empty cell, and None for one that is no champion."""
    if champion := champions.named(cell):
        return champion.id
    try:
        number = read_number(cell, True) or 0
    except ValueError:
        return None
    return int(number) if 0 <= number <= _LARGEST and number == int(number) else None


def _champions(game: _Game, id_of: _IdOf) -> tuple[int, ...]:
    ids = tuple(map(id_of, game.champions()))
    if None in ids:
        raise game.champion_error(ids.index(None), "cell_not_a_champion")
    if len(set(ids)) < len(ids):
        for slot, champion in enumerate(ids):
            if champion and champion in ids[:slot]:
                raise game.champion_error(slot, "cell_picked_twice")
    return cast(tuple[int, ...], ids)


def _draft(game: _Game, id_of: _IdOf) -> TableDraft:
    slots = tuple([champion or None for champion in _champions(game, id_of)])
    patch = game.row.patch()
    draft = Draft(slots, patch=patch if patch.season else None, tier=_tier(game.row) or None)
    return TableDraft(game.row.match_id(), draft)


def _record(game: _Game, id_of: _IdOf) -> DraftRecord:
    row = game.row
    blue_won = row.result(game.result_column)
    if not any(champions := _champions(game, id_of)):
        raise game.champion_error(0, "row_without_champions")
    gold = game.gold()
    return DraftRecord(
        row.stored_id(),
        row.patch(),
        champions,
        blue_won,
        tier=_tier(row),
        league=row.text("league")[:_LONGEST_LEAGUE],
        duration_s=_amount(row, game.length_column),
        gold15=tuple(gold) if any(gold) else (),
    )


def _tier(row: Row) -> str:
    """Read the tier, less its division. Anything else, such as Unranked, is unknown."""
    tier = row.text("tier").upper().partition(" ")[0]
    return tier if tier in TIERS else ""


def _amount(row: Row, column: str) -> int:
    number = row.number(column) or 0
    if not 0 <= number <= _LARGEST:
        raise row.error(column, "cell_out_of_range", largest=_LARGEST)
    return round(number)
