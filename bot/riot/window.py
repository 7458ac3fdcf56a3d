"""One rate limit, such as 100 calls in 120 seconds, and each member's share of it.

Riot counts a call at some unknown instant between its sending and its reply. So a call holds
its place from the sending until a whole window after the reply, which is safe under any delay
and wherever Riot's own windows begin.
"""

import math
from collections import OrderedDict, deque
from collections.abc import Sequence

import msgspec

from bot.riot.urgency import Priority

LOOKUP_RESERVE = 5
FEED_RESERVE = 4
STORY_CALLS = 10
"""Finding a player, their list, a few games of other modes, and a match with its timeline."""
RECAP_CALLS = 43
"""Twenty matches, their timelines, and finding the player."""

SHARE = 0.6
"""On a personal key, enough for a 20-game recap and a few stories."""
SHORTEST_SHARED_SECONDS = 60
"""A shorter window empties while the others wait."""

_SPARE_BURSTS = 6
"""Spare calls are spread over so many parts of a window: 20 seconds each on a personal key."""

_MARGIN_SECONDS = 0.05
_STEPS = 200
"""Release times round up to this fraction of the window, which bounds the ledger's size."""


class Window(msgspec.Struct):
    limit: int
    seconds: int
    held: dict[float, int] = {}
    """How many finished calls give their places back at each time."""

    @property
    def story_reserve(self) -> int:
        """The calls that are kept for a member who has not had as many yet."""
        if self.seconds < SHORTEST_SHARED_SECONDS:
            return 0
        return min(STORY_CALLS, max(2, self.limit // 4))  # at least a match and its timeline

    def allowance(self, priority: Priority, members_active: bool) -> int:
        """Say how full the window may be, with everybody's calls, after one of this priority."""
        if priority is Priority.LOOKUP:
            return self.limit
        for_stories = max(1, self.limit - min(LOOKUP_RESERVE, math.ceil(self.limit / 20)))
        if priority is Priority.STORY:
            return for_stories
        for_repeats = max(1, for_stories - self.story_reserve)
        if priority is Priority.REPEAT:
            return for_repeats
        # A window too small for a recap is a burst limit, which commands must find mostly empty.
        spare = for_repeats - RECAP_CALLS if for_repeats > RECAP_CALLS else self.limit // 4
        if priority is Priority.FEED:
            return max(1, spare)
        if members_active:
            return max(1, spare // 2)
        if priority is Priority.SPARE and self.story_reserve:
            return max(1, for_repeats - self.story_reserve)
        return max(1, spare - min(FEED_RESERVE, spare // 12))

    def used(self, at: float) -> int:
        return sum(count for release, count in self.held.items() if release > at)

    def hold(self, count: int, until: float) -> None:
        step = self.seconds / _STEPS
        release = math.ceil((until + _MARGIN_SECONDS) / step) * step
        self.held[release] = self.held.get(release, 0) + count

    def forget(self, before: float) -> None:
        self.held = {release: count for release, count in self.held.items() if release > before}

    def wait(self, now: float, allowance: int, in_flight: int, ahead: int) -> float:
        """Give the seconds until there is room for a call with `ahead` others before it."""
        rounds, ahead = divmod(ahead, allowance)
        excess = self.used(now) + in_flight + ahead + 1 - allowance
        return rounds * self.seconds + (self._time_to_free(excess, now) if excess > 0 else 0.0)

    def wait_to_spread(self, now: float, allowance: int, in_flight: int) -> float:
        """Give the seconds that spread calls out, so that their places come back steadily."""
        if not self.story_reserve:
            return 0.0
        all_but_one_part = self.seconds * (1 - 1 / _SPARE_BURSTS)
        return self.wait(now + all_but_one_part, math.ceil(allowance / _SPARE_BURSTS), in_flight, 0)

    def _time_to_free(self, places: int, now: float) -> float:
        for release, count in sorted(self.held.items()):
            if release > now:
                places -= count
                if places <= 0:
                    return release - now
        return self.seconds  # At best: the rest are still in flight.


class Shares:
    """Each member's recent calls on one route of one key, so that none can use it up."""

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
        """Say whether the member must leave the window's last calls to the others."""
        if self._window is None:
            return False
        return len(self._recent(member, now)) + ahead >= self._window.story_reserve

    def wait(self, member: int, ahead: int, now: float) -> float:
        """Give the seconds until the member may call, when `ahead` of their own calls go first."""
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
