"""Every record in some paths, in order, with each match joined to its timeline."""

import logging
import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

from bot.files.documents import documents_in, opens_as_json
from bot.files.draft_table import draft_records, is_draft_table
from bot.files.limits import LimitError, UnusableCounter
from bot.files.pairing import paired
from bot.files.problem import CutShort, Problem
from bot.files.rows import TableError
from bot.files.sources import READ_ERRORS, InputFile, files_at, sources_in
from bot.files.state_table import is_state_table, state_records
from bot.files.tables import CsvTable, ForeignTableError
from models.league.champions import Champions
from models.records.record import Record

log = logging.getLogger(__name__)

T = TypeVar("T")

_FILE_ERRORS = (*READ_ERRORS, TableError)


def records_at(
    paths: Iterable[Path], champions: Champions | None = None
) -> Iterator[Record | Problem]:
    """Tables are read too if `champions` is given, to know the names in them."""
    return paired(_read_all(paths, partial(_records_in, champions)))


def from_tables(path: Path, answer: Callable[[CsvTable], Iterable[T]]) -> Iterator[T | Problem]:
    """What `answer` makes of each table at a path."""

    def read(source: InputFile, named: bool) -> Iterable[T]:
        return answer(CsvTable(source)) if named or source.is_table else ()

    return _read_all([path], read)


def _read_all(
    paths: Iterable[Path], read: Callable[[InputFile, bool], Iterable[T]]
) -> Iterator[T | Problem]:
    """`read` is told whether the source was named itself, or only found in a folder or archive."""
    seen: set[str] = set()
    for path in paths:
        files = files_at(path)
        fresh = [file for file in files if os.path.realpath(file) not in seen]
        seen.update(map(os.path.realpath, fresh))
        empty = bool(fresh or not files)
        for file in fresh:
            for item in _read_file(file, partial(_read_source, read, str(path))):
                empty = False
                yield item
        if empty:
            yield Problem(None, f"{path}: It holds no games or rows that this command reads.")


def _read_file(file: Path, read: Callable[[InputFile], Iterable[T]]) -> Iterator[T | Problem]:
    name, patience = str(file), UnusableCounter()
    begun = False
    try:
        for source in sources_in(file):
            name = source.name
            patience.try_source()
            for item in read(source):
                patience.see(item)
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
    cause = getattr(error, "strerror", None) or error
    why = str(error) if isinstance(error, TableError) else f"{name}: {cause}"
    if begun or isinstance(error, LimitError):
        why = f"{why.removesuffix('.')}. The rest was not read."
    return (CutShort if begun else Problem)(None, why)


def _records_in(
    champions: Champions | None, source: InputFile, named: bool
) -> Iterator[Record | Problem]:
    with source.stream() as stream:
        if ".json" in Path(source.name).name.lower() or opens_as_json(stream.peek()):
            yield from documents_in(source.name, stream)
            return
    if champions is None:
        if named:
            yield Problem(None, f"{source.name}: This is not Riot's JSON, or an archive of it.")
        return
    try:
        yield from _table_records(CsvTable(source), champions)
    except ForeignTableError as error:
        if named:
            raise
        log.warning("Passed over: %r", str(error))


def _table_records(table: CsvTable, champions: Champions) -> Iterator[Record | Problem]:
    if is_state_table(table):
        return state_records(table)
    if is_draft_table(table):
        return draft_records(table, champions)
    raise ForeignTableError(f"{table.name} has neither a minute column nor one such as blue_top.")
