"""Takes out of the store what importing some files put in, and out of the models too."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import chain
from pathlib import Path

from bot.files.problem import Problem, Remark
from bot.files.sources import files_at
from bot.runtime.clock import Clock
from bot.runtime.stopping import stop_check
from bot.runtime.worker import compute, computed_ahead
from bot.services.file_batches import batches_at, by_kind, fingerprint
from bot.services.refitting import Refitter
from bot.services.versions import without
from bot.store.holders import Change, HolderStore
from bot.store.refits import RefitOutcome
from models.league.champions import Champions
from models.records.record import Record


class Fate(IntEnum):
    ABSENT = 1
    KEPT = 2  # somebody else holds it too
    REVERTED = 3  # to somebody else's version
    REMOVED = 4


@dataclass
class Unimporter:
    holders: HolderStore
    refitter: Refitter
    clock: Clock
    remark: Remark
    _fates: dict[str, Fate] = field(default_factory=dict)
    _done: dict[str, set[str]] = field(default_factory=dict)  # match ids, by kind
    _kinds: set[type[Record]] = field(default_factory=set)
    _unlearned: set[str] = field(default_factory=set)

    @property
    def counts(self) -> Counter[Fate]:
        """Counts each match once, by the most that happened to any of its records."""
        return Counter(self._fates.values())

    async def run(
        self, paths: Sequence[Path], champions: Champions
    ) -> AsyncIterator[list[Problem]]:
        """Take out a batch at a time, yielding its problems. Running it again finishes the job."""
        with self.refitter.holding_refit_lock():  # a running refit would learn from them again
            files: set[int] = set()
            for file in chain.from_iterable(map(files_at, paths)):
                files |= await self.holders.file_ids_like(await compute(fingerprint, file))
            batches = batches_at(paths, champions, self.remark, stop_check())
            async for items, _ in computed_ahead(batches):
                for records in by_kind(items).values():
                    await self._take_out(records, files)
                yield [item for item in items if isinstance(item, Problem)]

    async def mend_models(self) -> AsyncIterator[RefitOutcome]:
        """Judge afresh each model that such records feed, and refit those that lost weights."""
        mended = self.refitter.mended(self._kinds, self._unlearned, self.clock.now())
        while outcome := await asyncio.to_thread(next, mended, None):
            yield outcome

    async def _take_out(self, records: list[Record], files: set[int]) -> None:
        record_type = type(records[0])
        self._kinds.add(record_type)
        match_ids = [each.match_id for each in records if not each.from_client]
        held = await self.holders.held(record_type.kind, match_ids)
        changes: dict[str, Change] = {}
        altered = []
        for record in records:
            match_id, fate = record.match_id, Fate.ABSENT
            if match_id in held and match_id not in self._done.setdefault(record.kind, set()):
                fate = Fate.KEPT
                if change := without(files, record, held[match_id]):
                    changes[match_id] = change
                    self._done[record.kind].add(match_id)
                    if change.record is None or change.record.data != held[match_id].data:
                        fate = Fate.REVERTED if change.record else Fate.REMOVED
                        altered.append(match_id)
            self._fates[match_id] = max(fate, self._fates.get(match_id, fate))
        # The weights go first: once the records have gone, nothing says what they learned from.
        self._unlearned |= self.refitter.unlearn(record_type, altered)
        await self.holders.change(record_type.kind, changes)
