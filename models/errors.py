"""Why something is so, or cannot be done, as a code and facts. `bot.text.reasons` has the words."""

from typing import Any, Self

import msgspec


class Reason(msgspec.Struct, frozen=True):
    """Codes are stored, so one never changes its meaning. No fact is ever a secret."""

    code: str
    facts: dict[str, Any] = {}


def because(code: str, /, **facts: Any) -> Reason:
    return Reason(code, facts)


class ExplainedError(Exception):
    """Something that cannot be done, for a reason that people are told."""

    def __init__(self, code: str, /, **facts: Any) -> None:
        super().__init__(code)
        self.reason = Reason(code, facts)

    @classmethod
    def of(cls, reason: Reason) -> Self:
        return cls(reason.code, **reason.facts)


class TemporaryError(ExplainedError):
    """The same request may work in a minute."""


class StorageError(ExplainedError):
    """The database or the disk failed, for a reason that only the bot's owner can fix."""
