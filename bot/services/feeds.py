"""Each server's feed, as its admins set it up."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.runtime.clock import Clock
from bot.store.feeds import FeedStatus, FeedStore
from models.errors import because
from models.league.modes import RIFT_QUEUES


@dataclass
class FeedSetup:
    store: FeedStore
    clock: Clock

    async def status(self, guild_id: int) -> FeedStatus | None:
        return next(iter(await self.store.statuses(guild_id)), None)

    async def start(self, guild_id: int, channel_id: int) -> None:
        """Start it for every queue, or move the one that is running."""
        await self.store.start(guild_id, channel_id, RIFT_QUEUES, self.clock.now())

    async def set_queues(self, guild_id: int, queues: Iterable[int]) -> None:
        await self.store.set_queues(guild_id, queues)

    async def delete(self, guild_id: int) -> None:
        await self.store.stop(guild_id)

    async def note_deleted_channel(self, guild_id: int, channel_id: int) -> None:
        if (feed := await self.status(guild_id)) and feed.channel_id == channel_id:
            await self.store.set_trouble(guild_id, because("feed_channel_gone"))
