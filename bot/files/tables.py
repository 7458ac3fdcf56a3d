"""CSV tables, as programs write them and as spreadsheets save them."""

import csv
import io
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from itertools import filterfalse, islice
from typing import Any, NamedTuple

from bot.files import limits
from bot.files.limits import MOST_BLANK_ROWS, MOST_LINE_CHARACTERS, MOST_SAMPLED_BYTES, LimitError
from bot.files.patch_column import PatchColumn
from bot.files.problem import Remark
from bot.files.rows import ARAM_COLUMNS, LARGE_COLUMNS, Layout, Row, TableError
from bot.files.sources import READ_ERRORS, InputFile
from bot.runtime.stopping import Check
from models.errors import because
from models.league.champions import plain
from models.league.sides import SLOTS
from models.records.table_rows import LEADS

_DELIMITERS = ",;\t|"
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252")  # as Excel, Notepad and PowerShell save
_BLOCK = 2**17  # chardet looks at no more than 200,000 bytes
_LINES_BEFORE_HEADER = 20
_USUAL_WIDTH = 32  # a wider blank row counts as several
_GAME_COLUMNS = ("match_id", "patch", "minute", "blue_win", "tier", "league")
_ELIXIR_COLUMNS = ("gameid", "side", "position", "champion", "result")
_KNOWN = {
    plain(column): column
    for column in (*_GAME_COLUMNS, *_ELIXIR_COLUMNS, *LEADS, *SLOTS, *ARAM_COLUMNS, *LARGE_COLUMNS)
}
BREAKS = (*READ_ERRORS, LimitError, TableError)  # what may end a table part-way


class ForeignTableError(TableError):
    """The file is no kind of table that we read."""


class _Header(NamedTuple):
    line: int
    delimiter: str
    cells: list[str]

    @property
    def known(self) -> list[tuple[str, int]]:
        named = (_KNOWN.get(plain(cell)) for cell in self.cells)
        return [(column, index) for index, column in enumerate(named) if column]


class CsvTable:
    """Columns are found whatever their case and punctuation: Match ID is match_id."""

    def __init__(self, source: InputFile, remark: Remark, check: Check = lambda: None) -> None:
        self.name = source.name
        self.remark = remark
        self._source, self._check = source, check
        self._encoding = _encoding_of(source)
        self._header = self._find_header()
        self.columns: dict[str, int] = {}
        for column, index in self._header.known:
            if self.columns.setdefault(column, index) != index:
                raise TableError("column_twice", file=self.name, column=column)
        self.ignored = [c for c in self._header.cells if c.strip() and plain(c) not in _KNOWN]
        patches = PatchColumn(self.name, self._patches_and_ids, remark, "gameid" in self.columns)
        self._layout = Layout(self.name, self.columns, patches)

    def __iter__(self) -> Iterator[Row]:
        header = self._header.cells
        fewest = max(index for index, cell in enumerate(header, 1) if cell.strip())
        usual = 0
        for line, cells in self._records():
            count = len(cells)
            usual = usual or count  # some programs end every row with a delimiter
            fault = None
            if count != len(header) and (
                count < fewest or (count > fewest and (count != usual or any(cells[fewest:])))
            ):
                fault = because("uneven_row", file=self.name, line=line, n=count, due=len(header))
                cells += [""] * (fewest - count)
            cells.append("")
            yield Row(self._layout, line, cells, fault)

    def require(self, *columns: str) -> None:
        if missing := [column for column in columns if column not in self.columns]:
            raise TableError("columns_missing", file=self.name, columns=missing)

    def _records(self) -> Iterator[tuple[int, list[str]]]:
        """Yield each row's first line and cells, without blank rows and repeats of the header."""
        start, delimiter, header = self._header
        with closing(self._lines()) as lines:
            reader = _reader(islice(lines, start, None), delimiter)
            line, blanks = start + 1, 0
            try:
                for cells in reader:
                    self._check()  # some tables give no record until their last row
                    first, line = line, start + reader.line_num + 1
                    if line - first > 1 and any(_holds_a_row(c, self._header) for c in cells):
                        raise TableError("unclosed_quote", file=self.name, line=first)
                    if any(map(str.strip, cells)) and cells != header:
                        yield first, cells
                    elif (blanks := blanks + 1 + len(cells) // _USUAL_WIDTH) > MOST_BLANK_ROWS:
                        raise LimitError("too_many_blank_rows")
            except csv.Error:
                raise TableError("unclosed_quote", file=self.name, line=line) from None

    def _lines(self) -> Generator[str, None, None]:
        with io.TextIOWrapper(self._source.stream(), self._encoding, "replace", newline="") as text:
            lines = iter(partial(text.readline, MOST_LINE_CHARACTERS + 1), "")
            for line in islice(lines, limits.MOST_TABLE_LINES):
                if len(line) > MOST_LINE_CHARACTERS:
                    raise LimitError("line_too_long", limit=MOST_LINE_CHARACTERS)
                yield line
            if next(lines, ""):
                raise LimitError("too_many_lines", limit=limits.MOST_TABLE_LINES)

    def _find_header(self) -> _Header:
        """Find the line that names the most columns, so that a title above it is passed over."""
        with closing(self._lines()) as lines:
            opening = list(islice(lines, _LINES_BEFORE_HEADER))
        if any("\0" in line for line in opening):
            raise ForeignTableError("table_not_text", file=self.name)
        headers = (
            _Header(number, delimiter, next(_reader([line], delimiter)))
            for number, line in enumerate(opening, 1)
            for delimiter in [max(_DELIMITERS, key=line.count)]
        )
        header = max(headers, key=lambda header: len(header.known), default=None)
        if not header or not header.known:
            raise ForeignTableError("no_header", file=self.name)
        return header

    def _patches_and_ids(self) -> Iterator[tuple[str, str]]:
        with suppress(*BREAKS):  # the main reading reports it, in its place
            for row in self:
                yield row.text("patch"), row.text("match_id").upper()


def _encoding_of(source: InputFile) -> str:
    """Ask chardet about the first block that is not ASCII, which may lie far into the file."""
    import chardet  # slow to import, and most commands read no text

    block = b""
    with suppress(*BREAKS), source.stream() as stream:  # the main reading reports a break
        blocks = islice(iter(partial(stream.read, _BLOCK), b""), MOST_SAMPLED_BYTES // _BLOCK)
        block = next(filterfalse(bytes.isascii, blocks), b"")
    return chardet.detect(block, include_encodings=_ENCODINGS)["encoding"] or "utf-8"


def _reader(lines: Iterable[str], delimiter: str) -> Any:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _holds_a_row(cell: str, header: _Header) -> bool:
    """Tell swallowed rows from a note of several lines, by their many delimiters."""
    broken = "\n" in cell or "\r" in cell
    return broken and cell.count(header.delimiter) >= len(header.cells) - 1
