"""Adds the records in files to the store. No player names are kept."""

import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import islice
from pathlib import Path

from bot.files.problem import CutShort, Problem, Remark
from bot.files.records import records_at
from bot.runtime.clock import Clock
from bot.runtime.worker import compute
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


@dataclass
class Importer:
    records: RecordStore
    clock: Clock
    remark: Remark
    tally: Tally = field(default_factory=Tally)

    async def run(
        self, paths: Sequence[Path], champions: Champions
    ) -> AsyncIterator[list[Problem]]:
        """Save a batch at a time, yielding its problems, so an interruption loses one at most."""
        items = records_at(paths, champions, self.remark)
        latest = patch_at(self.clock.now() + _YEAR_SECONDS)
        while batch := await compute(_next_batch, items, latest):
            by_kind: dict[str, list[Record]] = defaultdict(list)
            for item in batch:
                if isinstance(item, CutShort):
                    self.tally.cut_short += 1
                elif isinstance(item, Problem):
                    self.tally.count(item.match_id, Outcome.SKIPPED)
                elif reason := _why_useless(item):
                    self.tally.count(item.match_id, Outcome.SKIPPED)
                    self.tally.ineligible.append(reason)
                else:
                    by_kind[item.kind].append(item)
            for kind, records in by_kind.items():
                await self._save(kind, records)
            yield [item for item in batch if isinstance(item, Problem)]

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


def _next_batch(items: Iterator[Record | Problem], latest: Patch) -> list[Record | Problem]:
    batch: list[Record | Problem] = []
    deadline = time.monotonic() + _BATCH_SECONDS
    for item in islice(items, _BATCH):
        # A refit measures every game's age from the newest, so one typo would outweigh them all.
        if isinstance(item, Record) and item.patch.season > latest.season:
            item = Problem(item.match_id, because("patch_years_away", patch=str(item.patch)))
        batch.append(item)
        if time.monotonic() > deadline:
            break
    return batch
