"""Leaves TFT matches unparsed, so that other processes can share the parsing.

A League game cannot be left so, as its two halves are found by what they hold.
"""

from collections.abc import Iterable, Iterator

from bot.files.client_pairs import with_client_timelines
from bot.files.pairs import is_half
from bot.files.problem import Problem
from bot.files.recognition import Document, Recognised, parse_document
from models.records.record import Record
from models.records.tft import TftMatch

_MOST_IN_A_ROW = 100  # then one is parsed, so that junk still meets the limits
_LARGEST_BYTES = 50_000  # as thousands may wait for a process. A match has about 16,000


class TftDeferrer:
    def __init__(self) -> None:
        self._may_defer = 0
        self._met_a_half = False  # all that follows may be held in memory, waiting for the other

    def parse_or_defer(self, document: Document) -> Iterator[Recognised | Document]:
        if self._may_defer and len(document.data) <= _LARGEST_BYTES and document.looks_like_tft:
            self._may_defer -= 1
            yield document
            return
        for item in parse_document(document):
            self._met_a_half |= is_half(item)
            is_promising = isinstance(item, TftMatch) and not self._met_a_half
            self._may_defer = _MOST_IN_A_ROW if is_promising else 0
            yield item


def parsed(items: Iterable[Record | Problem | Document]) -> Iterator[Record | Problem]:
    """Parse those that were deferred, each in its place."""
    for item in items:
        if isinstance(item, Document):
            yield from with_client_timelines(parse_document(item))
        else:
            yield item
