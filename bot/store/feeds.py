"""Each server's feed: its settings, when its digest is posted, and its queued and past posts."""

from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from bot.store.database import Store, as_json
from models.errors import Reason
from models.records.queue_choices import QueueChoice


class FeedStatus(NamedTuple):
    guild_id: int
    channel_id: int
    queues: list[QueueChoice]
    linked_players: int
    posted_at: float | None  # its last post
    trouble: Reason | None  # why the channel refuses posts


class DigestPlan(NamedTuple):
    guild_id: int
    channel_id: int
    day: int | None  # 0 is Monday, and None is off
    hour: int
    zone: str | None  # None follows the platform
    platform: str | None  # the server's, or else that of most accounts linked in it
    done_until: float  # no digest is posted for a time up to this
    first_sent_at: float | None  # when an unfinished try began


class QueuedPost(NamedTuple):
    guild_id: int
    channel_id: int
    match_id: str
    ended_at: float
    first_sent_at: float | None
    held_until: float  # for its players' ranks


class FeedStore(Store):
    async def statuses(self, guild_id: int | None = None) -> list[FeedStatus]:
        """Read one server's feed, if it has one, or with no `guild_id`, every server's."""
        rows = await self.db.all(
            "SELECT guild_id, channel_id, queues,"
            " (SELECT count(DISTINCT account_id) FROM links WHERE guild_id = feeds.guild_id),"
            " posted_at, trouble FROM feeds WHERE ?1 IS NULL OR guild_id = ?1",
            (guild_id,),
        )
        return [
            FeedStatus(
                guild, channel, msgspec.json.decode(queues), linked, posted, _reason(trouble)
            )
            for guild, channel, queues, linked, posted, trouble in rows
        ]

    async def start(
        self, guild_id: int, channel_id: int, queues: Iterable[QueueChoice], now: float
    ) -> None:
        """Start a feed. One that is running only moves: it keeps its queues, and its posts."""
        await self.db.write(
            "INSERT INTO feeds (guild_id, channel_id, queues, started_at) VALUES (?1, ?2, ?3, ?4)"
            " ON CONFLICT DO UPDATE SET channel_id = ?2, trouble = NULL",
            (guild_id, channel_id, _queue_list(queues), now),
        )

    async def set_queues(self, guild_id: int, queues: Iterable[QueueChoice]) -> None:
        await self.db.write(
            "UPDATE feeds SET queues = ? WHERE guild_id = ?", (_queue_list(queues), guild_id)
        )

    async def stop(self, guild_id: int) -> None:
        """Delete the feed, and with it its posts."""
        await self.db.write("DELETE FROM feeds WHERE guild_id = ?", (guild_id,))

    async def set_trouble(self, guild_id: int, trouble: Reason) -> None:
        sql = "UPDATE feeds SET trouble = ? WHERE guild_id = ?"
        await self.db.write(sql, (as_json(trouble), guild_id))

    async def digest_plans(self, guild_id: int | None = None) -> list[DigestPlan]:
        """Read one server's, if it has a feed, or with no `guild_id`, every server's."""
        rows = await self.db.all(
            "SELECT guild_id, channel_id, digest_day, digest_hour, digest_zone, coalesce(platform,"
            " (SELECT platform FROM links JOIN accounts ON id = account_id"
            "  WHERE guild_id = feeds.guild_id GROUP BY 1 ORDER BY count(*) DESC, 1)),"
            " max(digest_done_until, started_at), digest_sent_at"
            " FROM feeds LEFT JOIN guilds USING (guild_id) WHERE ?1 IS NULL OR guild_id = ?1",
            (guild_id,),
        )
        return [DigestPlan(*row) for row in rows]

    async def set_digest_time(self, plan: DigestPlan, now: float) -> None:
        """Store the plan's day, hour and zone. Its first digest is the next from now."""
        await self.db.write(
            "UPDATE feeds SET digest_day = ?, digest_hour = ?, digest_zone = ?,"
            " digest_done_until = ?, digest_sent_at = NULL WHERE guild_id = ?",
            (plan.day, plan.hour, plan.zone, now, plan.guild_id),
        )

    async def mark_digest_sending(self, guild_id: int, now: float) -> None:
        sql = "UPDATE feeds SET digest_sent_at = coalesce(digest_sent_at, ?) WHERE guild_id = ?"
        await self.db.write(sql, (now, guild_id))

    async def mark_digest_done(self, guild_id: int, until: float) -> None:
        sql = "UPDATE feeds SET digest_done_until = ?, digest_sent_at = NULL WHERE guild_id = ?"
        await self.db.write(sql, (until, guild_id))

    async def queue_post(
        self,
        account_id: int,
        match_id: str,
        queue: QueueChoice,
        ended_at: float,
        held_until: float = 0,
    ) -> None:
        """Queue it for every feed of that queue that followed the account when the game ended."""
        await self.db.write(
            "INSERT OR IGNORE INTO feed_posts (guild_id, match_id, ended_at, due_at, held_until)"
            " SELECT guild_id, ?2, ?4, 0, ?5 FROM links JOIN feeds USING (guild_id)"
            " WHERE account_id = ?1 AND ?4 > max(linked_at, started_at)"
            " AND ?3 IN (SELECT value FROM json_each(queues))",
            (account_id, match_id, queue, ended_at, held_until),
        )

    async def due(self, now: float) -> list[QueuedPost]:
        rows = await self.db.all(
            "SELECT guild_id, channel_id, match_id, ended_at, first_sent_at, held_until"
            " FROM feed_posts JOIN feeds USING (guild_id) WHERE due_at <= ? ORDER BY ended_at",
            (now,),
        )
        return [QueuedPost(*row) for row in rows]

    async def players(self, queued: QueuedPost) -> dict[int, int]:
        """Give by slot the member who had linked it there by the game's end, earliest first."""
        rows = await self.db.all(
            "SELECT slot, member_id, min(linked_at) FROM participants"
            " JOIN accounts USING (puuid) JOIN links ON account_id = accounts.id"
            " WHERE match_id = ? AND guild_id = ? AND linked_at < ? GROUP BY slot ORDER BY 3, slot",
            (queued.match_id, queued.guild_id, queued.ended_at),
        )
        return {slot: member_id for slot, member_id, _ in rows}

    async def mark_sending(self, queued: QueuedPost, now: float) -> None:
        await self._update(queued, "first_sent_at = coalesce(first_sent_at, ?)", now)

    async def postpone(self, queued: QueuedPost, until: float) -> None:
        await self._update(queued, "due_at = ?", until)

    async def settle(self, queued: QueuedPost) -> None:
        """Make the post never due again. Its row stays, so that it is not queued twice."""
        await self._update(queued, "due_at = ?", None)

    async def mark_posted(self, queued: QueuedPost, now: float) -> None:
        await self.settle(queued)
        await self.db.write(
            "UPDATE feeds SET posted_at = ?, trouble = NULL WHERE guild_id = ?",
            (now, queued.guild_id),
        )

    async def _update(self, queued: QueuedPost, change: str, value: float | None) -> None:
        await self.db.write(
            f"UPDATE feed_posts SET {change} WHERE guild_id = ? AND match_id = ?",
            (value, queued.guild_id, queued.match_id),
        )


def _reason(stored: str | None) -> Reason | None:
    return msgspec.json.decode(stored, type=Reason) if stored else None


def _queue_list(queues: Iterable[QueueChoice]) -> str:
    return as_json(sorted(queues, key=str))
