"""Every record in some paths, in order, with each match joined to its timeline."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

from bot.files.aram_table import aram_records, is_aram_table
from bot.files.client_pairs import with_client_timelines
from bot.files.documents import is_as_riot_sent_it, opens_as_json, read_documents, whole_document
from bot.files.draft_table import draft_records, is_draft_table
from bot.files.limits import LimitError, UnusableCounter
from bot.files.pairs import paired
from bot.files.problem import CutShort, Problem, Remark
from bot.files.recognition import Document, Recognised, recognised
from bot.files.rows import TableError
from bot.files.sources import READ_ERRORS, InputFile, files_at, sources_in
from bot.files.state_table import is_state_table, state_records
from bot.files.tables import CsvTable, ForeignTableError
from models.errors import ExplainedError, because
from models.league.champions import Champions
from models.records.record import Record
from models.records.tft import TftMatch

T = TypeVar("T")

_FILE_ERRORS = (*READ_ERRORS, TableError)
_MOST_LEFT_UNREAD = 100  # in a row
_LARGEST_LEFT_UNREAD = 100_000  # bytes, as thousands may wait. A match has about 16,000


def records_at(
    paths: Iterable[Path],
    champions: Champions | None = None,
    remark: Remark = lambda _why: None,
    found_in: Callable[[Path, Record], None] | None = None,
) -> Iterator[Record | Problem]:
    """Read every record, and tables too if `champions` is given, to know the names in them.

    `found_in` is told of each record and its file, before halves are joined.
    """
    documents = _read_all(paths, partial(_records_in, recognised, champions, remark), found_in)
    return paired(with_client_timelines(documents))


def tft_records_at(
    paths: Iterable[Path], *, found_in: Callable[[Path, Record], None]
) -> Iterator[Record | Problem | Document]:
    """Do as `records_at`, but leave most TFT matches unread, so that other processes may help.

    They have no other half to wait for. One in a while is read, so junk still meets the limits.
    """
    trusted = 0

    def read(document: Document) -> Iterator[Recognised | Document]:
        nonlocal trusted
        if trusted and len(document.data) <= _LARGEST_LEFT_UNREAD and document.looks_like_tft:
            trusted -= 1
            yield document
            return
        for item in recognised(document):
            trusted = _MOST_LEFT_UNREAD if isinstance(item, TftMatch) else 0
            yield item

    documents = _read_all(paths, partial(_records_in, read, None, lambda _why: None), found_in)
    return paired(with_client_timelines(documents))


def from_tables(
    path: Path, answer: Callable[[CsvTable], Iterable[T]], remark: Remark
) -> Iterator[T | Problem]:
    """Yield what `answer` makes of each table at a path."""

    def read(source: InputFile, named: bool) -> Iterable[T]:
        return answer(CsvTable(source, remark)) if named or source.is_table else ()

    return _read_all([path], read)


def _read_all(
    paths: Iterable[Path],
    read: Callable[[InputFile, bool], Iterable[T]],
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
            unusable.count_source()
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
    champions: Champions | None,
    remark: Remark,
    source: InputFile,
    named: bool,
) -> Iterator[T | Record | Problem]:
    if is_as_riot_sent_it(source.content):  # setting up a stream costs half as much as a match
        yield from read(whole_document(source.name, source.content))
        return
    with source.stream() as stream:
        if source.is_json or opens_as_json(stream.peek()):
            yield from read_documents(source.name, stream, read)
            return
    if champions is None:
        if named:
            yield Problem(None, because("not_json", file=source.name))
        return
    try:
        yield from _table_records(CsvTable(source, remark), champions)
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
