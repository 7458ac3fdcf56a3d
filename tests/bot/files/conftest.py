from pathlib import Path

import pytest

from bot.files.records import records_at
from models.league.champions import shipped_champions


@pytest.fixture
def read():
    """What `import` reads in a file with this content."""

    def read(content, name="table.csv"):
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list(records_at([Path(name)], shipped_champions()))

    return read
