"""When the command or poll that the current task serves began."""

from contextvars import ContextVar

work_began: ContextVar[float | None] = ContextVar("work_began", default=None)
"""It stores no name that was erased after that. The tasks that it starts inherit the time."""
