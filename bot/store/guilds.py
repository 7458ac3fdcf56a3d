"""Each server's own settings, and the condition that limits a query to some servers."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from bot.store.database import Store, as_json

AMONG_SERVERS = "(?1 IS NULL OR guild_id IN (SELECT value FROM json_each(?1)))"
"""An SQL condition, whose parameter comes from `among`."""


def among(guild_ids: Collection[int] | None) -> str | None:
    """Make the parameter of AMONG_SERVERS. None stands for everywhere."""
    return None if guild_ids is None else as_json(list(guild_ids))


@dataclass(frozen=True)
class GuildSettings:
    platform: str | None = None
    public_channels: frozenset[int] = frozenset()  # empty means every channel

    def is_public(self, *channel_ids: int | None) -> bool:
        """Give a thread's parent too: a thread follows its channel."""
        return not self.public_channels or not self.public_channels.isdisjoint(channel_ids)


class GuildStore(Store):
    async def get(self, guild_id: int) -> GuildSettings:
        platform = await self.db.value(
            "SELECT platform FROM guilds WHERE guild_id = ?", (guild_id,)
        )
        sql = "SELECT channel_id FROM public_channels WHERE guild_id = ?"
        return GuildSettings(platform, frozenset(await self.db.column(sql, (guild_id,))))

    async def set_platform(self, guild_id: int, platform: str) -> None:
        sql = "REPLACE INTO guilds (guild_id, platform) VALUES (?, ?)"
        await self.db.write(sql, (guild_id, platform))

    async def set_public_channels(self, guild_id: int, channel_ids: Iterable[int]) -> None:
        async with self.db.transaction() as transaction:
            await transaction.execute("DELETE FROM public_channels WHERE guild_id = ?", (guild_id,))
            await transaction.executemany(
                "INSERT INTO public_channels (guild_id, channel_id) VALUES (?, ?)",
                [(guild_id, channel_id) for channel_id in set(channel_ids)],
            )

    async def delete(self, guild_id: int) -> None:
        await self.db.write("DELETE FROM guilds WHERE guild_id = ?", (guild_id,))
        await self.set_public_channels(guild_id, [])
