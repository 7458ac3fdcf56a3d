"""Who gave each imported record, and in what version, so that an import can be undone."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from bot.store.database import Store, as_json, insert_rows
from bot.store.records import Origin, Packed

# A holder is an imported file's id, or one of these for whoever had the record before any file.
HOLDER_OF_ORIGIN = {Origin.COLLECTED: -3, Origin.REQUESTED: -2, Origin.IMPORTED: -1}

_AMONG = "kind = ?1 AND match_id IN (SELECT value FROM json_each(?2))"
_HOLD = "REPLACE INTO holders (kind, match_id, holder, detail, data) VALUES {}"


class Fingerprint(NamedTuple):
    """Hashes, since a path may hold somebody's name."""

    contents: bytes
    place: bytes


class Hold(NamedTuple):
    holder: int
    detail: int
    data: bytes | None = None  # None where the stored record has all that the holder gave


# A match id and a Hold. An import makes one for each row, and plain tuples are much quicker.
HoldRow = tuple[str, int, int, bytes | None]


class Held(NamedTuple):
    origin: Origin
    data: bytes
    asked_for: bool  # by a member, whose request stored its players
    holds: list[Hold]


class Change(NamedTuple):
    record: Packed | None  # None deletes it
    origin: Origin
    holds: list[Hold]


class HolderStore(Store):
    async def file_id(self, file: Fingerprint) -> int:
        await self.db.write(
            "INSERT OR IGNORE INTO imported_files (contents, place) VALUES (?, ?)",
            file,
            durable=False,
        )
        sql = "SELECT id FROM imported_files WHERE contents = ? AND place = ?"
        return (await self.db.all(sql, file))[0][0]

    async def file_ids_like(self, file: Fingerprint) -> set[int]:
        """Find the imports from this path or, as the file may have moved, else of these bytes."""
        sql = "SELECT id, place FROM imported_files WHERE contents = ? OR place = ?"
        found = await self.db.all(sql, file)
        return {n for n, place in found if place == file.place} or {n for n, _ in found}

    async def held(self, kind: str, match_ids: Collection[str]) -> dict[str, Held]:
        """Read those of the matches that are stored."""
        among = kind, as_json(list(match_ids))
        rows = await self.db.all(
            "SELECT match_id, origin, data,"
            " EXISTS (SELECT 1 FROM participants AS p WHERE p.match_id = records.match_id)"
            f" FROM records WHERE {_AMONG}",
            among,
        )
        held = {key: Held(Origin(origin), data, asked, []) for key, origin, data, asked in rows}
        sql = f"SELECT match_id, holder, detail, data FROM holders WHERE {_AMONG} ORDER BY holder"
        for match_id, *hold in await self.db.all(sql, among) if held else ():
            held[match_id].holds.append(Hold(*hold))
        return held

    async def add(self, kind: str, holds: Iterable[HoldRow]) -> None:
        async with self.db.transaction(durable=False) as transaction:
            await insert_rows(transaction, _HOLD, [(kind, *hold) for hold in holds])

    async def change(self, kind: str, changes: Mapping[str, Change]) -> None:
        among = kind, as_json(list(changes))
        gone = [key for key, change in changes.items() if change.record is None]
        holds = [(kind, key, *hold) for key, change in changes.items() for hold in change.holds]
        async with self.db.transaction() as transaction:
            await transaction.execute(f"DELETE FROM holders WHERE {_AMONG}", among)
            await transaction.execute(f"DELETE FROM records WHERE {_AMONG}", (kind, as_json(gone)))
            await transaction.executemany(
                "UPDATE records SET patch = ?3, detail = ?4, data = ?5, origin = ?6"
                " WHERE kind = ?1 AND match_id = ?2",
                [(*change.record, change.origin) for change in changes.values() if change.record],
            )
            await insert_rows(transaction, _HOLD, holds)
