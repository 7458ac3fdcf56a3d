"""What each server's admins have set, and how far they have got: region, channels and feed."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from bot.riot.key import KeyKind
from bot.riot.known_keys import KeyStatus, KnownKeys
from bot.runtime.clock import Clock
from bot.services.admissions import Admissions, Standing
from bot.services.digests import Digests
from bot.store.feeds import FeedStatus, FeedStore
from bot.store.guilds import GuildSettings, GuildStore
from bot.store.links import LinkStore
from models.errors import because
from models.records.queue_choices import QUEUE_CHOICES, QueueChoice


class Checklist(NamedTuple):
    standing: Standing
    key: KeyStatus
    platform: str | None
    feed_channel_id: int | None
    linked_members: int


class FeedOverview(NamedTuple):
    feed: FeedStatus
    next_digest: datetime | None
    is_admitted: bool


@dataclass
class Guilds:
    store: GuildStore
    feeds: FeedStore
    links: LinkStore
    digests: Digests
    admissions: Admissions
    keys: KnownKeys
    clock: Clock
    # Held in memory, because every command needs its server's settings before it may defer.
    _read: dict[int, GuildSettings] = field(default_factory=dict)

    async def get(self, guild_id: int | None) -> GuildSettings:
        """Give its settings: the defaults for a direct message, or if it has set nothing."""
        if guild_id is None:
            return GuildSettings()
        if guild_id not in self._read:
            self._read[guild_id] = await self.store.get(guild_id)
        return self._read[guild_id]

    async def checklist(self, guild_id: int) -> Checklist:
        admissions, feed = self.admissions, await self.feed(guild_id)
        return Checklist(
            Standing.ADMITTED if admissions.covers(guild_id) else admissions.standing(guild_id),
            (await self.keys.state(KeyKind.LEAGUE)).status,
            (await self.get(guild_id)).platform,
            feed.channel_id if feed else None,
            len(await self.links.members(guild_id)),
        )

    async def set_platform(self, guild_id: int, platform: str) -> None:
        await self.store.set_platform(guild_id, platform)
        self._read[guild_id] = await self.store.get(guild_id)

    async def set_public_channels(self, guild_id: int, channel_ids: Iterable[int]) -> None:
        await self.store.set_public_channels(guild_id, channel_ids)
        self._read[guild_id] = await self.store.get(guild_id)

    async def feed(self, guild_id: int) -> FeedStatus | None:
        return next(iter(await self.feeds.statuses(guild_id)), None)

    async def feed_overview(self, guild_id: int) -> FeedOverview | None:
        if (feed := await self.feed(guild_id)) is None:
            return None
        next_digest = await self.digests.next_time(guild_id)
        return FeedOverview(feed, next_digest, self.admissions.covers(guild_id))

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
