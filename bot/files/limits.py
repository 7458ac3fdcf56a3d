"""How much input is too much. Sound data compresses as well as a bomb, so ratios are no guide."""

from models.errors import ExplainedError

MB = 2**20

MOST_FILE_BYTES = 100 * 2**30  # of one file or archive member, expanded
MOST_PIPED_BYTES = 256 * MB
MOST_DOCUMENT_BYTES = 16 * MB
MOST_DOCUMENT_OBJECTS = 500_000
MOST_LINE_CHARACTERS = 100_000  # in a table
MOST_TABLE_LINES = 5_000_000
MOST_BLANK_ROWS = 2**20  # a whole sheet, which Excel may save below the data
MOST_BLANK_BYTES = 2**18
# What may pass with nothing usable in between: documents, rows or archive members.
MOST_USELESS_ITEMS = 10_000
MOST_USELESS_BYTES = 256 * MB


class LimitError(ExplainedError):
    """The rest of the file, or of its archive, is not read."""
