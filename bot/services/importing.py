"""Adds the records in files to the store. No player names are kept."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from bot.files.problem import CutShort, Problem, Remark
from bot.runtime.clock import Clock
from bot.runtime.stopping import stop_check
from bot.runtime.worker import computed_ahead
from bot.services.file_batches import Batch, Sources, batches_at, by_kind, fingerprint
from bot.services.versions import Versions, holds_after_import, merged
from bot.store.holders import Held, HolderStore, HoldRow
from bot.store.records import Origin, Packed, RecordStore
from models.errors import Reason, because
from models.league.champions import Champions
from models.league.patch import is_years_away
from models.records.eligibility import why_no_curve
from models.records.game import Game
from models.records.record import Record
from models.records.tft import TftMatch, why_not_standard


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

    def skip(self, problems: list[Problem], useless: list[Problem]) -> None:
        self.ineligible += [each.why for each in useless]
        for problem in problems + useless:
            if isinstance(problem, CutShort):
                self.cut_short += 1
            else:
                self.count(problem.match_id, Outcome.SKIPPED)


class _Sifted(NamedTuple):
    batch: Batch
    problems: list[Problem]
    useless: list[Problem]  # records that teach no model, which is no error
    useful: list[tuple[str, list[Record], list[Packed]]]  # by kind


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
        batches = batches_at(paths, champions, self.remark, stop_check())
        sifted = map(partial(_sifted, now=self.clock.now()), batches)
        async for batch, problems, useless, useful in computed_ahead(sifted):
            self.tally.skip(problems, useless)
            for kind, records, packed in useful:
                stored = await self.records.details(kind, [record.match_id for record in records])
                before = await self.holders.held(kind, stored)
                await self._save(records, packed, stored)
                await self._note_holders(kind, records, before, batch)
            if not batch.items:
                await self._note_spares(batch)
            yield problems

    async def _save(
        self, records: list[Record], packed: list[Packed], stored_details: dict[str, int]
    ) -> None:
        for index, record in enumerate(records):
            stored_detail = stored_details.get(record.match_id, -1)
            if isinstance(record, Game) and stored_detail not in (-1, record.detail):
                earlier = await self.records.get(Game, record.match_id)
                packed[index] = Packed.of(record.completed_by(earlier or record))
                # From the game itself: format 1 counts a whole timeline no higher than a cut one.
                stored_detail = earlier.detail if earlier else -1
            adds = packed[index].detail > stored_detail
            self.tally.count(record.match_id, Outcome.ADDED if adds else Outcome.KNOWN)
        # Known ones are saved too: a collected game that is imported must never be dropped.
        await self.records.save(packed, Origin.IMPORTED, self.clock.now())

    async def _note_spares(self, batch: Batch) -> None:
        for kind, spares in by_kind(each[0][1] for each in batch.sources.values()).items():
            held = await self.holders.held(kind, [spare.match_id for spare in spares])
            imported = {key for key, each in held.items() if each.origin is Origin.IMPORTED}
            spares = [spare for spare in spares if spare.match_id in imported]
            await self._note_holders(kind, spares, held, batch)

    async def _note_holders(
        self, kind: str, records: list[Record], before: dict[str, Held], batch: Batch
    ) -> None:
        holds: list[HoldRow] = []
        shared: dict[str, Versions] = {}
        for record in records:
            given, sources = Versions(), batch.sources.pop((kind, record.match_id), [])
            for file, part in sources:
                holder = self._file_ids.get(file) or await self._file_id(file)
                given[holder] = merged([given[holder], part]) if holder in given else part
            is_sole_version = len(sources) == 1 or _are_its_halves(sources, record)
            if given and (record.match_id in before or not is_sole_version):
                shared[record.match_id] = given
            elif given:
                holds += [(record.match_id, h, part.detail, None) for h, part in given.items()]
        for match_id, after in (await self.holders.held(kind, shared)).items():
            found = holds_after_import(before.get(match_id), after, shared[match_id])
            holds += [(match_id, *hold) for hold in found]
        await self.holders.add(kind, holds)

    async def _file_id(self, file: Path) -> int:
        hashes = await asyncio.to_thread(fingerprint, file)
        self._file_ids[file] = await self.holders.file_id(hashes)
        return self._file_ids[file]


def _sifted(batch: Batch, now: float) -> _Sifted:
    is_mistyped = cache(partial(is_years_away, now=now))
    problems, useless, records = [], [], []
    for item in batch.items:
        if isinstance(item, Problem):
            problems.append(item)
        elif is_mistyped(item.patch):
            mistyped = because("patch_years_away", patch=str(item.patch))
            problems.append(Problem(item.match_id, mistyped))
        elif why := _why_useless(item):
            useless.append(Problem(item.match_id, why))
        else:
            records.append(item)
    useful = [(kind, each, list(map(Packed.of, each))) for kind, each in by_kind(records).items()]
    return _Sifted(batch, problems, useless, useful)


def _are_its_halves(sources: Sources, record: Record) -> bool:
    return sum(part.detail for _, part in sources) == record.detail


def _why_useless(record: Record) -> Reason | None:
    if isinstance(record, TftMatch):
        return why_not_standard(record)
    if record.from_client:
        return because("client_game_not_learned")
    return why_no_curve(record) if isinstance(record, Game) else None
