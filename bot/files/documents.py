"""Riot's JSON documents in a stream, recognised by content."""

import codecs
import io
import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from bot.files.limits import (
    MB,
    MOST_DOCUMENT_BYTES,
    MOST_DOCUMENT_OBJECTS,
    MOST_USELESS_BYTES,
    LimitError,
)
from bot.files.problem import DocumentProblem, Problem
from bot.files.wrappers import unwrapped
from models.errors import ExplainedError
from models.records.game import Game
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
_OPENING = re.compile(r"\s*(\[\s*)*\{")
_SMALLEST_OBJECT = len("{},")


def opens_as_json(start: bytes) -> bool:
    return bool(_OPENING.match(start.decode(json.detect_encoding(start), "replace")))


def documents_in(name: str, stream: io.BufferedReader) -> Iterator[Record | Problem]:
    """One document, or one a line. A bad line does not stop the next."""
    # Only players' names go beyond ASCII, and they are not kept, so replacing loses nothing.
    text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek()), "replace", "\n")
    read = iter(partial(text.readline, MOST_DOCUMENT_BYTES + 1), "")
    lines = map(str.encode, filter(str.strip, read))
    first = next(lines, b"").strip()
    _require_small(first)
    named_lines = re.search(r"\.(jsonl|ndjson)", name.lower())
    if first in (b"[", b"{") or not (first.endswith(b"}") or named_lines):
        yield from _records(name, first + text.read(MOST_DOCUMENT_BYTES + 1).encode())
        return
    useless = 0
    for number, line in enumerate(chain([first], lines), 1):
        # Files that are joined end to end keep each one's byte-order mark.
        data = line.removeprefix(codecs.BOM_UTF8)
        useless += len(line)
        for item in _records(name if number == 1 else f"{name}, document {number}", data):
            yield item
            useless = useless if isinstance(item, Problem) else 0
        if useless > MOST_USELESS_BYTES:
            raise LimitError(f"Over {MOST_USELESS_BYTES // MB} MB in a row hold no game.")


def _require_small(data: bytes) -> None:
    if len(data) > MOST_DOCUMENT_BYTES:
        raise LimitError(f"A document is over the limit of {MOST_DOCUMENT_BYTES // MB} MB.")
    could_be = len(data) > MOST_DOCUMENT_OBJECTS * _SMALLEST_OBJECT
    if could_be and data.count(b"{") > MOST_DOCUMENT_OBJECTS:
        raise LimitError(f"A document is over the limit of {MOST_DOCUMENT_OBJECTS:,} objects.")


def _records(name: str, data: bytes) -> Iterator[Record | Problem]:
    """Wrappers are looked into only where reading it as Riot sent it leaves something out."""
    _require_small(data)
    item = _record(name, data)
    # Some tools add the timeline to the match as one more key.
    has_more = isinstance(item, Game) and item.timeline is None and b'"frames"' in data
    found = False
    if has_more or isinstance(item, Problem):
        for document in unwrapped(data):
            found = True
            yield _record(name, document)
    if not found:
        yield item


def _record(name: str, data: bytes) -> Record | Problem:
    try:
        if key := _TELLING_KEY.search(data):
            return _READERS[key[1]](data)
        why = "This is not a Riot match or timeline." if data else "This file is empty."
    except ExplainedError as error:
        why = str(error)
    match_id = _MATCH_ID.search(data)
    return DocumentProblem(match_id[1].decode() if match_id else None, f"{name}: {why}")
