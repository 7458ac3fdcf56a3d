"""Which servers may spend the Riot key."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

import msgspec

from bot.runtime.settings import Settings
from bot.store.database import Database
from bot.store.feeds import FeedStore
from bot.store.notes import NoteStore

_NOTE = "servers"


class Standing(StrEnum):
    NEW = "new"  # the owner has not been asked yet
    WAITING = "waiting"
    ADMITTED = "admitted"
    REFUSED = "refused"


class Server(NamedTuple):
    id: int
    name: str
    members: int | None
    owner_id: int | None
    standing: Standing


class _Servers(msgspec.Struct):
    application_id: int | None = None
    """The bot that these are the servers of. None until it first connects."""
    had_first: bool = False
    standings: dict[int, Standing] = {}


@dataclass
class Admissions:
    """A change counts at once and is saved afterwards, so no command slips in between."""

    db: Database
    settings: Settings
    _servers: _Servers = field(default_factory=_Servers)

    async def load(self) -> None:
        self._servers = await NoteStore(self.db).get(_NOTE, _Servers) or _Servers()
        if self._servers.application_id is None:
            # Format 1 lists no servers. Only a feed tells the bot's own from a user install's.
            for feed in await FeedStore(self.db).statuses():
                self._servers.standings.setdefault(feed.guild_id, Standing.NEW)

    @property
    def standings(self) -> Mapping[int, Standing]:
        """Of every server that the bot was a member of when it last looked."""
        return self._servers.standings

    @property
    def admitted(self) -> frozenset[int] | None:
        """The servers that may spend the key, or None when it is open to all."""
        if self.settings.public:
            return None
        chosen = (each for each, said in self.standings.items() if said is Standing.ADMITTED)
        return self.settings.admin_guilds.union(chosen)

    def covers(self, guild_id: int | None) -> bool:
        return (admitted := self.admitted) is None or guild_id in admitted

    async def meet(self, application_id: int, guild_ids: Collection[int]) -> None:
        """Note servers that the bot is in. The first that it is ever found in are admitted."""
        if self._servers.application_id not in (None, application_id):
            # Another bot's token: the last one's servers have not removed anything.
            self._servers = _Servers()
        servers = self._servers
        servers.application_id = application_id
        if guild_ids and not servers.had_first:
            servers.had_first = True
            servers.standings |= dict.fromkeys(guild_ids, Standing.ADMITTED)
        for guild_id in guild_ids:
            servers.standings.setdefault(guild_id, Standing.NEW)
        await NoteStore(self.db).set(_NOTE, servers)

    async def set(self, guild_id: int, standing: Standing) -> None:
        self._servers.standings[guild_id] = standing
        await NoteStore(self.db).set(_NOTE, self._servers)

    async def forget(self, guild_id: int) -> None:
        """Delete the server's standing."""
        self._servers.standings.pop(guild_id, None)
        await NoteStore(self.db).set(_NOTE, self._servers)
