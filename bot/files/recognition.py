"""Riot's and the League client's JSON documents, recognised by content."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

import msgspec

from bot.files.limits import MOST_WRAPPERS
from bot.files.problem import DocumentProblem, Problem
from models.errors import ExplainedError, Reason, because
from models.records.client_game import ClientTimeline, read_client_game, read_client_timeline
from models.records.game import Game
from models.records.record import Record
from models.records.riot_match import read_match
from models.records.riot_tft import read_tft_match
from models.records.riot_timeline import read_timeline

_TFT_KEYS = (b"traits", b"tft_set_number")
# The first of these keys in a document tells its kind.
_READERS: dict[bytes, Callable[[bytes], Record]] = {
    b"frames": read_timeline,
    **dict.fromkeys((b"championId", b"teams"), lambda data: read_match(data)[0]),
    **dict.fromkeys(_TFT_KEYS, lambda data: read_tft_match(data)[0]),
}
_TELLING_KEY = re.compile(b'"(%b)"\\s*:' % b"|".join(_READERS))
_MATCH_ID = re.compile(rb'"match_?[iI]d"\s*:\s*"([A-Za-z0-9]{2,8}_[0-9]{1,19})"')
_PARTS = msgspec.json.Decoder(dict[str, msgspec.Raw] | list[msgspec.Raw])
_RIOTS = re.compile(rb'"(frames|participants)"\s*:')
_INFO_KEY = re.compile(rb'"info"\s*:')
_RIOTS_PARTS = re.compile(rb'"(metadata|info)"\s*:')
_CLIENTS_KEY = re.compile(rb'"(spell1Id|participantFrames)"\s*:')


class LoneTimeline(NamedTuple):
    """The League client's timeline, until its game is found."""

    timeline: ClientTimeline
    unpaired: Problem


Recognised = Record | LoneTimeline | Problem


class Document(NamedTuple):
    """One JSON value, unread."""

    file: str
    number: int  # in its file, from 1
    data: bytes

    @property
    def looks_like_tft(self) -> bool:
        key = _TELLING_KEY.search(self.data)
        return bool(key and key[1] in _TFT_KEYS)


def parse_document(document: Document) -> Iterator[Recognised]:
    """Read a document, looking into wrappers only if something would be left out."""
    name, number, data = document
    item = _record(name, number, data)
    # Some tools add the timeline to the match as one more key. rfind is quicker than `in`.
    has_more = isinstance(item, Game) and item.timeline is None and data.rfind(b'"frames"') > 0
    found = False
    if has_more or isinstance(item, Problem):
        for inner in _unwrapped(data):
            found = True
            yield _record(name, number, inner)
    if not found:
        yield item


def _record(name: str, number: int, data: bytes) -> Recognised:
    def placed(why: Reason) -> Reason:
        code = "in_file" if number == 1 else "in_document"
        return because(code, file=name, number=number, cause=why)

    kind: type[Problem] = DocumentProblem
    try:
        # The League client's documents have neither of the two parts that Riot's have.
        if not _RIOTS_PARTS.search(data) and (key := _CLIENTS_KEY.search(data)):
            if key[1] == b"spell1Id":
                return read_client_game(data)
            unpaired = Problem(None, placed(because("client_timeline_alone")))
            return LoneTimeline(read_client_timeline(data), unpaired)
        if key := _TELLING_KEY.search(data):
            kind = Problem if key[1] in _TFT_KEYS else kind  # it is no half of anything
            return _READERS[key[1]](data)
        why = because("not_a_riot_document") if data else because("empty_file")
    except ExplainedError as error:
        why = error.reason
    match_id = _MATCH_ID.search(data)
    return kind(match_id[1].decode() if match_id else None, placed(why))


def _unwrapped(data: bytes, depth: int = 0) -> Iterator[bytes]:
    """Find Riot's documents inside what other tools save around them. `data` may be one."""
    try:
        parts = _PARTS.decode(data)
    except (msgspec.DecodeError, RecursionError):
        return
    if isinstance(parts, dict) and "metadata" in parts and _RIOTS.search(parts.get("info", b"")):
        yield data
    if depth < MOST_WRAPPERS:
        for part in map(bytes, parts.values() if isinstance(parts, dict) else parts):
            if _INFO_KEY.search(part):
                yield from _unwrapped(part, depth + 1)
