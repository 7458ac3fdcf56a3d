"""Tables of figures, aligned for a fixed-width font."""

import textwrap
from dataclasses import dataclass
from itertools import product, zip_longest


@dataclass(frozen=True)
class Table:
    """The first cell of a row names it; None is blank."""

    title: str
    columns: list[str]
    rows: list[list[str | float | None]]
    formats: list[str]  # a format spec for each column
    note: str = ""


def table_lines(table: Table, width: int = 80) -> list[str]:
    """Align a table for a fixed-width font.

    To fit the width, headings wrap. If that is not enough, each row's name gets its own line.
    """
    rows = [
        [
            "" if cell is None else cell if isinstance(cell, str) else format(cell, spec)
            for cell, spec in zip(row, table.formats, strict=True)
        ]
        for row in table.rows
    ]
    headings = _wrapped_headings(table.columns, rows)
    for cells, gap in product(([table.columns, *rows], headings + rows), ("  ", " ")):
        lines = _aligned(cells, gap)
        if max(map(len, lines)) <= width:
            return lines
    names = [*[""] * len(headings), *(name for name, *_ in rows)]
    names[0] = table.columns[0]
    figures = _aligned([["", *row[1:]] for row in headings + rows], " ")
    return [line for pair in zip(names, figures, strict=True) for line in pair if line]


def _wrapped_headings(columns: list[str], rows: list[list[str]]) -> list[list[str]]:
    """Wrap each heading to the width of its longest word, or of the cells under it."""
    upwards = [
        textwrap.wrap(heading, max(1, *map(len, [*heading.split(), *cells])))[::-1] or [""]
        for heading, *cells in zip(columns, *rows, strict=True)
    ]
    return [list(line) for line in zip_longest(*upwards, fillvalue="")][::-1]


def _aligned(cells: list[list[str]], gap: str) -> list[str]:
    first, *others = (max(map(len, column)) for column in zip(*cells, strict=True))
    return [
        gap.join([name.ljust(first), *map(str.rjust, figures, others)]).rstrip()
        for name, *figures in cells
    ]
