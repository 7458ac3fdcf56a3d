"""Adds the records in files to the store. No player names are kept."""

import hashlib
import os
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import islice
from pathlib import Path

from bot.files.problem import CutShort, Problem, Remark
from bot.files.records import records_at
from bot.files.sources import files_at
from bot.runtime.clock import Clock
from bot.runtime.worker import compute
from bot.services.versions import Versions, holds_after_import, merged
from bot.store.holders import Fingerprint, Held, Hold, HolderStore
from bot.store.records import Origin, Packed, RecordStore
from models.errors import Reason, because
from models.league.champions import Champions
from models.league.patch import Patch, patch_at
from models.records.eligibility import why_not_shown
from models.records.game import Game
from models.records.record import Record
from models.records.tft import TftMatch, why_not_standard

# Small records are saved thousands at a time, and slow ones still show progress.
_BATCH, _BATCH_SECONDS = 10_000, 0.5
_YEAR_SECONDS = 365 * 86_400


class Outcome(IntEnum):
    SKIPPED = 1
    KNOWN = 2
    ADDED = 3


class Tally:
    """Counts each match once, by the best that came of any of its files and rows."""

    def __init__(self) -> None:
        self.counts = Counter[Outcome]()
        self.ineligible = list[Reason]()
        self.cut_short = 0  # files
        self._outcomes: dict[str, Outcome] = {}

    def count(self, match_id: str | None, outcome: Outcome) -> None:
        """Count an outcome. An unreadable file with no id counts as one match."""
        if match_id is not None:
            if earlier := self._outcomes.get(match_id):
                self.counts[earlier] -= 1
                outcome = max(outcome, earlier)
            self._outcomes[match_id] = outcome
        self.counts[outcome] += 1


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


@dataclass
class Importer:
    records: RecordStore
    holders: HolderStore
    clock: Clock
    remark: Remark
    tally: Tally = field(default_factory=Tally)
    _file_ids: dict[Path, int] = field(default_factory=dict)

    async def run(
        self, paths: Sequence[Path], champions: Champions
    ) -> AsyncIterator[list[Problem]]:
        """Save a batch at a time, yielding its problems, so an interruption loses one at most."""
        batches = FileBatches(paths, champions, self.remark)
        latest = patch_at(self.clock.now() + _YEAR_SECONDS)
        while read := await batches.next():
            batch, useful = [_unless_years_away(item, latest) for item in read], []
            for item in batch:
                if isinstance(item, CutShort):
                    self.tally.cut_short += 1
                elif isinstance(item, Problem):
                    self.tally.count(item.match_id, Outcome.SKIPPED)
                elif reason := _why_useless(item):
                    self.tally.count(item.match_id, Outcome.SKIPPED)
                    self.tally.ineligible.append(reason)
                    batches.take_sources(item)
                else:
                    useful.append(item)
            for kind, records in by_kind(useful).items():
                before = await self.holders.held(kind, [record.match_id for record in records])
                await self._save(kind, records)
                await self._note_holders(kind, records, before, batches)
            yield [item for item in batch if isinstance(item, Problem)]

    async def _note_holders(
        self, kind: str, records: list[Record], before: dict[str, Held], batches: FileBatches
    ) -> None:
        holds: dict[str, list[Hold]] = {}
        shared: dict[str, Versions] = {}
        for record in records:
            given, sources = Versions(), batches.take_sources(record)
            for file, part in sources:
                holder = self._file_ids.get(file) or await self._file_id(file)
                given[holder] = merged([given[holder], part]) if holder in given else part
            is_sole_version = sum(part.detail for _, part in sources) == record.detail
            if given and (record.match_id in before or not is_sole_version):
                shared[record.match_id] = given
            elif given:
                holds[record.match_id] = [Hold(h, part.detail) for h, part in given.items()]
        for match_id, after in (await self.holders.held(kind, shared)).items():
            holds[match_id] = holds_after_import(before.get(match_id), after, shared[match_id])
        await self.holders.add(kind, holds)

    async def _file_id(self, file: Path) -> int:
        self._file_ids[file] = await self.holders.file_id(await compute(fingerprint, file))
        return self._file_ids[file]

    async def _save(self, kind: str, records: list[Record]) -> None:
        stored = await self.records.details(kind, [record.match_id for record in records])
        completed = []
        for read in records:
            record, adds = await self._completed(read, stored.get(read.match_id))
            completed.append(record)
            self.tally.count(record.match_id, Outcome.ADDED if adds else Outcome.KNOWN)
        # Known ones are saved too: a collected game that is imported must never be dropped.
        packed = await compute(lambda: [Packed.of(record) for record in completed])
        await self.records.save(packed, Origin.IMPORTED, self.clock.now())

    async def _completed(self, record: Record, stored_detail: int | None) -> tuple[Record, bool]:
        """Complete a record from the store, and say whether it adds to the store."""
        if stored_detail is None:
            return record, True
        if isinstance(record, Game) and stored_detail != record.detail:
            earlier = await self.records.get(Game, record.match_id)
            record = record.completed_by(earlier or record)
            # From the game itself, as format 1 counts a whole timeline no higher than a cut one.
            stored_detail = earlier.detail if earlier else -1
        return record, record.detail > stored_detail


def _why_useless(record: Record) -> Reason | None:
    if isinstance(record, TftMatch):
        return why_not_standard(record)
    return why_not_shown(record) if isinstance(record, Game) else None


def _unless_years_away(item: Record | Problem, latest: Patch) -> Record | Problem:
    # A refit measures every game's age from the newest, so one typo would outweigh them all.
    if isinstance(item, Record) and item.patch.season > latest.season:
        return Problem(item.match_id, because("patch_years_away", patch=str(item.patch)))
    return item
