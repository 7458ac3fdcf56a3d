"""What a check found. A finding names no secret, player, folder or server, so it can be shared."""

from enum import StrEnum
from pathlib import PurePath
from typing import NamedTuple

from models.errors import Reason, because

PATIENCE_SECONDS = 7.0
"""How long a check waits for a service."""


class Grade(StrEnum):
    OK = "ok"
    NOTE = "note"
    """Worth knowing, though the bot does its main work all the same."""
    FAILED = "failed"


class Finding(NamedTuple):
    check: str
    grade: Grade
    why: Reason


def failure(check: str, why: Reason) -> Finding:
    """Make a failed finding. A path is cut to its file, as a folder's name is often its user's."""
    if "path" in why.facts:
        why = because(why.code, **why.facts | {"path": PurePath(why.facts["path"]).name})
    return Finding(check, Grade.FAILED, why)
