"""How far each linked account's match history has been read."""

from collections.abc import Collection
from typing import NamedTuple

import msgspec

from bot.store.database import Store
from bot.store.guilds import AMONG_SERVERS, among
from bot.store.links import ACCOUNT_COLUMNS, Account

# Match id → since when Riot has listed it without serving it, or None once it is dealt with.
SeenMatches = dict[str, float | None]


class Watch(NamedTuple):
    account: Account
    confirmed_at: float  # when Riot last told its name and region
    polled_at: float
    played_at: float  # the end of its latest known game
    in_a_feed: bool


class WatchStore(Store):
    async def all(self, guild_ids: Collection[int] | None = None) -> list[Watch]:
        """The accounts that are linked in these servers, or with no `guild_ids`, anywhere."""
        rows = await self.db.all(
            "SELECT confirmed_at, polled_at, played_at,"
            f" max(guild_id IN (SELECT guild_id FROM feeds)), {ACCOUNT_COLUMNS}"
            f" FROM accounts JOIN links ON account_id = id WHERE {AMONG_SERVERS} GROUP BY id",
            (among(guild_ids),),
        )
        return [Watch(Account(*row[4:]), *row[:4]) for row in rows]

    async def is_watched(self, account_id: int) -> bool:
        return bool(await self.db.one("SELECT 1 FROM accounts WHERE id = ?", (account_id,)))

    async def put_off_confirming(self, account_id: int, as_if_at: float) -> None:
        sql = "UPDATE accounts SET confirmed_at = ? WHERE id = ?"
        await self.db.write(sql, (as_if_at, account_id), durable=False)

    async def begin_poll(self, account_id: int, now: float) -> SeenMatches | None:
        """What earlier polls saw, or None before the first."""
        async with self.db.transaction(durable=False) as transaction:
            rows = await transaction.execute_fetchall(
                "UPDATE accounts SET polled_at = ? WHERE id = ? RETURNING sightings",
                (now, account_id),
            )
        return next((msgspec.json.decode(text) for (text,) in rows if text), None)

    async def save(self, account_id: int, seen: SeenMatches, played_at: float) -> None:
        await self.db.write(
            "UPDATE accounts SET sightings = ?, played_at = max(played_at, ?) WHERE id = ?",
            (msgspec.json.encode(seen).decode(), played_at, account_id),
            durable=False,
        )
