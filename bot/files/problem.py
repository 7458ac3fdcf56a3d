"""An input that could not be used. The others go on."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple, TypeVar

from models.errors import Reason

T = TypeVar("T")
U = TypeVar("U")

Remark = Callable[[Reason], None]  # is told what a reader should know, though nothing failed


class Problem(NamedTuple):
    match_id: str | None
    why: Reason


class DocumentProblem(Problem):
    """An unreadable document, which may be one half of a game."""


class CutShort(Problem):
    """A file that broke part-way. Nobody knows how many games the rest held."""


def answered(
    items: Iterable[T | Problem], answer: Callable[[list[T]], Iterable[U]], at_once: int
) -> Iterator[U | Problem]:
    """Answer the sound items a batch at a time, and leave each problem in its place."""
    items = iter(items)
    while batch := list(islice(items, at_once)):
        answers = iter(answer([item for item in batch if not isinstance(item, Problem)]))
        yield from (item if isinstance(item, Problem) else next(answers) for item in batch)
