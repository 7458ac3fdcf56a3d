"""Puts a backup in the database's place."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from bot.store.backups import BackupFolder, Occasion, unfinished_copy, with_logs
from bot.store.connection import connect, explained_failures
from bot.store.database import set_note
from bot.store.erasure_log import RESTORED
from bot.store.formats import MIGRATIONS
from bot.store.locks import bot_lock, refit_lock
from models.durable import move
from models.errors import ExplainedError


class Restored(NamedTuple):
    backup: Path
    replaced: Path | None
    """Where the database that was in use has gone."""


def restore_backup(database: Path, backup: Path | None, now: float) -> Restored:
    """Restore the file, or else the newest backup. Nothing changes until it has passed a check."""
    backups, folder = BackupFolder(database, now), database.parent
    with bot_lock(folder), refit_lock(folder), explained_failures():
        backup = _chosen(backups, backup)
        source = sqlite3.connect(f"{backup.absolute().as_uri()}?mode=ro", uri=True)
        with closing(source):
            _check(source, backup)
            with unfinished_copy(source, folder) as copy:
                source.close()
                with closing(connect(copy)) as restored:
                    set_note(restored, RESTORED, True)
                replaced = _set_aside(backups)
                move(copy, database)
    return Restored(backup, replaced)


def _chosen(backups: BackupFolder, named: Path | None) -> Path:
    if named is None:
        if not (found := backups.sound()):
            raise ExplainedError("no_backups", folder=str(backups.path))
        return found[0].path
    for path in (named, backups.path / named):
        if path.is_file():
            return path
    code = "backup_is_a_folder" if named.is_dir() else "backup_not_found"
    raise ExplainedError(code, path=str(named), folder=str(backups.path))


def _check(source: sqlite3.Connection, path: Path) -> None:
    try:
        (version,) = source.execute("PRAGMA user_version").fetchone()
        source.execute("SELECT 1 FROM records, links, notes LIMIT 0")  # that it is riftstory's
        is_sound = source.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
    except sqlite3.DatabaseError:
        is_sound = False
    if not is_sound:
        raise ExplainedError("backup_unsound", path=str(path))
    if version > len(MIGRATIONS):
        raise ExplainedError("database_too_new")


def _set_aside(backups: BackupFolder) -> Path | None:
    """Move the database out with its log, which would damage the one that takes its place."""
    database = backups.database
    if had_one := database.exists():
        _require_unused(database)
    while (aside := backups.new_path(Occasion.REPLACED)).exists():
        backups.now += 1
    for source, target in zip(with_logs(database), with_logs(aside), strict=True):
        if source.exists():
            shutil.move(source, target)
    return aside if had_one else None


def _require_unused(database: Path) -> None:
    """Fold the log into the file, which SQLite refuses while another process has it open."""
    try:
        with closing(sqlite3.connect(database, timeout=0)) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")
    except sqlite3.DatabaseError as error:
        # Any other failure is the damage that the restore is for.
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise ExplainedError("database_in_use") from None
