"""Every record in some paths, in order, with each match joined to its timeline."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

from bot.files.aram_table import aram_records, is_aram_table
from bot.files.client_pairs import with_client_timelines
from bot.files.deferred import TftDeferrer
from bot.files.documents import is_one_line_object, opens_as_json, read_documents, whole_document
from bot.files.draft_table import draft_records, is_draft_table
from bot.files.limits import LimitError, UnusableCounter
from bot.files.pairs import paired
from bot.files.problem import CutShort, Problem, Remark
from bot.files.recognition import Document, parse_document
from bot.files.rows import TableError
from bot.files.sources import READ_ERRORS, InputFile, files_at, sources_in
from bot.files.state_table import is_state_table, state_records
from bot.files.tables import CsvTable, ForeignTableError
from bot.runtime.stopping import Check
from models.errors import ExplainedError, because
from models.league.champions import Champions
from models.records.record import Record

T = TypeVar("T")

_FILE_ERRORS = (*READ_ERRORS, TableError)


def records_at(
    paths: Iterable[Path],
    champions: Champions | None = None,
    remark: Remark = lambda _why: None,
    found_in: Callable[[Path, Record], None] | None = None,
    check: Check = lambda: None,
) -> Iterator[Record | Problem]:
    """Read every record, and tables too if `champions` is given, to know the names in them.

    `found_in` is told of each record and its file, before halves are joined.
    """
    otherwise = partial(_as_table, champions, remark, check) if champions else _not_json
    read = partial(_records_in, parse_document, otherwise)
    return paired(with_client_timelines(_read_all(paths, read, check, found_in)))


def tft_records_at(paths: Iterable[Path], *, check: Check) -> Iterator[Record | Problem | Document]:
    """Do as `records_at`, but leave most TFT matches as documents, for `parsed`."""
    read = partial(_records_in, TftDeferrer().parse_or_defer, _not_json)
    return paired(with_client_timelines(_read_all(paths, read, check)))


def from_tables(
    path: Path, answer: Callable[[CsvTable], Iterable[T]], remark: Remark
) -> Iterator[T | Problem]:
    """Yield what `answer` makes of each table at a path."""

    def read(source: InputFile, named: bool) -> Iterable[T]:
        return answer(CsvTable(source, remark)) if named or source.is_table else ()

    return _read_all([path], read, lambda: None)


def _read_all(
    paths: Iterable[Path],
    read: Callable[[InputFile, bool], Iterable[T]],
    check: Check,
    found_in: Callable[[Path, Record], None] | None = None,
) -> Iterator[T | Problem]:
    """Read each file once, telling `read` whether it was named or only found inside a path."""
    seen: set[str] = set()
    for path in paths:
        files = files_at(path)
        fresh = [file for file in files if os.path.realpath(file) not in seen]
        seen.update(map(os.path.realpath, fresh))
        empty = bool(fresh or not files)
        for file in fresh:
            for item in _read_file(file, partial(_read_source, read, str(path))):
                check()
                empty = False
                if found_in and isinstance(item, Record) and not item.from_client:
                    found_in(file, item)
                yield item
        if empty:
            yield Problem(None, because("nothing_to_read", file=str(path)))


def _read_file(file: Path, read: Callable[[InputFile], Iterable[T]]) -> Iterator[T | Problem]:
    name, unusable = str(file), UnusableCounter()
    begun = False
    try:
        for source in sources_in(file):
            name = source.name
            unusable.count_source(source.size)
            for item in read(source):
                unusable.count_item(item)
                begun = True
                yield item
            name = str(file)
    except (LimitError, *_FILE_ERRORS) as error:
        yield _broken(name, error, begun)


def _read_source(
    read: Callable[[InputFile, bool], Iterable[T]], path: str, source: InputFile
) -> Iterator[T | Problem]:
    begun = False
    try:
        for item in read(source, source.name == path):
            begun = True
            yield item
    except _FILE_ERRORS as error:
        yield _broken(source.name, error, begun)


def _broken(name: str, error: Exception, begun: bool) -> Problem:
    stopped = begun or isinstance(error, LimitError)
    if isinstance(error, ExplainedError):
        is_named = isinstance(error, TableError)
        why = error.reason if is_named else because("in_file", file=name, cause=error.reason)
        why = because("rest_unread", cause=why) if stopped else why
    else:
        detail = str(getattr(error, "strerror", None) or error)
        why = because("file_unreadable", file=name, detail=detail)
        if stopped:
            why = because("file_broke", file=name, detail=detail.removesuffix("."))
    return (CutShort if begun else Problem)(None, why)


def _records_in(
    read: Callable[[Document], Iterable[T]],
    otherwise: Callable[[InputFile, bool], Iterable[Record | Problem]],
    source: InputFile,
    named: bool,
) -> Iterator[T | Record | Problem]:
    if is_one_line_object(source.content):  # setting up a stream costs half as much as a match
        yield from read(whole_document(source.name, source.content))
        return
    with source.stream() as stream:
        if source.is_json or opens_as_json(stream.peek()):
            yield from read_documents(source.name, stream, read)
            return
    yield from otherwise(source, named)


def _not_json(source: InputFile, named: bool) -> Iterator[Record | Problem]:
    if named:
        yield Problem(None, because("not_json", file=source.name))


def _as_table(
    champions: Champions, remark: Remark, check: Check, source: InputFile, named: bool
) -> Iterator[Record | Problem]:
    try:
        yield from _table_records(CsvTable(source, remark, check), champions)
    except ForeignTableError as error:
        if named:
            raise
        remark(because("passed_over", cause=error.reason))


def _table_records(table: CsvTable, champions: Champions) -> Iterator[Record | Problem]:
    if is_aram_table(table):
        return aram_records(table)
    if is_state_table(table):
        return state_records(table)
    if is_draft_table(table):
        return draft_records(table, champions)
    raise ForeignTableError("unknown_table", file=table.name)
