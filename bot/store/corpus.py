"""The stored records as a whole: how many, from where, and how much room they take."""

from collections.abc import Collection
from typing import NamedTuple

from bot.store.database import Store
from bot.store.guilds import AMONG_SERVERS, among

_RECENT_REQUESTS = 500
# Each step holds the write lock, which a command may be waiting for.
_DROPPED_AT_ONCE = 20
_PAGES_RETURNED_AT_ONCE = 25


class Count(NamedTuple):
    kind: str
    patch: str
    detail: int
    records: int


class CorpusStore(Store):
    async def counts(self) -> list[Count]:
        sql = "SELECT kind, patch, detail, records FROM record_counts WHERE records > 0"
        return [Count(*row) for row in await self.db.all(sql)]

    async def last_collected_at(self) -> int | None:
        sql = "SELECT max(stored_at) FROM records WHERE origin = 'collected'"
        return (await self.db.all(sql))[0][0]

    async def platforms_in_use(self, guild_ids: Collection[int] | None) -> set[str]:
        """Those of these servers, the accounts linked in them and the latest games asked for."""
        rows = await self.db.all(
            f"SELECT platform FROM guilds WHERE platform IS NOT NULL AND {AMONG_SERVERS}"
            " UNION SELECT platform FROM accounts JOIN links ON account_id = id"
            f"  WHERE {AMONG_SERVERS}"
            " UNION SELECT substr(match_id, 1, instr(match_id, '_') - 1) FROM ("
            "  SELECT match_id FROM records WHERE origin = 'requested'"
            "  ORDER BY stored_at DESC LIMIT ?2)",
            (among(guild_ids), _RECENT_REQUESTS),
        )
        return {platform for (platform,) in rows}

    async def size(self) -> int:
        """The database file's bytes, once its log is written back."""
        sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return (await self.db.all(sql))[0][0]

    async def shrink_to(self, most_bytes: float, requested_before: float = 0) -> bool:
        """Delete collected records, then requested ones, oldest first. Says whether it fits."""
        while await self.size() > most_bytes:
            if not (
                await self._return_free_pages()
                or await self._drop_collected()
                or await self._drop_requested(requested_before)
            ):
                return False
        return True

    async def _return_free_pages(self) -> int:
        pages = min((await self.db.all("PRAGMA freelist_count"))[0][0], _PAGES_RETURNED_AT_ONCE)
        if pages:
            async with self.db.transaction(durable=False) as transaction:
                # Python steps a statement that returns no columns once, and a step frees one page.
                for _ in range(pages):
                    await (await transaction.execute("PRAGMA incremental_vacuum(1)")).close()
        return pages

    async def _drop_collected(self) -> int:
        return await self.db.write(
            "DELETE FROM records WHERE rowid IN ("
            " SELECT rowid FROM records WHERE origin = 'collected' ORDER BY stored_at LIMIT ?)",
            (_DROPPED_AT_ONCE,),
            durable=False,
        )

    async def _drop_requested(self, before: float) -> int:
        async with self.db.transaction(durable=False) as transaction:
            dropped = await transaction.execute_fetchall(
                "DELETE FROM records WHERE rowid IN ("
                " SELECT rowid FROM records WHERE origin = 'requested' AND stored_at < ?"
                " ORDER BY stored_at LIMIT ?) RETURNING match_id",
                (before, _DROPPED_AT_ONCE),
            )
            await transaction.executemany("DELETE FROM participants WHERE match_id = ?", dropped)
        return len(list(dropped))
