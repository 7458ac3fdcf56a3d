"""A table's row, and the values in its cells."""

import re
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

from bot.files.numbers import UNKNOWN, read_number
from bot.files.patch_column import PatchColumn
from models.errors import ExplainedError
from models.league.patch import Patch, UnreadablePatchError
from models.league.sides import SLOTS

LONGEST_MATCH_ID = 100
GOLD_COLUMNS = tuple(f"{slot}_gold15" for slot in SLOTS)
# In these, 1.234 and 1,234 may be thousands. In the others they can only be fractions.
LARGE_COLUMNS = {"gold", "xp", "damage", "duration_s", "gamelength", "goldat15", *GOLD_COLUMNS}

_FLAGS = {
    **dict.fromkeys(("true", "yes", "t", "y"), True),
    **dict.fromkeys(("false", "no", "f", "n"), False),
    **dict.fromkeys(UNKNOWN),
    **{f"{n}{zeros}": bool(n) for n in (0, 1) for zeros in ("", ".0", ",0", ".00", ",00")},
}
_RIOT_ID = re.compile(r"[A-Za-z]{2,4}[12]?_[0-9]+")
_ROUNDED_ID = re.compile(r"\d(?:[.,]\d+)?E\+\d+", re.IGNORECASE)


class TableError(ExplainedError):
    """A table, or one cell of it, cannot be read."""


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

    def __init__(self, layout: Layout, line: int, cells: list[str], fault: str = "") -> None:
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
            raise TableError(f"{self._layout.name}, line {self._line}: {self._fault}")

    def text(self, column: str) -> str:
        """Empty where the cell is empty or the table has no such column."""
        return self._cells[self._layout.columns.get(column, -1)].strip()

    def cells(self, columns: tuple[str, ...]) -> Sequence[str]:
        """Of two columns or more, unstripped."""
        return self._layout.picker(columns)[0](self._cells)

    def number(self, column: str) -> float | None:
        try:
            return read_number(self.text(column), column in LARGE_COLUMNS)
        except ValueError as complaint:
            raise self.error(column, str(complaint)) from None

    def numbers(self, columns: tuple[str, ...]) -> tuple[float | None, ...]:
        pick, large = self._layout.picker(columns)
        try:
            return tuple(map(read_number, pick(self._cells), large))
        except ValueError:
            return tuple(map(self.number, columns))  # slower, but names the cell

    def flag(self, column: str) -> bool | None:
        if (text := self.text(column).lower()) not in _FLAGS:
            raise self.error(column, "is not 1 or 0")
        return _FLAGS[text]

    def match_id(self) -> str | None:
        column = self._layout.id_column
        text = self.text(column)
        if len(text) > LONGEST_MATCH_ID or not text.isprintable():
            raise self.error(column, f"is not an id of up to {LONGEST_MATCH_ID} visible characters")
        return text or None

    def stored_id(self) -> str:
        """The id under which the game is learned from. Riot's are in capitals."""
        if not (text := self.match_id()):
            raise self.error(self._layout.id_column, "must name the game")
        if _RIOT_ID.fullmatch(text):
            return text.upper()
        if _ROUNDED_ID.fullmatch(text):
            raise self.error(
                self._layout.id_column, "was rounded by a spreadsheet. Keep it as text"
            )
        return text

    def patch(self) -> Patch:
        try:
            return self._layout.patches.read(self.text("patch"), self.text("match_id").upper())
        except UnreadablePatchError:
            raise self.error(
                "patch",
                "is not a patch such as 16.4. In a spreadsheet, format the column as text",
            ) from None

    def error(self, column: str, complaint: str) -> TableError:
        cell = f"“{text[:40]}”" if (text := self.text(column)) else "the empty cell"
        return TableError(f"{self._layout.name}, line {self._line}, {column}: {cell} {complaint}.")
