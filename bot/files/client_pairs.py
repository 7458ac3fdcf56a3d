"""Joins the League client's games to their timelines, which have no id, by what they hold."""

from collections import deque
from collections.abc import Iterable, Iterator

from bot.files.documents import LoneTimeline
from bot.files.problem import Problem
from models.records.client_game import ClientGame
from models.records.record import Record
from models.winchance.client_estimates import with_estimates

# How far apart the two may stand. It bounds memory, and the search for each one's other half.
_MOST_WAITING = 1_000


def with_client_timelines(
    items: Iterable[Record | Problem | LoneTimeline],
) -> Iterator[Record | Problem]:
    """Yield a game in its place, and once more, whole, if its timeline comes later."""
    games, timelines = deque[ClientGame](maxlen=_MOST_WAITING), deque[LoneTimeline]()
    for item in items:
        if isinstance(item, ClientGame):
            games.appendleft(item)
            if found := next((lone for lone in timelines if lone.timeline.fits(item)), None):
                timelines.remove(found)
            yield with_estimates(item, found.timeline) if found else item
        elif not isinstance(item, LoneTimeline):
            yield item
        elif game := next(filter(item.timeline.fits, games), None):
            yield with_estimates(game, item.timeline)
        else:
            timelines.append(item)
            if len(timelines) > _MOST_WAITING:
                yield timelines.popleft().unpaired
    yield from (lone.unpaired for lone in timelines)
