"""Reads the files of an import or an unimport."""

import hashlib
import os
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from bot.files.problem import Problem, Remark
from bot.files.records import records_at
from bot.files.sources import files_at
from bot.runtime.worker import compute
from bot.store.holders import Fingerprint
from models.league.champions import Champions
from models.records.record import Record

# Small records are saved thousands at a time, and slow ones still show progress.
_BATCH, _BATCH_SECONDS = 10_000, 0.5


class FileBatches:
    """Reads records a batch at a time, remembering which files gave each."""

    def __init__(self, paths: Sequence[Path], champions: Champions, remark: Remark) -> None:
        self._paths = paths
        self._items = records_at(paths, champions, remark, self._found)
        self._sources: dict[tuple[str, str], list[tuple[Path, Record]]] = defaultdict(list)

    async def next(self) -> list[Record | Problem]:
        return await compute(self._next)

    async def fingerprints(self) -> list[Fingerprint]:
        return await compute(lambda: [fingerprint(f) for p in self._paths for f in files_at(p)])

    def take_sources(self, record: Record) -> list[tuple[Path, Record]]:
        """Give each file's part in a record, once."""
        return self._sources.pop((record.kind, record.match_id), [])

    def spares(self) -> list[Record]:
        """List what was read but never came in a batch, such as a second copy of half a game."""
        return [sources[0][1] for sources in self._sources.values()]

    def _found(self, file: Path, record: Record) -> None:
        self._sources[record.kind, record.match_id].append((file, record))

    def _next(self) -> list[Record | Problem]:
        batch: list[Record | Problem] = []
        deadline = time.monotonic() + _BATCH_SECONDS
        for item in islice(self._items, _BATCH):
            batch.append(item)
            if time.monotonic() > deadline:
                break
        return batch


def fingerprint(file: Path) -> Fingerprint:
    """A pipe cannot be read twice, so it goes by its name alone."""
    place = contents = hashlib.sha256(os.fsencode(file.absolute())).digest()
    with suppress(OSError):  # reading the records reports it
        if file.is_file():
            place = hashlib.sha256(os.fsencode(file.resolve())).digest()
            with file.open("rb") as stream:
                contents = hashlib.file_digest(stream, "sha256").digest()
    return Fingerprint(contents[:16], place[:16])


def by_kind(items: Iterable[Record | Problem]) -> dict[str, list[Record]]:
    records: dict[str, list[Record]] = defaultdict(list)
    for item in items:
        if isinstance(item, Record):
            records[item.kind].append(item)
    return records
