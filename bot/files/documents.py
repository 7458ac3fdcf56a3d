"""Riot's JSON documents in a stream, recognised by content."""

import codecs
import io
import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, filterfalse
from typing import NamedTuple

import msgspec

from bot.files import limits
from bot.files.limits import MB, MOST_DOCUMENT_BYTES, MOST_DOCUMENT_OBJECTS, LimitError
from bot.files.problem import DocumentProblem, Problem
from models.errors import ExplainedError, Reason, because
from models.records.client_game import ClientTimeline, read_client_game, read_client_timeline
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
_PARTS = msgspec.json.Decoder(dict[str, msgspec.Raw] | list[msgspec.Raw])
_RIOTS = re.compile(rb'"(frames|participants)"\s*:')
_INFO_KEY = re.compile(rb'"info"\s*:')
_RIOTS_PARTS = re.compile(rb'"(metadata|info)"\s*:')
_CLIENTS_KEY = re.compile(rb'"(spell1Id|participantFrames)"\s*:')


class LoneTimeline(NamedTuple):
    """The League client's timeline, until its game is found."""

    timeline: ClientTimeline
    unpaired: Problem


Document = Record | LoneTimeline | Problem


def opens_as_json(start: bytes) -> bool:
    return bool(_OPENING.match(start.decode(json.detect_encoding(start), "replace")))


def is_as_riot_sent_it(data: bytes) -> bool:
    """Say whether it is one object on one line, in UTF-8."""
    return data.startswith(b'{"') and data.find(b"\n", 0, -1) < 0


def documents_in_line(name: str, line: bytes) -> Iterator[Document]:
    return _records(name, 1, line.decode(errors="replace").encode())


def documents_in(name: str, stream: io.BufferedReader) -> Iterator[Document]:
    """Read one document, or one a line. A bad line does not stop the next."""
    # Only players' names go beyond ASCII, and they are not kept, so replacing loses nothing.
    text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek()), "replace", "\n")
    read = iter(partial(text.readline, MOST_DOCUMENT_BYTES + 1), "")
    lines = map(str.encode, filterfalse(str.isspace, read))
    first = next(lines, b"").strip()
    _require_small(first)
    named_lines = re.search(r"\.(jsonl|ndjson)", name.lower())
    if first in (b"[", b"{") or not (first.endswith(b"}") or named_lines):
        yield from _records(name, 1, first + text.read(MOST_DOCUMENT_BYTES + 1).encode())
        return
    useless = 0
    for number, line in enumerate(chain([first], lines), 1):
        # Files that are joined end to end keep each one's byte-order mark.
        data = line.removeprefix(codecs.BOM_UTF8)
        useless += len(line)
        for item in _records(name, number, data):
            yield item
            useless = useless if isinstance(item, Problem) else 0
        if useless > limits.MOST_USELESS_BYTES:
            raise LimitError("no_game_for_too_long", mb=limits.MOST_USELESS_BYTES // MB)


def _require_small(data: bytes) -> None:
    if len(data) > MOST_DOCUMENT_BYTES:
        raise LimitError("document_too_large", mb=MOST_DOCUMENT_BYTES // MB)
    could_be = len(data) > MOST_DOCUMENT_OBJECTS * _SMALLEST_OBJECT
    if could_be and data.count(b"{") > MOST_DOCUMENT_OBJECTS:
        raise LimitError("too_many_objects", limit=MOST_DOCUMENT_OBJECTS)


def _records(name: str, number: int, data: bytes) -> Iterator[Document]:
    """Read a document, looking into wrappers only if something would be left out."""
    _require_small(data)
    item = _record(name, number, data)
    # Some tools add the timeline to the match as one more key.
    has_more = isinstance(item, Game) and item.timeline is None and data.rfind(b'"frames"') > 0
    found = False
    if has_more or isinstance(item, Problem):
        for document in _unwrapped(data):
            found = True
            yield _record(name, number, document)
    if not found:
        yield item


def _record(name: str, number: int, data: bytes) -> Document:
    def placed(why: Reason) -> Reason:
        code = "in_file" if number == 1 else "in_document"
        return because(code, file=name, number=number, cause=why)

    try:
        # The League client's documents have neither of the two parts that Riot's have.
        if not _RIOTS_PARTS.search(data) and (key := _CLIENTS_KEY.search(data)):
            if key[1] == b"spell1Id":
                return read_client_game(data)
            unpaired = Problem(None, placed(because("client_timeline_alone")))
            return LoneTimeline(read_client_timeline(data), unpaired)
        if key := _TELLING_KEY.search(data):
            return _READERS[key[1]](data)
        why = because("not_a_riot_document") if data else because("empty_file")
    except ExplainedError as error:
        why = error.reason
    match_id = _MATCH_ID.search(data)
    return DocumentProblem(match_id[1].decode() if match_id else None, placed(why))


def _unwrapped(data: bytes, depth: int = 0) -> Iterator[bytes]:
    """Find Riot's documents inside what other tools save around them. `data` may be one."""
    try:
        parts = _PARTS.decode(data)
    except (msgspec.DecodeError, RecursionError):
        return
    if isinstance(parts, dict) and "metadata" in parts and _RIOTS.search(parts.get("info", b"")):
        yield data
    if depth < limits.MOST_WRAPPERS:
        for part in map(bytes, parts.values() if isinstance(parts, dict) else parts):
            if _INFO_KEY.search(part):
                yield from _unwrapped(part, depth + 1)
