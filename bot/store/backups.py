"""Copies the database while it is in use, and keeps the bot's own copies for a few days."""

import asyncio
import logging
import os
import re
import shutil
import sqlite3
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from bot.runtime.clock import DAY
from bot.store.connection import connected
from models.durable import make_folder, move
from models.errors import ExplainedError, Reason, because

log = logging.getLogger(__name__)

KEPT_DAYS = 7  # docs/privacy.md promises it
BACKUP_TROUBLE = "backup_trouble"  # a note: why the last daily backup was not made

_SPARE_BYTES = 600e6  # over what the collector leaves free, so that a backup never pauses it
_STEPS_BETWEEN_LOOKS = 100_000
_UNFINISHED = "unfinished-"
_STAMP = "%Y-%m-%d-%H%M%S"


class Occasion(StrEnum):
    DAILY = "daily"
    UPGRADE = "upgrade"
    REPLACED = "replaced"  # the database that a restore took out, which may be damaged


_MOST = {Occasion.DAILY: 3, Occasion.UPGRADE: 2}
_NAME = re.compile(rf"riftstory-(\d{{4}}-\d\d-\d\d-\d{{6}})-({'|'.join(Occasion)})\.db")


class Backup(NamedTuple):
    age: float
    """In seconds, either way: a clock that was wrong must not leave a copy newest for ever."""
    kind: Occasion
    path: Path


@dataclass
class BackupFolder:
    database: Path
    now: float

    @property
    def path(self) -> Path:
        return self.database.parent / "backups"

    def listed(self, *kinds: Occasion) -> list[Backup]:
        """List them, newest first. Files with other names are not ours, and are left alone."""
        found = []
        for path in self.path.glob("*.db"):
            if (name := _NAME.fullmatch(path.name)) and name[2] in kinds:
                made_at = datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC).timestamp()
                found.append(Backup(abs(self.now - made_at), Occasion(name[2]), path))
        return sorted(found)

    def sound(self) -> list[Backup]:
        return self.listed(Occasion.DAILY, Occasion.UPGRADE)

    def is_due(self) -> bool:
        return not any(backup.age < DAY for backup in self.sound())

    def new_path(self, kind: Occasion) -> Path:
        make_folder(self.path)
        moment = datetime.fromtimestamp(self.now, UTC)
        return self.path / f"riftstory-{moment:{_STAMP}}-{kind}.db"

    def add(self, connection: sqlite3.Connection, kind: Occasion) -> Reason | None:
        """Copy the database, or say why not: the bot is more use running without a backup."""
        size = self.database.stat().st_size
        # An upgrade may rebuild the file next, which takes twice its size.
        needed = size * (3 if kind is Occasion.UPGRADE else 1) + min(_SPARE_BYTES, 10 * size)
        trouble = None
        try:
            copy = self.new_path(kind)
            if self._make_room(needed):
                _write_copy(connection, copy)
                log.info("Backed up the database to %s", copy)
            else:
                trouble = because("backup_no_room", mb=needed / 1e6)
        except (sqlite3.Error, OSError, ExplainedError) as error:
            if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_INTERRUPT:
                return None  # the bot is stopping
            log.warning("A backup failed: %s", error)
            trouble = because("backup_failed")
        if trouble:
            log.warning("%s", trouble)
        self.prune()
        return trouble

    def prune(self) -> None:
        """Delete the surplus and the expired, but never the only backup that there is."""
        surplus = [each for kind, most in _MOST.items() for each in self.listed(kind)[most:]]
        others = [*self.sound()[1:], *self.listed(Occasion.REPLACED)]
        for backup in {*surplus, *(each for each in others if each.age > KEPT_DAYS * DAY)}:
            _delete(backup)
        for folder in self.path.glob(f"{_UNFINISHED}*"):
            with suppress(OSError):
                if abs(self.now - folder.stat().st_mtime) > DAY:  # left by a process that died
                    shutil.rmtree(folder)

    def _make_room(self, needed: float) -> bool:
        older = self.listed(Occasion.DAILY)[1:]
        while shutil.disk_usage(self.path).free < needed:
            if not older:
                return False
            _delete(older.pop())
        return True


def with_logs(database: Path) -> list[Path]:
    """Name the files that make up a database, whether or not each exists."""
    return [Path(f"{database}{ending}") for ending in ("-shm", "-wal", "-journal", "")]


def _delete(backup: Backup) -> None:
    for path in with_logs(backup.path):
        with suppress(OSError):  # Windows keeps a file that is open; the next pruning has it
            path.unlink()


def _write_copy(connection: sqlite3.Connection, copy: Path) -> None:
    """Copy one instant, blocking no writer. The copy gets its name only once it is whole."""
    _require_free(copy)
    with unfinished_copy(connection, copy.parent) as unfinished:
        _require_free(copy)
        move(unfinished, copy)


@contextmanager
def unfinished_copy(connection: sqlite3.Connection, folder: Path) -> Iterator[Path]:
    """Yield a private copy, which is deleted unless it is moved."""
    with tempfile.TemporaryDirectory(prefix=_UNFINISHED, dir=folder.absolute()) as inner:
        unfinished = Path(inner, "copy")
        unfinished.touch(0o600)
        connection.execute("VACUUM INTO ?", (str(unfinished),))
        yield unfinished


def _require_free(path: Path) -> None:
    if os.path.lexists(path):
        raise ExplainedError("backup_exists", path=str(path))


def back_up(database: Path, copy: Path) -> None:
    """Copy the database to a file of the owner's choosing."""
    if not database.exists():
        raise ExplainedError("backup_no_database", path=str(database))
    if not copy.parent.is_dir():
        raise ExplainedError("backup_no_folder", path=str(copy.parent))
    with connected(database) as connection:
        _write_copy(connection, copy)


async def back_up_daily(database: Path, now: float) -> Reason | None:
    """Make the day's backup if it is due, or say why not. Cancelling it abandons the copy."""
    backups, cancelled = BackupFolder(database, now), threading.Event()

    def work() -> Reason | None:
        if not backups.is_due():
            backups.prune()
            return None
        with connected(database) as connection:
            # Each page is copied once. The usual caches would leave the bot 4 MB larger for good.
            connection.execute("PRAGMA cache_size = 32")
            connection.set_progress_handler(cancelled.is_set, _STEPS_BETWEEN_LOOKS)
            return backups.add(connection, Occasion.DAILY)

    try:
        return await asyncio.to_thread(work)
    finally:
        cancelled.set()
