"""Riot's JSON documents in a stream, recognised by content."""

import codecs
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import IO

from bot.files.problem import Problem
from models.errors import ExplainedError
from models.records.record import Record
from models.records.riot_match import read_match
from models.records.riot_tft import read_tft_match
from models.records.riot_timeline import read_timeline

MOST_DOCUMENT_BYTES = 32 * 2**20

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


def documents_in(name: str, stream: IO[bytes]) -> Iterator[Record | Problem]:
    """One document, or one a line. A bad line does not stop the next."""
    lines = filter(bytes.strip, iter(partial(stream.readline, MOST_DOCUMENT_BYTES + 1), b""))
    first = next(lines, b"").removeprefix(codecs.BOM_UTF8).strip() or next(lines, b"")
    if not first.rstrip().endswith(b"}") and ".jsonl" not in name.lower():
        yield _record(name, first + stream.read(MOST_DOCUMENT_BYTES + 1))
        return
    for number, line in enumerate(chain([first], lines), 1):
        yield _record(name if number == 1 else f"{name}, document {number}", line)


def _record(name: str, data: bytes) -> Record | Problem:
    if len(data) > MOST_DOCUMENT_BYTES:
        raise ExplainedError(f"A document is over the limit of {MOST_DOCUMENT_BYTES >> 20} MB.")
    try:
        if key := _TELLING_KEY.search(data):
            return _READERS[key[1]](data)
        why = "This is not a Riot match or timeline."
    except ExplainedError as error:
        why = str(error)
    match_id = _MATCH_ID.search(data)
    return Problem(match_id[1].decode() if match_id else None, f"{name}: {why}")
