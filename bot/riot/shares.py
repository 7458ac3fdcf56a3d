"""Keeps one member from using up a key that everybody shares."""

from collections import OrderedDict, deque
from collections.abc import Sequence
from contextvars import ContextVar

from bot.riot.window import SHORTEST_SHARED_SECONDS, Window

asking_member: ContextVar[int | None] = ContextVar("asking_member", default=None)
"""Whose command the current task is answering. The tasks that it starts inherit it."""

SHARE = 0.6
"""On a personal key, enough for a 20-game recap and a few stories."""


class Shares:
    """Each member's recent calls on one route of one key."""

    def __init__(self) -> None:
        self._sent: OrderedDict[int, deque[float]] = OrderedDict()  # least recent caller first
        self._window: Window | None = None

    def advance(self, windows: Sequence[Window], now: float) -> None:
        """Take up the key's limits as they are now known, and forget members who have left."""
        shared = (each for each in windows if each.seconds >= SHORTEST_SHARED_SECONDS)
        self._window = min(shared, key=lambda each: each.limit, default=None)
        while self._sent and not self._recent(member := next(iter(self._sent)), now):
            del self._sent[member]

    def spend(self, member: int, now: float) -> None:
        self._sent.setdefault(member, deque()).append(now)
        self._sent.move_to_end(member)

    def has_had_a_story(self, member: int, ahead: int, now: float) -> bool:
        """Whether the member must leave the window's last calls to the others."""
        if self._window is None:
            return False
        return len(self._recent(member, now)) + ahead >= self._window.story_reserve

    def wait(self, member: int, ahead: int, now: float) -> float:
        """Seconds until the member may call, when `ahead` of their own calls go first."""
        if self._window is None:
            return 0.0
        sent = self._recent(member, now)
        excess = len(sent) + ahead - max(1, int(self._window.limit * SHARE))
        if excess < 0:
            return 0.0
        return (sent[excess] if excess < len(sent) else now) + self._window.seconds - now

    def _recent(self, member: int, now: float) -> deque[float]:
        seconds = self._window.seconds if self._window else SHORTEST_SHARED_SECONDS
        sent = self._sent.get(member, deque())
        while sent and not 0 <= now - sent[0] < seconds:
            sent.popleft()
        return sent
