"""One rate limit, such as 100 calls in 120 seconds.

Riot counts a call at some unknown instant between its sending and its reply. So a call holds
its place from the sending until a whole window after the reply, which is safe under any delay
and wherever Riot's own windows begin.
"""

import math

import msgspec

from bot.riot.urgency import Priority

LOOKUP_RESERVE = 5
FEED_RESERVE = 4
STORY_CALLS = 10
"""Finding a player, their list, a few games of other modes, and a match with its timeline."""
RECAP_CALLS = 43
"""Twenty matches, their timelines, and finding the player."""

SHORTEST_SHARED_SECONDS = 60
"""A shorter window empties while the others wait."""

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
        """How full the window may be, counting everybody's calls, after a call of this priority."""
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
        return max(1, spare // 2 if members_active else spare - min(FEED_RESERVE, spare // 12))

    def used(self, at: float) -> int:
        return sum(count for release, count in self.held.items() if release > at)

    def hold(self, count: int, until: float) -> None:
        step = self.seconds / _STEPS
        release = math.ceil((until + _MARGIN_SECONDS) / step) * step
        self.held[release] = self.held.get(release, 0) + count

    def forget(self, before: float) -> None:
        self.held = {release: count for release, count in self.held.items() if release > before}

    def wait(self, now: float, allowance: int, in_flight: int, ahead: int) -> float:
        """Seconds until there is room for a call that has `ahead` others queued before it."""
        rounds, ahead = divmod(ahead, allowance)
        excess = self.used(now) + in_flight + ahead + 1 - allowance
        return rounds * self.seconds + (self._time_to_free(excess, now) if excess > 0 else 0.0)

    def _time_to_free(self, places: int, now: float) -> float:
        for release, count in sorted(self.held.items()):
            if release > now:
                places -= count
                if places <= 0:
                    return release - now
        return self.seconds  # At best: the rest are still in flight.
