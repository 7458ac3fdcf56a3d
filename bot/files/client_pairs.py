"""Joins the League client's games to their timelines, which have no id, by what they hold."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import TypeVar

from bot.files.problem import Problem
from bot.files.recognition import LoneTimeline
from models.records.client_game import ClientGame
from models.winchance.client_estimates import with_estimates

T = TypeVar("T")

# How far apart the two may stand. It bounds memory, and the search for each one's other half.
_MOST_WAITING = 1_000


def with_client_timelines(items: Iterable[T | LoneTimeline]) -> Iterator[T | ClientGame | Problem]:
    """Yield a game in its place, and once more, whole, if its timeline comes later.

    A timeline with no game holds back what follows it, so that it is refused in its own place.
    """
    games = deque[ClientGame](maxlen=_MOST_WAITING)
    held = deque[T | ClientGame | LoneTimeline]()
    item: T | ClientGame | LoneTimeline
    for item in items:
        if isinstance(item, ClientGame):
            games.appendleft(item)
            item = _with_timeline_from(held, item)
        elif isinstance(item, LoneTimeline) and (
            game := next(filter(item.timeline.fits, games), None)
        ):
            item = with_estimates(game, item.timeline)
        held.append(item)
        while held and (len(held) > _MOST_WAITING or not isinstance(held[0], LoneTimeline)):
            yield _given_up(held.popleft())
    yield from map(_given_up, held)


def _with_timeline_from(held: deque[T | ClientGame | LoneTimeline], game: ClientGame) -> ClientGame:
    """Take the game's timeline out of what is held, if it is there."""
    for index, item in enumerate(held):
        if isinstance(item, LoneTimeline) and item.timeline.fits(game):
            del held[index]
            return with_estimates(game, item.timeline)
    return game


def _given_up(item: T | LoneTimeline) -> T | Problem:
    return item.unpaired if isinstance(item, LoneTimeline) else item
