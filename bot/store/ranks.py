"""The ranks that were read for the accounts in a feed."""

from collections.abc import Mapping

from bot.store.database import Store
from models.league.ranks import LeagueRank, RankReading

_RANK = ", ".join(LeagueRank._fields)


class RankStore(Store):
    async def of_players(self, match_id: str) -> dict[int, list[RankReading]]:
        """Give by slot the readings in the game's queue, for those whom a feed followed in it."""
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
