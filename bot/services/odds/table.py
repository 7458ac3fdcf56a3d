"""The win chance of every row of a state table."""

from collections.abc import Iterator

import msgspec
import numpy as np

from bot.files.problem import Problem, answered
from bot.files.rows import Row, TableError
from bot.files.state_table import read_state, require_leads
from bot.files.tables import CsvTable
from models.learning.weights import Weights, chance_of
from models.records.table_rows import State
from models.winchance.estimator import fill_and_weigh
from models.winchance.leads import WEIGHED
from models.winchance.state import COLUMN, UNSEEN

_BATCH = 50_000
_TERMS = ("bias", *WEIGHED)
_TERM_COLUMNS = [0, *(1 + COLUMN[name] for name in WEIGHED)]


class RowOdds(msgspec.Struct, gc=False):
    match_id: str | None
    minute: float
    blue: float
    z: float
    terms: dict[str, float]


class _Asked(msgspec.Struct, gc=False):
    match_id: str | None
    patch: int
    state: State


def table_odds(table: CsvTable, weights: Weights) -> Iterator[RowOdds | Problem]:
    require_leads(table)
    return answered(map(_read, table), lambda asked: _answers(asked, weights), _BATCH)


def _read(row: Row) -> _Asked | Problem:
    try:
        state = read_state(row)
        return _Asked(row.match_id(), row.patch().ordinal, state)
    except TableError as error:
        return Problem(row.label, error.reason)


def _answers(asked: list[_Asked], weights: Weights) -> Iterator[RowOdds]:
    leads = np.array([row.state.leads for row in asked], float)
    states = np.pad(leads, ((0, 0), (0, len(UNSEEN))), constant_values=np.nan)
    minutes = np.array([row.state.minute for row in asked])
    _, terms = fill_and_weigh(weights, states, minutes, np.array([row.patch for row in asked]))
    z = terms.sum(axis=1)
    columns = chance_of(z).tolist(), z.tolist(), terms[:, _TERM_COLUMNS].round(8).tolist()
    for row, blue, log_odds, parts in zip(asked, *columns, strict=True):
        named = dict(zip(_TERMS, parts, strict=True))
        yield RowOdds(row.match_id, row.state.minute, blue, log_odds, named)
