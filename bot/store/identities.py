"""Removes links, and what identifies a player. Games stay: they name nobody."""

from collections.abc import Collection
from typing import NamedTuple

import aiosqlite

from bot.store.database import Database
from bot.store.links import Account


class Erased(NamedTuple):
    links: int
    games: int  # those that no longer name the player
    scrubbed: bool = False  # neither the file nor its log holds a copy


class IdentityStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def everyone(self) -> list[tuple[str, str, str]]:
        """Every stored PUUID, name and tag."""
        return await self._db.all(
            "SELECT puuid, name, tag FROM participants UNION SELECT puuid, name, tag FROM accounts"
        )

    async def unlink(
        self, member_id: int, accounts: Collection[Account], guild_id: int | None
    ) -> Erased:
        """In one server, or with no `guild_id`, everywhere. An account's last link erases it."""
        links = games = 0
        async with self._db.transaction() as transaction:
            for account in accounts:
                removed = await transaction.execute(
                    "DELETE FROM links WHERE member_id = ?1 AND account_id = ?2"
                    " AND (?3 IS NULL OR guild_id = ?3)",
                    (member_id, account.id, guild_id),
                )
                links += removed.rowcount
                still_linked = "SELECT 1 FROM links WHERE account_id = ?"
                if not await transaction.execute_fetchall(still_linked, (account.id,)):
                    # By name too: a TFT key or an earlier key gave the player other PUUIDs.
                    aliases = await transaction.execute_fetchall(
                        "SELECT DISTINCT puuid FROM participants WHERE name = ? AND tag = ?"
                        " AND puuid NOT IN (SELECT puuid FROM accounts)",
                        (account.name, account.tag),
                    )
                    puuids = {account.puuid, *(puuid for (puuid,) in aliases)}
                    games += (await _erase(transaction, puuids)).games
        return Erased(links, games)

    async def erase(self, puuids: Collection[str]) -> Erased:
        """Whoever has linked them."""
        async with self._db.transaction() as transaction:
            return await _erase(transaction, puuids)


async def _erase(transaction: aiosqlite.Connection, puuids: Collection[str]) -> Erased:
    rows = [(puuid,) for puuid in puuids]
    links = await transaction.executemany(
        "DELETE FROM links WHERE account_id IN (SELECT id FROM accounts WHERE puuid = ?)", rows
    )
    await transaction.executemany("DELETE FROM accounts WHERE puuid = ?", rows)
    games = await transaction.executemany("DELETE FROM participants WHERE puuid = ?", rows)
    return Erased(max(links.rowcount, 0), max(games.rowcount, 0))
