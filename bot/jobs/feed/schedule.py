"""When each account is next worth asking about. Times are in seconds."""

from collections.abc import Iterable

from bot.store.watches import Watch

# A game that ended longer ago than this is old news, and is not posted.
FRESH_FOR = 3600
# A ranked game's post waits this long at most for its players' ranks.
RANKS_AWAITED_SECONDS = 45

_NEXT_GAME_TAKES = 17 * 60  # a draft, and the earliest surrender
_SESSION_LASTS = 100 * 60
_DORMANT_AFTER = 7 * 86_400

_IN_SESSION_EVERY = 60
_IDLE_EVERY = 180
_DORMANT_EVERY = 300
_WITHOUT_FEED_EVERY = 1800  # only to keep /story's suggestions current


def interval(watch: Watch) -> int:
    since_game = watch.polled_at - watch.played_at
    if not watch.in_a_feed:
        return _WITHOUT_FEED_EVERY
    if since_game < _SESSION_LASTS:
        return _IN_SESSION_EVERY
    return _IDLE_EVERY if since_game < _DORMANT_AFTER else _DORMANT_EVERY


def due_at(watch: Watch) -> float:
    return max(watch.polled_at + interval(watch), watch.played_at + _NEXT_GAME_TAKES)


def most_overdue(watches: Iterable[Watch], now: float) -> list[Watch]:
    """List those due. Short of quota, this order stretches every interval by the same share."""
    due = [watch for watch in watches if due_at(watch) <= now]
    return sorted(due, key=lambda watch: (due_at(watch) - now) / interval(watch))
