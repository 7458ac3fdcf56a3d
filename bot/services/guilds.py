"""Each server's own settings."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.store.guilds import GuildSettings, GuildStore


@dataclass
class Guilds:
    """Held in memory once read, because every command needs its server's before it may defer."""

    store: GuildStore
    _read: dict[int, GuildSettings] = field(default_factory=dict)

    async def get(self, guild_id: int | None) -> GuildSettings:
        """The defaults, for a direct message or a server that has set nothing."""
        if guild_id is None:
            return GuildSettings()
        if guild_id not in self._read:
            self._read[guild_id] = await self.store.get(guild_id)
        return self._read[guild_id]

    async def set_platform(self, guild_id: int, platform: str) -> None:
        await self.store.set_platform(guild_id, platform)
        self._read[guild_id] = await self.store.get(guild_id)

    async def set_public_channels(self, guild_id: int, channel_ids: Iterable[int]) -> None:
        await self.store.set_public_channels(guild_id, channel_ids)
        self._read[guild_id] = await self.store.get(guild_id)

    async def forget(self, guild_id: int) -> None:
        """Delete the server's settings."""
        await self.store.delete(guild_id)
        self._read.pop(guild_id, None)
