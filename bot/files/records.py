"""Every record in some paths, in order, with each match joined to its timeline."""

import codecs
import csv
import io
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from bot.files.documents import documents_in
from bot.files.draft_table import draft_records, is_draft_table
from bot.files.problem import Problem
from bot.files.sources import READ_ERRORS, Source, files_at, sources_in
from bot.files.state_table import is_state_table, state_records
from bot.files.tables import Table, TableError
from models.champions.catalogue import shipped_champions
from models.errors import ExplainedError
from models.records.game import Game
from models.records.record import Record

T = TypeVar("T")

# How far apart a match and its timeline may stand and still be joined here. It bounds memory.
_MOST_WAITING = 10_000


def records_at(paths: Iterable[Path]) -> Iterator[Record | Problem]:
    return _paired(_unpaired(paths))


def from_tables(path: Path, answer: Callable[[Table], Iterable[T]]) -> Iterator[T | Problem]:
    """What `answer` makes of each table at a path."""
    for file in files_at(path):
        try:
            for source in sources_in(file):
                with source.stream() as stream:
                    yield from answer(Table(source.name, stream))
        except FILE_ERRORS as error:
            yield unreadable(file, error)


def unreadable(name: object, error: Exception) -> Problem:
    if isinstance(error, TableError):
        return Problem(None, str(error))
    if isinstance(error, UnicodeError):
        return Problem(None, f"{name}: This is not UTF-8 text. Save it again as UTF-8.")
    return Problem(None, f"{name}: {getattr(error, 'strerror', None) or error}")


FILE_ERRORS = (*READ_ERRORS, csv.Error, UnicodeError, ExplainedError)


def _unpaired(paths: Iterable[Path]) -> Iterator[Record | Problem]:
    read: set[Path] = set()
    for path in paths:
        files = files_at(path)
        if not files:
            yield Problem(None, f"{path}: This folder holds no JSON, CSV, tar or zip files.")
        for file in files:
            if (identity := file.resolve()) not in read:
                read.add(identity)
                yield from _records_in_file(file)


def _records_in_file(file: Path) -> Iterator[Record | Problem]:
    empty = True
    try:
        for source in sources_in(file):
            for item in _records_in(source):
                empty = False
                yield item
        if empty:
            yield Problem(None, f"{file}: There are no games in it.")
    except FILE_ERRORS as error:
        yield unreadable(file, error)


def _records_in(source: Source) -> Iterator[Record | Problem]:
    try:
        with source.stream() as stream:
            if _is_json(source, stream):
                yield from documents_in(source.name, stream)
            else:
                yield from _table_records(Table(source.name, stream))
    except FILE_ERRORS as error:
        yield unreadable(source.name, error)


def _is_json(source: Source, stream: io.BufferedReader) -> bool:
    start = stream.peek().removeprefix(codecs.BOM_UTF8).lstrip()
    return start.startswith(b"{") or ".json" in Path(source.name).name.lower()


def _table_records(table: Table) -> Iterator[Record | Problem]:
    if is_state_table(table):
        return state_records(table)
    if is_draft_table(table):
        return draft_records(table, shipped_champions())
    raise TableError(f"{table.name} is neither a state table nor a draft table.")


def _paired(items: Iterable[Record | Problem]) -> Iterator[Record | Problem]:
    waiting: OrderedDict[object, Record | Problem] = OrderedDict()
    for position, item in enumerate(items):
        key = item.match_id if isinstance(item, Game | Problem) and item.match_id else position
        earlier = waiting.get(key)
        if isinstance(earlier, Game) and isinstance(item, Game):
            waiting[key] = earlier.completed_by(item)
        elif earlier is None or isinstance(item, Problem) != isinstance(earlier, Problem):
            # Half a game that cannot be read spoils the other half.
            waiting[key] = earlier if isinstance(earlier, Problem) else item
        else:
            waiting[position] = item
        while waiting and (len(waiting) > _MOST_WAITING or _is_whole(next(iter(waiting.values())))):
            yield waiting.popitem(last=False)[1]
    yield from waiting.values()


def _is_whole(item: Record | Problem) -> bool:
    if isinstance(item, Game):
        return item.queue is not None and item.timeline is not None
    return not isinstance(item, Problem) or item.match_id is None
