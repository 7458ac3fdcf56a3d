"""Marks who was just erased, so that work under way in any process cannot store them again."""

import hashlib
from collections.abc import Iterable

import aiosqlite

from bot.store.database import Database


def plain_riot_id(name: str, tag: str) -> str:
    """The form in which Riot IDs are compared: Riot ignores case and spaces."""
    return f"{name}#{tag}".casefold().replace(" ", "")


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
    await db.write("DELETE FROM tombstones WHERE erased_at < ?", (before,), durable=False)


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()
