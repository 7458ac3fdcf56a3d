"""An input that could not be used. The others go on."""

from collections.abc import Callable
from typing import NamedTuple

from models.errors import Reason

Remark = Callable[[Reason], None]  # is told what a reader should know, though nothing failed


class Problem(NamedTuple):
    match_id: str | None
    why: Reason


class DocumentProblem(Problem):
    """An unreadable document, which may be one half of a game."""


class CutShort(Problem):
    """A file that broke part-way. Nobody knows how many games the rest held."""
