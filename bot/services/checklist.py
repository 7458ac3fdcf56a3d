"""How far a server has got with setting the bot up."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.riot.key import KeyKind
from bot.riot.known_keys import KeyStatus, KnownKeys
from bot.services.admissions import Admissions, Standing
from bot.services.guilds import Guilds
from bot.store.links import LinkStore


class Checklist(NamedTuple):
    standing: Standing
    key: KeyStatus
    platform: str | None
    feed_channel_id: int | None
    linked_members: int


@dataclass
class Checklists:
    admissions: Admissions
    keys: KnownKeys
    guilds: Guilds
    links: LinkStore

    async def of(self, guild_id: int) -> Checklist:
        standing = self.admissions.standings.get(guild_id, Standing.NEW)
        feed = await self.guilds.feed(guild_id)
        return Checklist(
            Standing.ADMITTED if self.admissions.covers(guild_id) else standing,
            (await self.keys.state(KeyKind.LEAGUE)).status,
            (await self.guilds.get(guild_id)).platform,
            feed.channel_id if feed else None,
            len(await self.links.members(guild_id)),
        )
