"""CSV tables, as programs write them and as spreadsheets save them."""

import csv
import io
import math
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import IO

from models.errors import ExplainedError
from models.records.patch import UNKNOWN_PATCH, Patch, parse_patch

_DELIMITERS = ",;\t"
_LINES_BEFORE_HEADER = 20
# A header is the first line that has one of these.
_KEY_COLUMNS = {"match_id", "gameid", "minute", "blue_top", "red_top", "blue_win", "kills"}
_FLAGS = {
    **dict.fromkeys(("1", "1.0", "1,0", "true", "yes"), True),
    **dict.fromkeys(("0", "0.0", "0,0", "false", "no"), False),
}


class TableError(ExplainedError):
    """A table, or one cell of it, cannot be read."""


class Row:
    def __init__(self, table: "Table", line: int, cells: list[str]) -> None:
        self._table = table
        self._line = line
        self._cells = cells

    def text(self, column: str) -> str:
        """Empty where the cell is empty or the table has no such column."""
        index = self._table.columns.get(column)
        return "" if index is None or index >= len(self._cells) else self._cells[index].strip()

    def number(self, column: str) -> float | None:
        if not (text := self.text(column)):
            return None
        if self._table.decimal_comma:
            text = text.replace(",", ".")
        try:
            number = float(text.replace("−", "-"))
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise self.error(column, "is not a number")
        return number

    def flag(self, column: str) -> bool | None:
        text = self.text(column).lower()
        if text and text not in _FLAGS:
            raise self.error(column, "is not 1 or 0")
        return _FLAGS.get(text)

    def patch(self) -> Patch:
        try:
            return parse_patch(text) if (text := self.text("patch")) else UNKNOWN_PATCH
        except ExplainedError:
            raise self.error("patch", "is not a patch such as 16.4") from None

    def error(self, column: str, complaint: str) -> TableError:
        cell = f"“{text[:40]}”" if (text := self.text(column)) else "the empty cell"
        return TableError(f"{self._table.name}, line {self._line}, {column}: {cell} {complaint}.")


class Table:
    """Reads its stream once. Column names are in lower case, with _ for a space."""

    def __init__(self, name: str, stream: IO[bytes]) -> None:
        self.name = name
        lines = io.TextIOWrapper(stream, encoding="utf-8-sig", newline="")
        self._header_line, delimiter, header = self._find_header(lines)
        self.columns = {column: index for index, column in reversed(list(enumerate(header)))}
        self.decimal_comma = delimiter != ","
        self._reader = csv.reader(lines, delimiter=delimiter)

    def __iter__(self) -> Iterator[Row]:
        for cells in self._reader:
            if any(map(str.strip, cells)):
                yield Row(self, self._header_line + self._reader.line_num, cells)

    def require(self, *columns: str) -> None:
        if missing := [column for column in columns if column not in self.columns]:
            raise TableError(f"{self.name} has no {' or '.join(missing)} column.")

    def _find_header(self, lines: Iterator[str]) -> tuple[int, str, list[str]]:
        for number, line in enumerate(islice(lines, _LINES_BEFORE_HEADER), 1):
            delimiter = max(_DELIMITERS, key=line.count)
            cells = chain.from_iterable(csv.reader([line], delimiter=delimiter))
            header = [re.sub(r"[\s-]+", "_", cell.strip().lower()) for cell in cells]
            if _KEY_COLUMNS.intersection(header):
                return number, delimiter, header
        raise TableError(f"{self.name} has no header row with a column such as match_id.")
