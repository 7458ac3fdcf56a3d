"""An input that could not be used. The others go on."""

from typing import NamedTuple

from models.errors import Reason


class Problem(NamedTuple):
    match_id: str | None
    why: Reason


class DocumentProblem(Problem):
    """An unreadable document, which may be one half of a game."""


class CutShort(Problem):
    """A file that broke part-way. Nobody knows how many games the rest held."""
