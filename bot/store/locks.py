"""Keeps two processes from doing one job on a data folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from bot.store.connection import explained_failures
from models.durable import make_folder
from models.errors import ExplainedError


def bot_lock(folder: Path) -> AbstractContextManager[None]:
    return _lock(folder / "bot.lock", ExplainedError("bot_running", folder=str(folder)))


def refit_lock(folder: Path) -> AbstractContextManager[None]:
    return _lock(folder / "refit.lock", ExplainedError("refit_running"))


@contextmanager
def _lock(path: Path, refusal: ExplainedError) -> Iterator[None]:
    """Hold an empty SQLite file, whose lock works on every system and dies with its process."""
    make_folder(path.parent)
    with explained_failures(), closing(sqlite3.connect(path, timeout=0)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = MEMORY")  # so that it needs no room on the disk
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise refusal from None
        yield
