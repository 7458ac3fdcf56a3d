"""How much input is too much. Sound data compresses as well as a bomb, so ratios are no guide."""

from bot.files.problem import Problem
from models.errors import ExplainedError

MB = 2**20

MOST_FILE_BYTES = 100 * 2**30  # of one file or archive member, expanded
MOST_PIPED_BYTES = 256 * MB
MOST_WEIGHTS_BYTES = 100 * MB  # of a weights file, packed or expanded
MOST_DOCUMENT_BYTES = 16 * MB
MOST_DOCUMENT_OBJECTS = 500_000
MOST_WRAPPERS = 8  # objects and lists around a document
MOST_SAMPLED_BYTES = 256 * MB  # of a table, to tell its encoding
MOST_LINE_CHARACTERS = 100_000  # in a table
MOST_TABLE_LINES = 5_000_000
MOST_BLANK_ROWS = 2**20  # a whole sheet, which Excel may save below the data
MOST_BLANK_BYTES = 2**18
MOST_PADDING_BYTES = 16 * MB  # zeros after a tar's last member
# What may pass with nothing usable in between: documents, rows or archive members.
MOST_USELESS_ITEMS = 10_000
MOST_USELESS_BYTES = 256 * MB


class LimitError(ExplainedError):
    """The rest of the file, or of its archive, is not read."""


class UnusableCounter:
    """Stops a file that goes on and on without naming a new game."""

    def __init__(self) -> None:
        self._sources = self._problems = self._bytes = self._source_size = 0
        self._last_id: str | None = None

    def count_source(self, size: int) -> None:
        if self._bytes > MOST_USELESS_BYTES:
            raise LimitError("no_game_for_too_long", mb=MOST_USELESS_BYTES // MB)
        self._sources, self._source_size = self._sources + 1, size
        self._check()

    def count_item(self, item: object) -> None:
        if isinstance(item, Problem) and item.match_id in (None, self._last_id):
            self._problems += 1
            self._bytes, self._source_size = self._bytes + self._source_size, 0
            self._check()
        else:
            self._sources = self._problems = self._bytes = self._source_size = 0
            self._last_id = item.match_id if isinstance(item, Problem) else None

    def _check(self) -> None:
        if max(self._sources, self._problems) > MOST_USELESS_ITEMS:
            raise LimitError("too_many_unusable", limit=MOST_USELESS_ITEMS)
