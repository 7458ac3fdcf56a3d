"""Recent erasures, kept outside the database so that restoring a backup does not undo them."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path
from typing import Any

from bot.runtime.clock import DAY
from bot.store.backups import KEPT_DAYS, BackupFolder
from bot.store.connection import connected
from bot.store.database import Row, Store
from bot.store.participants import hashed
from models.errors import StorageError

log = logging.getLogger(__name__)

RESTORED = "restored"  # set by a restore, until the erasures since the backup are repeated
_LAST = "last_erasure"  # in a backup, this says which erasures it has had


def mark(*what: object) -> bytes:
    """Stand for whom or what was erased, without naming them."""
    return hashed(repr(what))


class ErasureLog(Store):
    @property
    def _path(self) -> Path:
        return self.db.path.with_name("erasures.db")

    async def add(self, marks: list[bytes], now: float) -> None:
        try:
            for each in marks:
                await self._run("INSERT INTO erasures VALUES (?, ?)", each, now)
            await self.db.notes.set(_LAST, now)
        except StorageError as error:
            log.warning("Restoring an earlier backup would undo this erasure: %s", error)

    async def undone(self) -> set[bytes] | None:
        """Give those that a restored backup has not had, or None if none was just restored."""
        if not await self.db.notes.get(RESTORED, bool):
            return None
        since = await self.db.notes.get(_LAST, float) or 0
        try:
            rows = await self._run("SELECT mark FROM erasures WHERE at > ?", since)
        except StorageError as error:
            log.warning("Erasures since the backup cannot be read. Repeat them by hand: %s", error)
            rows = []
        return {each for (each,) in rows}

    async def settle(self, now: float) -> None:
        """Note that the restored database has had every erasure."""
        await self.db.notes.set(_LAST, now)
        await self.db.notes.set(RESTORED, False)

    async def prune(self, now: float) -> None:
        """Forget those that every one of the bot's own backups has had."""
        if self._path.exists():
            backups = await asyncio.to_thread(BackupFolder(self.db.path, now).sound)
            oldest = max([KEPT_DAYS * DAY, *(each.age for each in backups)])
            with suppress(StorageError):  # the next erasure reports it
                await self._run("DELETE FROM erasures WHERE at < ?", now - oldest)

    async def _run(self, sql: str, *parameters: Any) -> list[Row]:
        def run() -> list[Row]:
            with connected(self._path) as connection:
                connection.execute("CREATE TABLE IF NOT EXISTS erasures (mark BLOB, at REAL)")
                return connection.execute(sql, parameters).fetchall()

        return await asyncio.to_thread(run)
