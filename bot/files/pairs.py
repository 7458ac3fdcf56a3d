"""Joins Riot's matches to their timelines, by match id."""

from collections import OrderedDict
from collections.abc import Iterable, Iterator
from typing import TypeVar

from bot.files.problem import DocumentProblem, Problem
from models.records.game import Game

T = TypeVar("T")

# How far apart a match and its timeline may stand and still be joined here. It bounds memory.
_MOST_WAITING = 10_000


def paired(items: Iterable[T]) -> Iterator[T | Game]:
    """Join each match to its timeline, keeping the order in which games first appear."""
    told: set[tuple[str, bool]] = set()
    for item in _joined(items):
        if isinstance(item, Game):
            if not is_half(item):
                told.add((item.match_id, item.from_client))
            elif (item.match_id, item.from_client) in told:
                continue  # a spare copy of one half
        yield item


def _joined(items: Iterable[T]) -> Iterator[T | Game]:
    waiting: OrderedDict[object, T | Game] = OrderedDict()
    for position, item in enumerate(items):
        if not (waiting or is_half(item)):
            yield item
            continue
        match_id = item.match_id if isinstance(item, Game | DocumentProblem) else None
        key: object = match_id or position
        if isinstance(item, Game) and item.from_client:
            key = key, item.from_client  # its estimates must never pass for Riot's timeline
        earlier = waiting.get(key)
        if isinstance(earlier, Game) and isinstance(item, Game):
            waiting[key] = earlier.completed_by(item)
        elif not isinstance(earlier, Problem):
            waiting[key] = item  # half a game that cannot be read spoils the other half
        while waiting and (
            len(waiting) > _MOST_WAITING or not is_half(next(iter(waiting.values())))
        ):
            yield waiting.popitem(last=False)[1]
    while waiting:  # one by one, so that each is freed once it is answered
        yield waiting.popitem(last=False)[1]


def is_half(item: object) -> bool:
    if isinstance(item, Game):
        return item.queue is None or item.timeline is None
    return isinstance(item, DocumentProblem) and item.match_id is not None
