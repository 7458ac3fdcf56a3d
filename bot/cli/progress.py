"""A running count on standard error."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.markup import escape

_SECONDS_BETWEEN_LINES = 5


@contextmanager
def progress(opening: str) -> Iterator[Callable[[str], None]]:
    """Yields the function that updates it: in place on a terminal, and now and then in a log."""
    console = Console(stderr=True, highlight=False)
    printed_at = time.monotonic()

    def print_line(text: str) -> None:
        nonlocal printed_at
        if time.monotonic() - printed_at >= _SECONDS_BETWEEN_LINES:
            printed_at = time.monotonic()
            console.print(text, markup=False)

    if console.is_terminal:
        with console.status(opening) as status:
            yield lambda text: status.update(escape(text))
    else:
        console.print(opening, markup=False)
        yield print_line
