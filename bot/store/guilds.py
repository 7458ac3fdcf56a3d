"""Each server's own settings."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.store.database import Database


@dataclass(frozen=True)
class GuildSettings:
    platform: str | None = None
    public_channels: frozenset[int] = frozenset()  # empty means every channel

    def is_public(self, *channel_ids: int | None) -> bool:
        """Give a thread's parent too: a thread follows its channel."""
        return not self.public_channels or not self.public_channels.isdisjoint(channel_ids)


class GuildStore:
    """Held in memory once read, because every command needs its server's before it may defer."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._read: dict[int | None, GuildSettings] = {None: GuildSettings()}

    async def get(self, guild_id: int | None) -> GuildSettings:
        """The defaults, for a direct message or a server that has set nothing."""
        if guild_id not in self._read:
            await self._reread(guild_id)
        return self._read[guild_id]

    async def set_platform(self, guild_id: int, platform: str) -> None:
        await self._db.write(
            "INSERT INTO guilds (guild_id, platform) VALUES (?, ?)"
            " ON CONFLICT DO UPDATE SET platform = excluded.platform",
            (guild_id, platform),
        )
        await self._reread(guild_id)

    async def set_public_channels(self, guild_id: int, channel_ids: Iterable[int]) -> None:
        async with self._db.transaction() as transaction:
            await transaction.execute("DELETE FROM public_channels WHERE guild_id = ?", (guild_id,))
            await transaction.executemany(
                "INSERT INTO public_channels (guild_id, channel_id) VALUES (?, ?)",
                [(guild_id, channel_id) for channel_id in set(channel_ids)],
            )
        await self._reread(guild_id)

    async def forget(self, guild_id: int) -> None:
        await self._db.write("DELETE FROM guilds WHERE guild_id = ?", (guild_id,))
        await self.set_public_channels(guild_id, [])

    async def _reread(self, guild_id: int | None) -> None:
        guild = await self._db.one("SELECT platform FROM guilds WHERE guild_id = ?", (guild_id,))
        channels = await self._db.all(
            "SELECT channel_id FROM public_channels WHERE guild_id = ?", (guild_id,)
        )
        self._read[guild_id] = GuildSettings(
            guild[0] if guild else None, frozenset(channel_id for (channel_id,) in channels)
        )
