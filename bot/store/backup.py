"""Copies the database while other processes use it."""

import os
import tempfile
from contextlib import closing
from pathlib import Path

from bot.store.database import connect, explained_failures
from models.durable import move
from models.errors import ExplainedError


def back_up(database: Path, copy: Path) -> None:
    """The copy is of one instant, blocks no writer, and gets its name only once it is whole."""
    if not database.exists():
        raise ExplainedError(f"There is no database at {database}. Check RIFTSTORY_DATA_DIR.")
    if not copy.parent.is_dir():
        raise ExplainedError(f"There is no folder {copy.parent}. Create it first.")
    _require_free(copy)
    with tempfile.TemporaryDirectory(prefix="unfinished-", dir=copy.parent.absolute()) as folder:
        unfinished = Path(folder, "copy")
        unfinished.touch(0o600)
        with explained_failures(), closing(connect(database)) as connection:
            connection.execute("VACUUM INTO ?", (str(unfinished),))
        _require_free(copy)
        move(unfinished, copy)


def _require_free(path: Path) -> None:
    if os.path.lexists(path):
        raise ExplainedError(f"{path} already exists. Choose another name, or remove it first.")
