"""What each server's admins have set: its region, its public channels and its feed."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.runtime.clock import Clock
from bot.store.feeds import FeedStatus, FeedStore
from bot.store.guilds import GuildSettings, GuildStore
from models.errors import because
from models.records.queue_choices import QUEUE_CHOICES, QueueChoice


@dataclass
class Guilds:
    store: GuildStore
    feeds: FeedStore
    clock: Clock
    # Held in memory, because every command needs its server's settings before it may defer.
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

    async def feed(self, guild_id: int) -> FeedStatus | None:
        return next(iter(await self.feeds.statuses(guild_id)), None)

    async def start_feed(self, guild_id: int, channel_id: int) -> None:
        """Start it for every queue, or move the one that is running."""
        await self.feeds.start(guild_id, channel_id, QUEUE_CHOICES, self.clock.now())

    async def set_feed_queues(self, guild_id: int, queues: Iterable[QueueChoice]) -> None:
        await self.feeds.set_queues(guild_id, queues)

    async def delete_feed(self, guild_id: int) -> None:
        await self.feeds.stop(guild_id)

    async def note_deleted_channel(self, guild_id: int, channel_id: int) -> None:
        if (feed := await self.feed(guild_id)) and feed.channel_id == channel_id:
            await self.feeds.set_trouble(guild_id, because("feed_channel_gone"))

    async def forget(self, guild_id: int) -> None:
        """Delete the server's feed and settings."""
        await self.delete_feed(guild_id)
        await self.store.delete(guild_id)
        self._read.pop(guild_id, None)
