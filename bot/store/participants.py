"""Who played in a stored game, and tombstones that keep work under way from storing the erased."""

import hashlib
from collections.abc import Callable, Iterable

import aiosqlite
from msgspec.structs import astuple

from bot.store.database import Store
from models.league.platforms import platform_in
from models.records.game import Game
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
_BY_OTHERS = """
    WHERE match_id = ?1 AND by_link AND NOT EXISTS (
        SELECT 1 FROM links JOIN accounts AS own ON account_id = id WHERE member_id = ?2 AND (
            own.puuid = participants.puuid
            OR (own.name, own.tag) = (participants.name, participants.tag)
        )
    )
"""


class ParticipantStore(Store):
    async def of(self, match_id: str) -> list[Participant]:
        """List the players. An imported or collected game has none: its names are never kept."""
        rows = await self.db.all(
            "SELECT slot, puuid, name, tag FROM participants WHERE match_id = ?", (match_id,)
        )
        return [Participant(*row) for row in rows]

    async def last_seen(self, name: str, tag: str) -> tuple[str, str] | None:
        """Find the PUUID and platform that a Riot ID has in a link, or in its last stored game."""
        named = "name = ?1 COLLATE NOCASE AND tag = ?2 COLLATE NOCASE"
        if row := await self.db.one(
            f"SELECT puuid, platform FROM accounts WHERE {named}", (name, tag)
        ):
            return row[0], row[1]
        row = await self.db.one(
            "SELECT puuid, match_id FROM participants CROSS JOIN records USING (match_id)"
            f" WHERE {named} AND kind = ?3 ORDER BY participants.stored_at DESC LIMIT 1",
            (name, tag, Game.kind),
        )
        return (row[0], platform_in(row[1]).upper()) if row else None

    async def keep_for(self, match_id: str, member_id: int) -> None:
        """Let the names that others' links stored outlive those links: this member needs them."""
        if await self.db.one(f"SELECT 1 FROM participants {_BY_OTHERS}", (match_id, member_id)):
            sql = f"UPDATE participants SET by_link = 0 {_BY_OTHERS}"
            await self.db.write(sql, (match_id, member_id), durable=False)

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
            is_erased = await erased_since(transaction, began)
            kept = (each for each in participants if not is_erased(each.puuid, each.name, each.tag))
            rows = [(match_id, *astuple(each), int(began), asked_by) for each in kept]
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
    """Leave tombstones for PUUIDs and plain Riot IDs. Only their hashes are kept."""
    await transaction.executemany(
        "REPLACE INTO tombstones VALUES (?, ?)", [(hashed(each), now) for each in ids]
    )


async def erased_since(
    transaction: aiosqlite.Connection, since: float
) -> Callable[[str, str, str], bool]:
    """Give a test of a PUUID, name and tag. The name counts, as another key gives other PUUIDs."""
    sql = "SELECT digest FROM tombstones WHERE erased_at >= ?"
    gone = {digest for (digest,) in await transaction.execute_fetchall(sql, (since,))}
    return lambda puuid, name, tag: bool(gone & {hashed(puuid), hashed(plain_riot_id(name, tag))})


def hashed(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()
