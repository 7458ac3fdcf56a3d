"""How far each linked account's match history and ranks have been read."""

from collections.abc import Collection
from typing import NamedTuple

import msgspec

from bot.store.database import Store, as_json
from bot.store.guilds import AMONG_SERVERS, among
from bot.store.links import ACCOUNT_COLUMNS, Account
from models.league.modes import RANKED_QUEUES

# Match id → since when Riot has listed it without serving it, or None once it is dealt with.
SeenMatches = dict[str, float | None]

# The end of the account's latest ranked game, unless its rank in that queue has moved since.
_AWAITED = (
    f"SELECT max(ended_at) FROM results WHERE account_id = accounts.id AND queue IN {RANKED_QUEUES}"
    " AND NOT EXISTS (SELECT 1 FROM ranks WHERE (account_id, queue)"
    " = (results.account_id, results.queue) AND first_at >= ended_at)"
)


class Watch(NamedTuple):
    account: Account
    confirmed_at: float  # when Riot last told its name and region
    polled_at: float
    played_at: float  # the end of its latest known game
    in_a_feed: bool
    ranks_read_at: float = 0
    rank_awaited_since: float = 0  # the end of a game that its rank does not show yet


class WatchStore(Store):
    async def all(self, guild_ids: Collection[int] | None = None) -> list[Watch]:
        """List the accounts that are linked in these servers, or with no `guild_ids`, anywhere."""
        rows = await self.db.all(
            "SELECT confirmed_at, polled_at, played_at,"
            " max(guild_id IN (SELECT guild_id FROM feeds)),"
            " (SELECT coalesce(max(last_at), 0) FROM ranks WHERE account_id = accounts.id),"
            f" coalesce(({_AWAITED}), 0), {ACCOUNT_COLUMNS}"
            f" FROM accounts JOIN links ON account_id = id WHERE {AMONG_SERVERS} GROUP BY id",
            (among(guild_ids),),
        )
        return [Watch(Account(*row[6:]), *row[:6]) for row in rows]

    async def is_watched(self, account_id: int) -> bool:
        return bool(await self.db.one("SELECT 1 FROM accounts WHERE id = ?", (account_id,)))

    async def put_off_confirming(self, account_id: int, as_if_at: float) -> None:
        sql = "UPDATE accounts SET confirmed_at = ? WHERE id = ?"
        await self.db.write(sql, (as_if_at, account_id), durable=False)

    async def begin_poll(self, account_id: int, now: float) -> SeenMatches | None:
        """Note the time, and give what earlier polls saw, or None before the first."""
        async with self.db.transaction(durable=False) as transaction:
            rows = await transaction.execute_fetchall(
                "UPDATE accounts SET polled_at = ? WHERE id = ? RETURNING sightings",
                (now, account_id),
            )
        return next((msgspec.json.decode(text) for (text,) in rows if text), None)

    async def save(self, account_id: int, seen: SeenMatches, played_at: float) -> None:
        await self.db.write(
            "UPDATE accounts SET sightings = ?, played_at = max(played_at, ?) WHERE id = ?",
            (as_json(seen), played_at, account_id),
            durable=False,
        )
