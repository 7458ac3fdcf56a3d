"""When each feed's weekly digest is posted, and how far the posting has got."""

from typing import NamedTuple

from bot.store.database import Store


class DigestPlan(NamedTuple):
    guild_id: int
    channel_id: int
    day: int | None  # 0 is Monday, and None is off
    hour: int
    zone: str | None  # None follows the platform
    platform: str | None  # the server's, or else that of most accounts linked in it
    done_until: float  # no digest is posted for a time up to this
    first_sent_at: float | None  # when an unfinished try began


class DigestStore(Store):
    async def plans(self, guild_id: int | None = None) -> list[DigestPlan]:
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

    async def set_time(self, plan: DigestPlan, now: float) -> None:
        """Store the plan's day, hour and zone. Its first digest is the next from now."""
        await self.db.write(
            "UPDATE feeds SET digest_day = ?, digest_hour = ?, digest_zone = ?,"
            " digest_done_until = ?, digest_sent_at = NULL WHERE guild_id = ?",
            (plan.day, plan.hour, plan.zone, now, plan.guild_id),
        )

    async def mark_sending(self, guild_id: int, now: float) -> None:
        sql = "UPDATE feeds SET digest_sent_at = coalesce(digest_sent_at, ?) WHERE guild_id = ?"
        await self.db.write(sql, (now, guild_id))

    async def mark_done(self, guild_id: int, until: float) -> None:
        sql = "UPDATE feeds SET digest_done_until = ?, digest_sent_at = NULL WHERE guild_id = ?"
        await self.db.write(sql, (until, guild_id))
