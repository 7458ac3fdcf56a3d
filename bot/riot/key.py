"""A Riot API key, in a form that is safe to print."""

import hashlib
import re
import string
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Self

from bot.runtime.invisible import without_invisible

_PASTED_AROUND = string.whitespace + "\"'`“”‘’<>\u00a0"


class KeyKind(StrEnum):
    """Riot issues keys per game, and each key sees different PUUIDs."""

    LEAGUE = "league"
    TFT = "tft"


@dataclass(frozen=True)
class Key:
    secret: str = field(repr=False)

    @classmethod
    def parse(cls, text: str) -> Self | None:
        secret = without_invisible(text).strip(_PASTED_AROUND)
        return cls(secret) if re.fullmatch(r"[A-Za-z0-9_-]{1,100}", secret) else None

    @cached_property
    def fingerprint(self) -> str:
        """Names the key in the database without revealing it."""
        return hashlib.sha256(self.secret.encode()).hexdigest()[:16]
