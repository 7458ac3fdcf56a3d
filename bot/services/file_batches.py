"""Reads the files of an import or an unimport."""

import hashlib
import os
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from bot.files.problem import Problem, Remark
from bot.files.records import records_at
from bot.runtime.stopping import Check
from bot.store.holders import Fingerprint
from models.league.champions import Champions
from models.records.record import Record

# Small records are saved thousands at a time, and slow ones still show progress.
_BATCH, _BATCH_SECONDS = 10_000, 0.5

Sources = list[tuple[Path, Record]]  # each file's part in a record


class Batch(NamedTuple):
    items: list[Record | Problem]
    sources: dict[tuple[str, str], Sources]  # by kind and match id


def batches_at(
    paths: Sequence[Path], champions: Champions, remark: Remark, check: Check
) -> Iterator[Batch]:
    """Read records a batch at a time, calling `check` at each, as a batch may be long in coming.

    The last has no items, only the sources left over, such as a second copy of half a game.
    """
    unclaimed: dict[tuple[str, str], Sources] = defaultdict(list)

    def found(file: Path, record: Record) -> None:
        unclaimed[record.kind, record.match_id].append((file, record))

    items = records_at(paths, champions, remark, found, check)
    while batch := list(islice(_for_a_while(items), _BATCH)):
        # The League client's copy of a game has no sources, and must not take those of Riot's.
        keys = ((r.kind, r.match_id) for r in batch if isinstance(r, Record) and not r.from_client)
        yield Batch(batch, {key: unclaimed.pop(key) for key in keys if key in unclaimed})
    yield Batch([], unclaimed)


def _for_a_while(items: Iterator[Record | Problem]) -> Iterator[Record | Problem]:
    deadline = time.monotonic() + _BATCH_SECONDS
    for item in items:
        yield item
        if time.monotonic() > deadline:
            return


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
