"""Who played in a stored game, and tombstones that keep work under way from storing the erased."""

import hashlib
from collections.abc import Iterable

import aiosqlite

from bot.store.database import Database, Store
from models.records.riot_match import Participant, plain_riot_id

_DROPPED_AT_ONCE = 200  # each step holds the write lock
_SAVE = """
    INSERT INTO participants (match_id, slot, puuid, name, tag, stored_at, by_link)
    VALUES (?1, ?2, ?3, ?4, ?5, ?6, EXISTS (
        SELECT 1 FROM accounts CROSS JOIN links ON account_id = id
        WHERE (puuid = ?3 OR (name, tag) = (?4, ?5)) AND (?7 IS NULL OR member_id = ?7)
    ))
    ON CONFLICT DO UPDATE
    SET puuid = ?3, name = ?4, tag = ?5, stored_at = ?6, by_link = by_link AND excluded.by_link
"""


class ParticipantStore(Store):
    async def of(self, match_id: str) -> list[Participant]:
        """Empty for an imported or collected game, whose names are never kept."""
        rows = await self.db.all(
            "SELECT slot, puuid, name, tag FROM participants WHERE match_id = ?", (match_id,)
        )
        return [Participant(*row) for row in rows]

    async def save(
        self,
        match_id: str,
        participants: Iterable[Participant],
        began: float,
        asked_by: int | None = None,
    ) -> None:
        """Store all but those who were erased since the work that fetched them began.

        `asked_by` is the member whose command that was. It is compared with the links, not kept.
        """
        async with self.db.transaction(durable=False) as transaction:
            rows = [
                (match_id, *each, int(began), asked_by)
                for each in participants
                if not await erased_since(transaction, each.puuid, each.name, each.tag, began)
            ]
            await transaction.executemany(_SAVE, rows)

    async def prune(self, before: float) -> None:
        """Delete the names stored before this time, except those of linked accounts."""
        while await self.db.write(
            "DELETE FROM participants WHERE (match_id, slot) IN ("
            " SELECT match_id, slot FROM participants"
            " WHERE stored_at < ? AND puuid NOT IN (SELECT puuid FROM accounts) LIMIT ?)",
            (before, _DROPPED_AT_ONCE),
            durable=False,
        ):
            pass


async def mark_erased(transaction: aiosqlite.Connection, ids: Iterable[str], now: float) -> None:
    """`ids` are PUUIDs and plain Riot IDs. Only their hashes are kept."""
    await transaction.executemany(
        "REPLACE INTO tombstones VALUES (?, ?)", [(_digest(each), now) for each in ids]
    )


async def erased_since(
    transaction: aiosqlite.Connection, puuid: str, name: str, tag: str, since: float
) -> bool:
    """By name too: a TFT key or an earlier key gives a player other PUUIDs."""
    sql = "SELECT 1 FROM tombstones WHERE digest IN (?, ?) AND erased_at >= ?"
    digests = _digest(puuid), _digest(plain_riot_id(name, tag))
    return bool(await transaction.execute_fetchall(sql, (*digests, since)))


async def prune_tombstones(db: Database, before: float) -> None:
    """Delete the marks of erasures made before this time."""
    await db.write("DELETE FROM tombstones WHERE erased_at < ?", (before,), durable=False)


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()
