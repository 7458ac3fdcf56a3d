"""Riot's JSON documents in a stream, recognised by content."""

import codecs
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import IO

from bot.files.limits import (
    MB,
    MOST_DOCUMENT_BYTES,
    MOST_DOCUMENT_OBJECTS,
    MOST_USELESS_BYTES,
    LimitError,
)
from bot.files.problem import NOT_UTF8, DocumentProblem, Problem
from models.errors import ExplainedError
from models.records.record import Record
from models.records.riot_match import read_match
from models.records.riot_tft import read_tft_match
from models.records.riot_timeline import read_timeline

# The first of these keys in a document tells its kind.
_READERS: dict[bytes, Callable[[bytes], Record]] = {
    b"frames": read_timeline,
    b"championId": lambda data: read_match(data)[0],
    b"teams": lambda data: read_match(data)[0],
    b"traits": lambda data: read_tft_match(data)[0],
    b"tft_set_number": lambda data: read_tft_match(data)[0],
}
_TELLING_KEY = re.compile(b'"(%b)"\\s*:' % b"|".join(_READERS))
_MATCH_ID = re.compile(rb'"match_?[iI]d"\s*:\s*"([A-Za-z0-9]{2,8}_[0-9]{1,19})"')
_SMALLEST_OBJECT = len("{},")


def documents_in(name: str, stream: IO[bytes]) -> Iterator[Record | Problem]:
    """One document, or one a line. A bad line does not stop the next."""
    lines = filter(bytes.strip, iter(partial(stream.readline, MOST_DOCUMENT_BYTES + 1), b""))
    first = next(lines, b"").removeprefix(codecs.BOM_UTF8).strip() or next(lines, b"")
    _require_small(first)
    if b"\0" in first:
        raise UnicodeError
    if not first.rstrip().endswith(b"}") and not re.search(r"\.(jsonl|ndjson)", name.lower()):
        yield _record(name, first + stream.read(MOST_DOCUMENT_BYTES + 1))
        return
    useless = 0
    for number, line in enumerate(chain([first], lines), 1):
        # Files that are joined end to end keep each one's byte-order mark.
        data = line.removeprefix(codecs.BOM_UTF8)
        yield (item := _record(name if number == 1 else f"{name}, document {number}", data))
        useless = useless + len(line) if isinstance(item, Problem) else 0
        if useless > MOST_USELESS_BYTES:
            raise LimitError(f"Over {MOST_USELESS_BYTES // MB} MB in a row hold no game.")


def _require_small(data: bytes) -> None:
    if len(data) > MOST_DOCUMENT_BYTES:
        raise LimitError(f"A document is over the limit of {MOST_DOCUMENT_BYTES // MB} MB.")
    could_be = len(data) > MOST_DOCUMENT_OBJECTS * _SMALLEST_OBJECT
    if could_be and data.count(b"{") > MOST_DOCUMENT_OBJECTS:
        raise LimitError(f"A document is over the limit of {MOST_DOCUMENT_OBJECTS:,} objects.")


def _record(name: str, data: bytes) -> Record | Problem:
    _require_small(data)
    try:
        if data.startswith(b"["):
            return Problem(None, f"{name}: This is a JSON list. Save one document a line instead.")
        if key := _TELLING_KEY.search(data):
            return _READERS[key[1]](data)
        why = "This is not a Riot match or timeline." if data else "This file is empty."
    except ExplainedError as error:
        why = NOT_UTF8 if isinstance(error.__context__, UnicodeError) else str(error)
    match_id = _MATCH_ID.search(data)
    return DocumentProblem(match_id[1].decode() if match_id else None, f"{name}: {why}")
