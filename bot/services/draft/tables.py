"""Evaluates every row of a draft table, a batch at a time. Blocking."""

from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec
from msgspec.structs import replace

from bot.files.draft_table import TableDraft, is_draft_table, table_drafts
from bot.files.problem import Problem, Remark, answered
from bot.files.records import from_tables
from bot.files.rows import TableError
from bot.files.tables import CsvTable
from models.draft.advice.advisor import Advisor
from models.draft.model.keys import LENGTHS
from models.league.champions import Champions
from models.league.patch import Patch
from models.league.sides import ROLES

_BATCH = 4096


class RowAnswer(msgspec.Struct, gc=False):
    match_id: str | None
    blue: float
    by_length: dict[str, float]
    gold15: dict[str, int]
    newer: list[str]


def evaluate_table(
    path: Path,
    advisor: Advisor,
    champions: Champions,
    patch: Patch | None,
    tier: str | None,
    remark: Remark,
    name_of: Callable[[int], str],
) -> Iterator[RowAnswer | Problem]:
    """Answers in the table's order. `patch` and `tier` serve for the rows that give none."""

    def answers(rows: list[TableDraft]) -> Iterator[RowAnswer]:
        drafts = [row.draft for row in rows]
        if patch or tier:
            drafts = [replace(d, patch=d.patch or patch, tier=d.tier or tier) for d in drafts]
        blues, by_length, gold15 = advisor.evaluate_many(drafts)
        columns = blues.tolist(), by_length.tolist(), gold15.round().astype(int).tolist()
        for row, blue, chances, gaps in zip(rows, *columns, strict=True):
            yield RowAnswer(
                row.match_id,
                blue,
                dict(zip(LENGTHS, chances, strict=True)),
                dict(zip(ROLES, gaps, strict=True)),
                list(map(name_of, advisor.newer(row.draft))),
            )

    rows = from_tables(path, lambda table: _rows(table, champions), remark)
    return answered(rows, answers, _BATCH)


def _rows(table: CsvTable, champions: Champions) -> Iterator[TableDraft | Problem]:
    if not is_draft_table(table):
        raise TableError("table_without_champions", name=table.name)
    return table_drafts(table, champions)
