"""Whether the person whom a task is answering may spend the key."""

from collections.abc import Awaitable, Callable
from contextvars import ContextVar

from models.errors import ExplainedError

permit: ContextVar[Callable[[], Awaitable[None]] | None] = ContextVar("permit", default=None)
"""Awaited before each call, and raises a NoPermitError. The terminal and upkeep need none."""


class NoPermitError(ExplainedError):
    """Not a RiotError, which callers work around: the asker has to hear this one."""


class NotAdmittedError(NoPermitError):
    def __init__(self) -> None:
        super().__init__(
            "That needs the bot's Riot API key, which is kept for members of the servers that "
            "the bot's owner has admitted. Ask the owner to admit yours. /draft, /odds and games "
            "that the bot has already fetched work for everybody."
        )


class MembershipUnknownError(NoPermitError):
    def __init__(self) -> None:
        super().__init__(
            "That needs the bot's Riot API key, and the bot cannot check just now that you are in "
            "a server that may use it. Ask in that server, or try again in a minute."
        )
