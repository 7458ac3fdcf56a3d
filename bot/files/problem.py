"""An input that could not be used. The others go on."""

from typing import NamedTuple

NOT_UTF8 = "This is not UTF-8 text. Save it again as UTF-8 (in Excel, “CSV UTF-8”)."


class Problem(NamedTuple):
    match_id: str | None
    why: str


class DocumentProblem(Problem):
    """An unreadable document, which may be one half of a game."""
