"""What can go wrong with a call to Riot, in words for the person who asked."""

import math

from models.errors import ExplainedError

GET_A_KEY = (
    "The bot's owner can get a key at developer.riotgames.com "
    "and enter it with /admin key or riftstory setup."
)


class RiotError(ExplainedError):
    """Riot gave no usable answer."""


class NoKeyError(RiotError):
    def __init__(self, cause: str = "No Riot API key is set yet.", advice: str = GET_A_KEY) -> None:
        super().__init__(f"{cause} {advice}")


class KeyRejectedError(RiotError):
    def __init__(self, which: str, advice: str = GET_A_KEY) -> None:
        super().__init__(
            f"The {which} was rejected: it is wrong or has expired "
            f"(development keys last 24 hours). {advice}"
        )


class NoTftAccessError(RiotError):
    def __init__(self) -> None:
        super().__init__(
            "The bot's Riot API key has no access to TFT. The bot's owner can register a TFT key "
            "at developer.riotgames.com and enter it with /admin key. League is not affected."
        )


class KeyBusyError(RiotError):
    _cause = "The Riot API key is busy: Riot allows only so many requests at a time."

    def __init__(self, wait_seconds: float) -> None:
        self.wait_seconds = wait_seconds
        seconds = max(2, math.ceil(wait_seconds))
        super().__init__(f"{self._cause} Try again in about {seconds} seconds.")


class ShareSpentError(KeyBusyError):
    _cause = (
        "The Riot API key is busy with your earlier requests, and the rest of it is kept for "
        "other members. Games that the bot has already fetched still work."
    )


class NotFoundError(RiotError):
    def __init__(self, subject: str = "that") -> None:
        super().__init__(f"Riot has no record of {subject}. Check it and try again.")


class WithheldError(RiotError):
    def __init__(self, subject: str = "that") -> None:
        super().__init__(
            f"Riot does not share {subject} with apps, although the bot's key is fine. Some modes, "
            "such as Brawl and ARAM Mayhem, are always withheld. Try another game."
        )


class ForeignPuuidError(RiotError):
    def __init__(self) -> None:
        super().__init__(
            "That player was saved under a different Riot API key, so Riot does not recognise "
            "them. Give their Riot ID (Name#Tag) again."
        )


class RiotUnavailableError(RiotError):
    def __init__(self, cause: str = "it is not answering") -> None:
        super().__init__(f"Riot's API is having trouble: {cause}. Try again in a few minutes.")
