"""Copies the database while other processes use it."""

import asyncio
import threading
from contextlib import closing
from pathlib import Path

from bot.store.backup_folder import BackupFolder, Occasion, write_copy
from bot.store.database import connect, explained_failures
from models.errors import ExplainedError, Reason

_STEPS_BETWEEN_LOOKS = 100_000


def back_up(database: Path, copy: Path) -> None:
    if not database.exists():
        raise ExplainedError("backup_no_database", path=str(database))
    if not copy.parent.is_dir():
        raise ExplainedError("backup_no_folder", path=str(copy.parent))
    with explained_failures(), closing(connect(database)) as connection:
        write_copy(connection, copy)


async def back_up_daily(database: Path, now: float) -> Reason | None:
    """Make the day's backup if it is due, or say why not. Cancelling it abandons the copy."""
    backups, cancelled = BackupFolder(database, now), threading.Event()

    def work() -> Reason | None:
        if not backups.is_due():
            backups.prune()
            return None
        with explained_failures(), closing(connect(database)) as connection:
            connection.set_progress_handler(cancelled.is_set, _STEPS_BETWEEN_LOOKS)
            return backups.add(connection, Occasion.DAILY)

    try:
        return await asyncio.to_thread(work)
    finally:
        cancelled.set()
