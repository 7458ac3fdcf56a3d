"""Drafts from tables: ours, with a row a game, and Oracle's Elixir's, with a row a player."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple, TypeVar

from bot.files.problem import Problem
from bot.files.tables import Row, Table, TableError
from models.champions.catalogue import Champions
from models.draft.draft import SLOTS, TIERS, Draft
from models.records.draft import DraftRecord

_ELIXIR_COLUMNS = {"gameid", "side", "position", "champion"}
_ELIXIR_SLOTS = [
    (side, position) for side in ("blue", "red") for position in ("top", "jng", "mid", "bot", "sup")
]
_GOLD_COLUMNS = [f"{slot}_gold15" for slot in SLOTS]
_LARGEST = 65_535  # of champion ids, seconds and gold alike

T = TypeVar("T")


class TableDraft(NamedTuple):
    match_id: str | None
    draft: Draft


class _Cells(NamedTuple):
    """Where one game's facts stand, whichever way its table is laid out."""

    row: Row  # holds what is true of the whole game
    id_column: str
    result_column: str  # true if blue won
    length_column: str
    champions: list[tuple[Row, str]]
    gold: list[tuple[Row, str]]


def is_draft_table(table: Table) -> bool:
    return _is_elixir(table) or any(slot in table.columns for slot in SLOTS)


def draft_records(table: Table, champions: Champions) -> Iterator[DraftRecord | Problem]:
    """Finished games, to learn from."""
    return _read(table, partial(_record, _ChampionIds(champions)))


def table_drafts(table: Table, champions: Champions) -> Iterator[TableDraft | Problem]:
    """Drafts to evaluate, in order. They need no id and no result."""
    return _read(table, partial(_draft, _ChampionIds(champions)))


def _is_elixir(table: Table) -> bool:
    return _ELIXIR_COLUMNS.issubset(table.columns)


def _read(table: Table, parse: Callable[[_Cells], T]) -> Iterator[T | Problem]:
    if _is_elixir(table):
        for match_id, rows in groupby(table, lambda row: row.text("gameid")):
            try:
                yield parse(_elixir_cells(list(rows)))
            except TableError as error:
                yield Problem(match_id or None, str(error))
    else:
        for row in table:
            try:
                yield parse(_our_cells(row))
            except TableError as error:
                yield Problem(row.text("match_id") or None, str(error))


def _our_cells(row: Row) -> _Cells:
    champions, gold = [(row, slot) for slot in SLOTS], [(row, name) for name in _GOLD_COLUMNS]
    return _Cells(row, "match_id", "blue_win", "duration_s", champions, gold)


def _elixir_cells(rows: list[Row]) -> _Cells:
    by_slot = {(row.text("side").lower(), row.text("position").lower()): row for row in rows}
    if not all(slot in by_slot for slot in _ELIXIR_SLOTS):
        raise rows[0].error("gameid", "does not have its ten players' rows together")
    players = [by_slot[slot] for slot in _ELIXIR_SLOTS]
    champions, gold = ([(row, column) for row in players] for column in ("champion", "goldat15"))
    return _Cells(players[0], "gameid", "result", "gamelength", champions, gold)


class _ChampionIds:
    """Reads each distinct spelling once."""

    def __init__(self, champions: Champions) -> None:
        self._champions = champions
        self._by_text = {"": 0}

    def of(self, cells: _Cells) -> tuple[int, ...]:
        ids: list[int] = []
        for row, column in cells.champions:
            if (text := row.text(column)) not in self._by_text:
                self._by_text[text] = self._read(row, column)
            if (champion := self._by_text[text]) and champion in ids:
                raise row.error(column, "is picked twice")
            ids.append(champion)
        return tuple(ids)

    def _read(self, row: Row, column: str) -> int:
        if champion := self._champions.named(row.text(column)):
            return champion.id
        if not row.text(column)[0].isdecimal():
            raise row.error(column, "is not a champion's name or number")
        return _amount(row, column)


def _draft(ids: _ChampionIds, cells: _Cells) -> TableDraft:
    slots = tuple(champion or None for champion in ids.of(cells))
    patch = cells.row.patch()
    draft = Draft(slots, patch=patch if patch.ordinal else None, tier=_tier(cells.row) or None)
    return TableDraft(cells.row.text(cells.id_column) or None, draft)


def _record(ids: _ChampionIds, cells: _Cells) -> DraftRecord:
    row = cells.row
    if not (match_id := row.text(cells.id_column)):
        raise row.error(cells.id_column, "must name the game")
    if (blue_won := row.flag(cells.result_column)) is None:
        raise row.error(cells.result_column, "must say who won, as 1 or 0")
    if not any(champions := ids.of(cells)):
        raise row.error(cells.id_column, "has no champions")
    gold = tuple(_amount(*cell) for cell in cells.gold)
    return DraftRecord(
        match_id,
        row.patch(),
        champions,
        blue_won,
        tier=_tier(row),
        league=row.text("league"),
        duration_s=_amount(row, cells.length_column),
        gold15=gold if any(gold) else (),
    )


def _tier(row: Row) -> str:
    """A division is dropped, and anything else, such as Unranked, is unknown."""
    tier = row.text("tier").upper().partition(" ")[0]
    return tier if tier in TIERS else ""


def _amount(row: Row, column: str) -> int:
    number = row.number(column) or 0
    if not 0 <= number <= _LARGEST:
        raise row.error(column, f"is not between 0 and {_LARGEST:,}")
    return round(number)
