"""The stored records as a whole: how many, from where, and how much room they take."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.runtime.clock import DAY
from bot.runtime.worker import compute
from bot.store.database import Row, Store
from bot.store.guilds import AMONG_SERVERS, among
from bot.store.records import Packed, unpacked
from models.draft.model.rows import draft_of
from models.league.patch import Patch
from models.records.game import WHOLE_TIMELINE, Game
from models.records.plausibility import flaw_of, timeline_flaw

_RECENT_REQUESTS = 500
# Each step holds the write lock, which a command may be waiting for.
_DROPPED_AT_ONCE = 20
_PAGES_RETURNED_AT_ONCE = 25
# For so many bytes of the cap one collected game stays whole: without a timeline, and with one.
_BYTES_FOR_A_WHOLE_GAME = {False: 20_000, True: 40_000}
# As in the index records_whole.
_WHOLE = "records WHERE origin = 'collected' AND kind = 'game' AND (detail > 1) = ?"


class Count(NamedTuple):
    kind: str
    patch: str
    detail: int
    records: int


class CorpusStore(Store):
    async def counts(self) -> list[Count]:
        sql = "SELECT kind, patch, detail, records FROM record_counts WHERE records > 0"
        return [Count(*row) for row in await self.db.all(sql)]

    async def timelines_of(self, patch: Patch) -> int:
        sql = "SELECT sum(records) FROM record_counts WHERE kind = ? AND patch = ? AND detail >= ?"
        return await self.db.value(sql, (Game.kind, str(patch), WHOLE_TIMELINE)) or 0

    async def collected_by_day(self, kind: str, now: float, days: int) -> dict[int, int]:
        """Count what was collected on each of the last days, which go by number since 1970, UTC."""
        return dict(
            await self.db.all(
                "SELECT day, sum(records) FROM collected_days"
                " WHERE kind = ?1 AND day > ?2 - ?3 AND day <= ?2 GROUP BY day",
                (kind, int(now // DAY), days),
            )
        )

    async def holds(self, kinds: Sequence[str], match_id: str) -> bool:
        sql = f"SELECT 1 FROM records WHERE kind IN ({','.join('?' * len(kinds))}) AND match_id = ?"
        return await self.db.one(sql, (*kinds, match_id)) is not None

    async def last_collected_at(self) -> int | None:
        return await self.db.value("SELECT max(stored_at) FROM records WHERE origin = 'collected'")

    async def platforms_in_use(self, guild_ids: Collection[int] | None) -> set[str]:
        """List those of these servers, their linked accounts and the latest games asked for."""
        platforms = await self.db.column(
            f"SELECT platform FROM guilds WHERE platform IS NOT NULL AND {AMONG_SERVERS}"
            " UNION SELECT platform FROM accounts JOIN links ON account_id = id"
            f"  WHERE {AMONG_SERVERS}"
            " UNION SELECT substr(match_id, 1, instr(match_id, '_') - 1) FROM ("
            "  SELECT match_id FROM records WHERE origin = 'requested'"
            "  ORDER BY stored_at DESC LIMIT ?2)",
            (among(guild_ids), _RECENT_REQUESTS),
        )
        return set(platforms)

    async def size(self) -> int:
        """Count the database file's bytes, once its log is written back."""
        sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return await self.db.value(sql)

    async def shrink_to(self, most_bytes: float, requested_before: float = 0) -> bool:
        """Thin collected games, then delete them, then requested ones. Says whether it fits."""
        while await self.size() > most_bytes:
            if not (
                await self._return_free_pages()
                or await self._thin_collected(most_bytes)
                or await self._drop_collected()
                or await self._drop_requested(requested_before)
            ):
                return False
        return True

    async def _return_free_pages(self) -> int:
        pages = min(await self.db.value("PRAGMA freelist_count"), _PAGES_RETURNED_AT_ONCE)
        if pages:
            async with self.db.transaction(durable=False) as transaction:
                # Python steps a statement that returns no columns once, and a step frees one page.
                for _ in range(pages):
                    await (await transaction.execute("PRAGMA incremental_vacuum(1)")).close()
        return pages

    async def _thin_collected(self, most_bytes: float) -> bool:
        """Reduce the oldest games to their drafts, unless the other models need them whole."""
        for has_timeline, bytes_for_one in _BYTES_FOR_A_WHOLE_GAME.items():
            kept = int(most_bytes // bytes_for_one)
            spare = await self.db.all(
                f"SELECT 1 FROM {_WHOLE} LIMIT ? OFFSET ?", (has_timeline, _DROPPED_AT_ONCE, kept)
            )
            if spare:
                sql = f"SELECT match_id, stored_at, data FROM {_WHOLE} ORDER BY stored_at LIMIT ?"
                await self._thin(await self.db.all(sql, (has_timeline, len(spare))))
                return True
        return False

    async def _thin(self, games: list[Row]) -> None:
        drafts = await compute(lambda: list(_drafts(games)))
        async with self.db.transaction(durable=False) as transaction:
            await transaction.executemany(
                "DELETE FROM records WHERE (kind, match_id, origin) = ('game', ?, 'collected')",
                [(match_id,) for match_id, _, _ in games],
            )
            await transaction.executemany(
                "INSERT INTO records (kind, match_id, patch, detail, data, stored_at, origin)"
                " VALUES (?, ?, ?, ?, ?, ?, 'collected') ON CONFLICT DO NOTHING",
                drafts,
            )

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


def _drafts(games: list[Row]) -> Iterator[Row]:
    """Reduce games to drafts, bar damaged ones: a draft alone could not show the damage."""
    for _, stored_at, data in games:
        game = unpacked(Game, data)
        if game and not flaw_of(game):
            sound = replace(game, timeline=None) if timeline_flaw(game) else game
            if draft := draft_of(sound):
                yield *Packed.of(draft), stored_at
