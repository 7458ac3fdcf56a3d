from pathlib import Path

import pytest

from bot.files.records import records_at
from bot.text.reasons import explain
from models.league.champions import shipped_champions


@pytest.fixture
def remarks():
    """What `read` has remarked on, in words."""
    return []


@pytest.fixture
def read(remarks):
    """What `import` reads in a file with this content."""

    def remark(why):
        remarks.append(explain(why))

    def read(content, name="table.csv"):
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list(records_at([Path(name)], shipped_champions(), remark))

    return read
