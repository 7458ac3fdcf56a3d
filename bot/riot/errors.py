"""What can go wrong with a call to Riot."""

import math

from models.errors import ExplainedError, TemporaryError


class RiotError(ExplainedError):
    """Riot gave no usable answer."""


class NoKeyError(RiotError):
    """No key is set, or the one that is cannot be read."""


class KeyRejectedError(RiotError):
    """The key is wrong or has expired."""


class NoTftAccessError(RiotError):
    """The key works, but was not issued for TFT."""


class NotFoundError(RiotError):
    """Riot has no record of what was asked for."""


class WithheldError(RiotError):
    """Riot has the match, and shares it with no app."""


class ForeignPuuidError(RiotError):
    """The PUUID came from another key."""


class RiotUnavailableError(RiotError, TemporaryError):
    """The trouble is at Riot's end."""


class BadRequestError(RiotUnavailableError):
    """Riot answered 400, which says nothing of whether the thing exists."""


class KeyBusyError(RiotError, TemporaryError):
    code = "key_busy"

    def __init__(self, wait_seconds: float) -> None:
        super().__init__(self.code, seconds=max(2, math.ceil(wait_seconds)))
        self.wait_seconds = wait_seconds


class ShareSpentError(KeyBusyError):
    """The key has calls left, which are kept for other members."""

    code = "key_share_spent"
