"""Who the current task works for. The tasks that it starts inherit all of this."""

from collections.abc import Awaitable, Callable
from contextvars import ContextVar

from models.errors import ExplainedError

asking_member: ContextVar[int | None] = ContextVar("asking_member", default=None)

asker_locale: ContextVar[str] = ContextVar("asker_locale", default="")
"""The member's language, as Discord spells it: ko, or pt-BR."""

work_began: ContextVar[float | None] = ContextVar("work_began", default=None)
"""When the command or poll began. It stores no name that was erased after that."""

permit: ContextVar[Callable[[], Awaitable[None]] | None] = ContextVar("permit", default=None)
"""Awaited before each call to Riot, and may raise a NoPermitError. Upkeep needs none."""


class NoPermitError(ExplainedError):
    """The asker may not spend the key. Not a RiotError, which callers work around."""
