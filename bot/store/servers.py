"""The servers that the bot is a member of, and whether each may spend the Riot key."""

from collections.abc import Collection
from enum import StrEnum

import msgspec

from bot.store.database import Store
from bot.store.notes import NoteStore

AMONG_SERVERS = "(?1 IS NULL OR guild_id IN (SELECT value FROM json_each(?1)))"
"""An SQL condition, whose parameter comes from `among`."""

_NOTE = "servers"


def among(guild_ids: Collection[int] | None) -> str | None:
    """None stands for everywhere."""
    return None if guild_ids is None else msgspec.json.encode(list(guild_ids)).decode()


class Standing(StrEnum):
    NEW = "new"  # the owner has not been asked yet
    WAITING = "waiting"
    ADMITTED = "admitted"
    REFUSED = "refused"


class Servers(msgspec.Struct):
    application_id: int | None = None
    """The bot that these are the servers of. None until it first connects."""
    had_first: bool = False
    standings: dict[int, Standing] = {}


class ServerStore(Store):
    async def get(self) -> Servers:
        return await NoteStore(self.db).get(_NOTE, Servers) or Servers()

    async def set(self, servers: Servers) -> None:
        await NoteStore(self.db).set(_NOTE, servers)

    async def with_feeds(self) -> list[int]:
        return [guild_id for (guild_id,) in await self.db.all("SELECT guild_id FROM feeds")]
