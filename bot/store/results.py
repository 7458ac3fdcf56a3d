"""How each game went for the accounts in a feed: all that a digest reads of it."""

from collections.abc import Iterable, Mapping

import msgspec

from bot.store.database import Store
from models.story.digest import Highlights, MemberGame, PlayerOutcome

_ACCOUNT_IN_SLOT = "FROM participants JOIN accounts USING (puuid) WHERE match_id = ?1 AND slot = ?2"


class ResultStore(Store):
    async def add(
        self, match_id: str, queue: int | None, ended_at: float, outcomes: Iterable[PlayerOutcome]
    ) -> None:
        """Keep the outcomes of the players whom a feed was following when the game ended."""
        async with self.db.transaction(durable=False) as transaction:
            await transaction.executemany(
                "INSERT OR IGNORE INTO results (account_id, match_id, slot, team, won, queue,"
                f" ended_at) SELECT id, ?1, ?2, ?3, ?4, ?5, ?6 {_ACCOUNT_IN_SLOT}"
                " AND EXISTS (SELECT 1 FROM links JOIN feeds USING (guild_id)"
                " WHERE account_id = accounts.id AND ?6 > max(linked_at, started_at))",
                [(match_id, *outcome, queue, ended_at) for outcome in outcomes],
            )

    async def add_highlights(self, match_id: str, by_slot: Mapping[int, Highlights]) -> None:
        async with self.db.transaction(durable=False) as transaction:
            await transaction.executemany(
                "UPDATE results SET highlights = ?3"
                f" WHERE match_id = ?1 AND account_id IN (SELECT id {_ACCOUNT_IN_SLOT})",
                [(match_id, slot, msgspec.json.encode(each)) for slot, each in by_slot.items()],
            )

    async def between(self, guild_id: int, start: float, end: float) -> list[MemberGame]:
        """List those that the server's feed followed. An account is its earliest linker's."""
        rows = await self.db.all(
            "SELECT min(linked_at), highlights, won, member_id, account_id, match_id, slot, team,"
            " queue, ended_at"
            " FROM results JOIN links USING (account_id) JOIN feeds USING (guild_id)"
            " WHERE guild_id = ? AND ended_at > max(?, linked_at, started_at) AND ended_at <= ?"
            " GROUP BY account_id, match_id ORDER BY ended_at, slot",
            (guild_id, start, end),
        )
        decode = msgspec.json.Decoder(Highlights).decode
        return [MemberGame(decode(told or b"{}"), bool(won), *rest) for _, told, won, *rest in rows]
