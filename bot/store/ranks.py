"""The ranks that were read for the accounts in a feed."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from bot.store.database import Store
from bot.store.guilds import AMONG_SERVERS, among
from bot.store.links import ACCOUNT_COLUMNS, Account
from models.league.modes import RANKED_QUEUES
from models.league.ranks import LeagueRank, RankReading

_RANK = ", ".join(LeagueRank._fields)
# The end of the account's latest ranked game, unless its rank in that queue has moved since.
_AWAITED = (
    f"SELECT max(ended_at) FROM results WHERE account_id = accounts.id AND queue IN {RANKED_QUEUES}"
    " AND NOT EXISTS (SELECT 1 FROM ranks WHERE (account_id, queue)"
    " = (results.account_id, results.queue) AND first_at >= ended_at)"
)


class RankWatch(NamedTuple):
    account: Account
    read_at: float
    awaited_since: float  # the end of a game that its rank does not show yet, or 0


class RankStore(Store):
    async def watches(self, guild_ids: Collection[int] | None = None) -> list[RankWatch]:
        """The accounts in these servers' feeds, or with no `guild_ids`, in any."""
        rows = await self.db.all(
            f"SELECT (SELECT max(last_at) FROM ranks WHERE account_id = accounts.id), ({_AWAITED}),"
            f" {ACCOUNT_COLUMNS} FROM accounts WHERE id IN"
            f" (SELECT account_id FROM links JOIN feeds USING (guild_id) WHERE {AMONG_SERVERS})",
            (among(guild_ids),),
        )
        return [RankWatch(Account(*rest), read or 0, ended or 0) for read, ended, *rest in rows]

    async def of_players(self, match_id: str) -> dict[int, list[RankReading]]:
        """By slot, for the game's queue and the players whom a feed followed in it."""
        sql = "SELECT slot, account_id, queue FROM results WHERE match_id = ?"
        rows = await self.db.all(sql, (match_id,))
        return {slot: await self.readings(account_id, queue) for slot, account_id, queue in rows}

    async def readings(self, account_id: int, queue: int) -> list[RankReading]:
        rows = await self.db.all(
            f"SELECT first_at, last_at, {_RANK} FROM ranks"
            " WHERE account_id = ? AND queue = ? ORDER BY id",
            (account_id, queue),
        )
        return [
            RankReading(LeagueRank(*rank), first_at, last_at) for first_at, last_at, *rank in rows
        ]

    async def add(self, account_id: int, by_queue: Mapping[int, LeagueRank], now: float) -> None:
        """Extend each queue's last reading, or begin another. An erased account gets none."""
        async with self.db.transaction(durable=False) as transaction:
            for queue, rank in by_queue.items():
                values = (now, account_id, queue, *rank)
                extended = await transaction.execute(
                    "UPDATE ranks SET last_at = ?1"
                    " WHERE id = (SELECT max(id) FROM ranks WHERE account_id = ?2 AND queue = ?3)"
                    f" AND ({_RANK}) = (?4, ?5, ?6, ?7, ?8)",
                    values,
                )
                if not extended.rowcount:
                    await transaction.execute(
                        f"INSERT INTO ranks (first_at, last_at, account_id, queue, {_RANK})"
                        " SELECT ?1, ?1, id, ?3, ?4, ?5, ?6, ?7, ?8 FROM accounts WHERE id = ?2",
                        values,
                    )

    async def prune(self, read_before: float) -> None:
        await self.db.write("DELETE FROM ranks WHERE last_at < ?", (read_before,))
