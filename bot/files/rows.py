"""A table's row, and the values in its cells."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any

from bot.files.patch_column import PatchColumn
from models.errors import ExplainedError, Reason
from models.league.patch import UNKNOWN_PATCH, Patch, UnreadablePatchError
from models.league.sides import SLOTS

LONGEST_MATCH_ID = 100
GOLD_COLUMNS = tuple(f"{slot}_gold15" for slot in SLOTS)
ARAM_COLUMNS = (
    *("time_s", "blue_gold", "red_gold", "blue_deaths", "red_deaths"),
    *("blue_first_tower_min", "red_first_tower_min", "last_frame"),
)
# In these, 1.234 and 1,234 may be thousands. In the others they can only be fractions.
LARGE_COLUMNS = {"gold", "xp", "damage", "duration_s", "gamelength", "goldat15", *GOLD_COLUMNS}
LARGE_COLUMNS |= {"blue_gold", "red_gold"}

_UNKNOWN = {"", "na", "n/a", "#n/a", "nan", "null", "none"}
_FLAGS = {
    **dict.fromkeys(("true", "yes", "t", "y"), True),
    **dict.fromkeys(("false", "no", "f", "n"), False),
    **dict.fromkeys(_UNKNOWN),
    **{f"{n}{zeros}": bool(n) for n in (0, 1) for zeros in ("", ".0", ",0", ".00", ",00")},
}
_RIOT_ID = re.compile(r"[A-Za-z]{2,4}[12]?_[0-9]+")
_ROUNDED_ID = re.compile(r"\d(?:[.,]\d+)?E\+\d+", re.IGNORECASE)
_EITHER_WAY = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_GROUPED = re.compile(r"([+-]?[1-9]\d{0,2}([,.'’\s])\d{3}(?:\2\d{3})*)(?!\2)([.,]\d+)?")


class TableError(ExplainedError):
    """A table, or one cell of it, cannot be read."""


class _AmbiguousNumberError(ValueError):
    """A mark may part thousands or decimals. Its text is the number as thousands."""


class Layout:
    """What the rows of a table share."""

    def __init__(self, name: str, columns: dict[str, int], patches: PatchColumn) -> None:
        self.name = name
        self.columns = columns
        self.patches = patches
        self.id_column = "gameid" if "gameid" in columns else "match_id"
        self.picker = lru_cache(self._picker)

    def _picker(self, columns: tuple[str, ...]) -> tuple["itemgetter[tuple[int, ...]]", list[bool]]:
        indexes = (self.columns.get(column, -1) for column in columns)
        return itemgetter(*indexes), [column in LARGE_COLUMNS for column in columns]


class Row:
    __slots__ = ("_cells", "_fault", "_layout", "_line")

    def __init__(self, layout: Layout, line: int, cells: list[str], fault: Reason | None) -> None:
        """The last cell is an empty one, which stands for every column that the table lacks."""
        self._layout = layout
        self._line = line
        self._cells = cells
        self._fault = fault

    @property
    def label(self) -> str | None:
        """The match id for an error line, even if the row is unsound."""
        return self.text(self._layout.id_column)[:LONGEST_MATCH_ID] or None

    def require_aligned(self) -> None:
        if self._fault:
            raise TableError.of(self._fault)

    def text(self, column: str) -> str:
        """Give a cell, which is empty if the table has no such column."""
        return self._cells[self._layout.columns.get(column, -1)].strip()

    def cells(self, columns: tuple[str, ...]) -> Sequence[str]:
        """Give the cells of two columns or more, unstripped."""
        return self._layout.picker(columns)[0](self._cells)

    def number(self, column: str) -> float | None:
        try:
            return read_number(self.text(column), column in LARGE_COLUMNS)
        except _AmbiguousNumberError as error:
            raise self.error(column, "ambiguous_number", whole=str(error)) from None
        except ValueError:
            raise self.error(column, "not_a_number") from None

    def numbers(self, columns: tuple[str, ...]) -> tuple[float | None, ...]:
        pick, large = self._layout.picker(columns)
        try:
            return tuple(map(read_number, pick(self._cells), large))
        except ValueError:
            return tuple(map(self.number, columns))  # slower, but names the cell

    def flag(self, column: str) -> bool | None:
        if (text := self.text(column).lower()) not in _FLAGS:
            raise self.error(column, "not_a_flag")
        return _FLAGS[text]

    def result(self, column: str) -> bool:
        if (won := self.flag(column)) is None:
            raise self.error(column, "result_missing")
        return won

    def match_id(self) -> str | None:
        column = self._layout.id_column
        text = self.text(column)
        if len(text) > LONGEST_MATCH_ID or not text.isprintable():
            raise self.error(column, "not_an_id", limit=LONGEST_MATCH_ID)
        return text or None

    def stored_id(self) -> str:
        """Give the id under which the game is learned from. Riot's are in capitals."""
        if not (text := self.match_id()):
            raise self.error(self._layout.id_column, "id_missing")
        if _RIOT_ID.fullmatch(text):
            return text.upper()
        if _ROUNDED_ID.fullmatch(text):
            raise self.error(self._layout.id_column, "id_rounded")
        return text

    def patch(self) -> Patch:
        if (text := self.text("patch")).lower() in _UNKNOWN:
            return UNKNOWN_PATCH
        try:
            return self._layout.patches.read(text, self.text("match_id").upper())
        except UnreadablePatchError:
            raise self.error("patch", "cell_not_a_patch") from None

    def error(self, column: str, code: str, **facts: Any) -> TableError:
        """Make an error that names one of this row's cells."""
        file, cell = self._layout.name, self.text(column)[:40]
        return TableError(code, file=file, line=self._line, column=column, cell=cell, **facts)


@lru_cache(maxsize=2**17)
def read_number(cell: str, reaches_thousands: bool) -> float | None:
    """Read a number however a country writes it. None is unknown; others raise ValueError."""
    text = cell.strip().replace("−", "-")
    if text.lower() in _UNKNOWN:
        return None
    if _EITHER_WAY.fullmatch(text):
        if reaches_thousands:
            raise _AmbiguousNumberError(re.sub("[.,]", "", text))
    elif grouped := _GROUPED.fullmatch(text):
        text = grouped[1].replace(grouped[2], "") + (grouped[3] or "")
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise ValueError(text)
    return number
