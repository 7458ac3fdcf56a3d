"""Splits a stream into its JSON documents, within the limits."""

import codecs
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, filterfalse
from typing import TypeVar

from bot.files import limits
from bot.files.limits import MB, MOST_DOCUMENT_BYTES, MOST_DOCUMENT_OBJECTS, LimitError
from bot.files.problem import Problem
from bot.files.recognition import Document

T = TypeVar("T")

_OPENING = re.compile(r"\s*(\[\s*)*\{")
_SMALLEST_OBJECT = len("{},")


def opens_as_json(start: bytes) -> bool:
    return bool(_OPENING.match(start.decode(json.detect_encoding(start), "replace")))


def is_one_line_object(data: bytes) -> bool:
    """Say whether it is one object on one line in UTF-8, as Riot sends it."""
    return data.startswith(b'{"') and data.find(b"\n", 0, -1) < 0


def whole_document(name: str, content: bytes) -> Document:
    """Take such a line as `read_documents` would, with any bad UTF-8 replaced."""
    return _document(name, 1, content.strip().decode(errors="replace").encode())


def read_documents(
    name: str, stream: io.BufferedReader, read: Callable[[Document], Iterable[T]]
) -> Iterator[T]:
    """Read one document, or one a line. A bad line does not stop the next."""
    # Only players' names go beyond ASCII, and they are not kept, so replacing loses nothing.
    text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek()), "replace", "\n")
    every_line = iter(partial(text.readline, MOST_DOCUMENT_BYTES + 1), "")
    lines = map(str.encode, filterfalse(str.isspace, every_line))
    first = next(lines, b"").strip()
    _require_small(first)
    named_lines = re.search(r"\.(jsonl|ndjson)", name.lower())
    if first in (b"[", b"{") or not (first.endswith(b"}") or named_lines):
        yield from read(_document(name, 1, first + text.read(MOST_DOCUMENT_BYTES + 1).encode()))
        return
    useless = 0
    for number, line in enumerate(chain([first], lines), 1):
        # Files that are joined end to end keep each one's byte-order mark.
        data = line.removeprefix(codecs.BOM_UTF8)
        useless += len(line)
        for item in read(_document(name, number, data)):
            yield item
            useless = useless if isinstance(item, Problem) else 0
        if useless > limits.MOST_USELESS_BYTES:
            raise LimitError("no_game_for_too_long", mb=limits.MOST_USELESS_BYTES // MB)


def _document(name: str, number: int, data: bytes) -> Document:
    _require_small(data)
    return Document(name, number, data)


def _require_small(data: bytes) -> None:
    if len(data) > MOST_DOCUMENT_BYTES:
        raise LimitError("document_too_large", mb=MOST_DOCUMENT_BYTES // MB)
    could_be = len(data) > MOST_DOCUMENT_OBJECTS * _SMALLEST_OBJECT
    if could_be and data.count(b"{") > MOST_DOCUMENT_OBJECTS:
        raise LimitError("too_many_objects", limit=MOST_DOCUMENT_OBJECTS)
