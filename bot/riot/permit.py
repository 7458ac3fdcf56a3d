"""Whether the person whom a task is answering may spend the key."""

from collections.abc import Awaitable, Callable
from contextvars import ContextVar

from models.errors import ExplainedError

permit: ContextVar[Callable[[], Awaitable[None]] | None] = ContextVar("permit", default=None)
"""Awaited before each call, and raises a NoPermitError. The terminal and upkeep need none."""


class NoPermitError(ExplainedError):
    """Not a RiotError, which callers work around: the asker has to hear this one."""
