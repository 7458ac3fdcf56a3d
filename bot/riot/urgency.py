"""How much a call matters, and how long its caller will wait for quota."""

from dataclasses import dataclass
from enum import IntEnum


class Priority(IntEnum):
    """Most urgent first. A lower priority never takes the last calls kept for a higher one."""

    LOOKUP = 0
    STORY = 1
    REPEAT = 2
    """Given by the limiter to any call of a member who has just had a story's worth."""
    FEED = 3
    BACKGROUND = 4
    SPARE = 5
    """Background work on a route where no member plays. It leaves room for two stories alone."""


@dataclass(frozen=True)
class Urgency:
    priority: Priority
    max_wait: float | None
    """Seconds. None waits for quota as long as it takes."""
    retries: bool = True

    def for_lookup(self) -> "Urgency":
        """Someone is waiting for an interactive look-up, so it goes first."""
        return self if self.max_wait is None else Urgency(Priority.LOOKUP, self.max_wait)


INTERACTIVE_LOOKUP = Urgency(Priority.LOOKUP, 10.0)
INTERACTIVE_STORY = Urgency(Priority.STORY, 10.0)
IF_ROOM = Urgency(Priority.REPEAT, 0.0)
"""For a call that may not be needed: it never waits, and leaves the next member's story alone."""
DIAGNOSIS = Urgency(Priority.LOOKUP, 4.0, retries=False)
"""For finding out what is wrong, where a failure is the answer."""
BATCH = Urgency(Priority.STORY, None)
FEED = Urgency(Priority.FEED, None)
BACKGROUND = Urgency(Priority.BACKGROUND, None)
SPARE = Urgency(Priority.SPARE, None)
