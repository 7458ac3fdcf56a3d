"""Games and the other records that models learn from."""

import logging
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.store.database import Store, insert_rows
from models.records.record import R, Record, decode, encode

log = logging.getLogger(__name__)


class Origin(StrEnum):
    """How a record came. To save space, collected ones go first, and imported ones never."""

    COLLECTED = "collected"
    REQUESTED = "requested"
    IMPORTED = "imported"


class Packed(NamedTuple):
    """A record as stored. Packing is processor work, so it is done off the event loop."""

    kind: str
    match_id: str
    patch: str
    detail: int
    data: bytes

    @classmethod
    def of(cls, record: Record) -> "Packed":
        return cls(record.kind, record.match_id, str(record.patch), record.detail, encode(record))


def unpacked(record_type: type[R], data: bytes) -> R | None:
    """None when the bytes fail their checksum."""
    try:
        return decode(record_type, data)
    except zlib.error as error:
        log.warning("Passing over a damaged %s record: %s", record_type.kind, error)
        return None


_SAVE = """
    INSERT INTO records (kind, match_id, patch, detail, data, origin, stored_at)
    VALUES {}
    ON CONFLICT DO UPDATE SET
        patch = iif(excluded.detail > detail, excluded.patch, patch),
        data = iif(excluded.detail > detail, excluded.data, data),
        detail = max(excluded.detail, detail),
        origin = iif(origin = 'collected' OR excluded.origin = 'imported', excluded.origin, origin)
    WHERE excluded.detail > detail OR origin = 'collected'
        OR (origin = 'requested' AND excluded.origin = 'imported')
"""
# The newest collected records that a refit reads. It bounds the memory, whatever the cap.
_MOST_COLLECTED_READ = 5_250_000
_READ = """
    SELECT data FROM records WHERE kind = ? AND (origin != 'collected' OR stored_at >= coalesce((
        SELECT stored_at FROM records WHERE origin = 'collected'
        ORDER BY stored_at DESC LIMIT 1 OFFSET ? - 1
    ), 0)) ORDER BY match_id
"""


class RecordStore(Store):
    async def get(self, record_type: type[R], match_id: str) -> R | None:
        """Read a record. A damaged one is deleted, so that a sound one can take its place."""
        key = (record_type.kind, match_id)
        row = await self.db.one("SELECT data FROM records WHERE kind = ? AND match_id = ?", key)
        record = unpacked(record_type, row[0]) if row else None
        if row and record is None:
            sql = "DELETE FROM records WHERE kind = ? AND match_id = ? AND data = ?"
            await self.db.write(sql, (*key, row[0]))
        return record

    async def details(self, kind: str, match_ids: Sequence[str]) -> dict[str, int]:
        """`Record.detail` for those of the matches that are stored."""
        marks = ",".join("?" * len(match_ids))
        return dict(
            await self.db.all(
                f"SELECT match_id, detail FROM records WHERE kind = ? AND match_id IN ({marks})",
                (kind, *match_ids),
            )
        )

    async def save(self, records: Sequence[Packed], origin: Origin, now: float) -> None:
        """Store records. One replaces a stored one only if it has more detail."""
        given = origin.value, int(now)
        async with self.db.transaction(durable=False) as transaction:
            await insert_rows(transaction, _SAVE, [each + given for each in records])

    async def rewrite(self, record: Packed) -> None:
        """Put a fresh reading in a stored record's place, unless it has less detail."""
        await self.db.write(
            "UPDATE records SET patch = ?3, detail = ?4, data = ?5"
            " WHERE kind = ?1 AND match_id = ?2 AND detail <= ?4",
            record,
            durable=False,
        )


@dataclass
class StoredCorpus:
    """Blocking reads for a refit, which has a process to itself."""

    connection: sqlite3.Connection

    def count(self, record_type: type[Record], least_detail: int = 0) -> int:
        sql = "SELECT coalesce(sum(records), 0) FROM record_counts WHERE kind = ? AND detail >= ?"
        return self.connection.execute(sql, (record_type.kind, least_detail)).fetchone()[0]

    def read(self, record_type: type[R]) -> Iterator[R]:
        for (data,) in self.connection.execute(_READ, (record_type.kind, _MOST_COLLECTED_READ)):
            if record := unpacked(record_type, data):
                yield record
