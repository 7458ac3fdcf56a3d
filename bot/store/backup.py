"""Copies the database while other processes use it."""

import os
import tempfile
from contextlib import closing
from pathlib import Path

from bot.store.database import connect, explained_failures
from models.durable import move
from models.errors import ExplainedError


def back_up(database: Path, copy: Path) -> None:
    """Copy one instant, blocking no writer. The copy gets its name only once it is whole."""
    if not database.exists():
        raise ExplainedError("backup_no_database", path=str(database))
    if not copy.parent.is_dir():
        raise ExplainedError("backup_no_folder", path=str(copy.parent))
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
        raise ExplainedError("backup_exists", path=str(path))
