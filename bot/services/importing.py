"""Adds the records in files to the store. No player names are kept."""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from bot.clock import Clock
from bot.files.problem import Problem
from bot.files.records import records_at
from bot.store.records import Origin, Packed, RecordStore
from bot.worker import compute
from models.records.eligibility import why_ineligible
from models.records.game import Game
from models.records.record import Record

_BATCH = 500


@dataclass
class Tally:
    """Counts of matches. One that adds anything to what was stored counts as added."""

    added: int = 0
    known: int = 0
    unreadable: int = 0
    ineligible: Counter[str] = field(default_factory=Counter)  # by reason

    @property
    def skipped(self) -> int:
        return self.unreadable + self.ineligible.total()


class Importer:
    def __init__(self, records: RecordStore, clock: Clock) -> None:
        self._records = records
        self._clock = clock
        self.tally = Tally()

    async def run(self, paths: Sequence[Path]) -> AsyncIterator[list[Problem]]:
        """Yields each batch's problems once it is saved, so an interruption loses one at most."""
        items = records_at(paths)
        while batch := await compute(_next_batch, items):
            by_kind: dict[str, list[Record]] = defaultdict(list)
            for item in batch:
                if isinstance(item, Problem):
                    self.tally.unreadable += 1
                elif isinstance(item, Game) and (reason := why_ineligible(item)):
                    self.tally.ineligible[reason] += 1
                else:
                    by_kind[item.kind].append(item)
            for kind, records in by_kind.items():
                await self._save(kind, records)
            yield [item for item in batch if isinstance(item, Problem)]

    async def _save(self, kind: str, records: list[Record]) -> None:
        stored = await self._records.details(kind, [record.match_id for record in records])
        records = [await self._completed(record, stored) for record in records]
        for record in records:
            if record.detail > stored.get(record.match_id, -1):
                stored[record.match_id] = record.detail
                self.tally.added += 1
            else:
                self.tally.known += 1
        # Known ones are saved too: a collected game that is imported must never be dropped.
        packed = await compute(lambda: [Packed.of(record) for record in records])
        await self._records.save(packed, Origin.IMPORTED, self._clock.now())

    async def _completed(self, record: Record, stored: dict[str, int]) -> Record:
        if isinstance(record, Game) and stored.get(record.match_id, record.detail) != record.detail:
            return record.completed_by(await self._records.get(Game, record.match_id) or record)
        return record


def _next_batch(items: Iterator[Record | Problem]) -> list[Record | Problem]:
    return list(islice(items, _BATCH))
