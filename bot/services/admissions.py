"""Which servers may spend the Riot key."""

import logging
from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

import msgspec

from bot.runtime.settings import Settings
from bot.store.database import Database
from bot.store.feeds import FeedStore
from bot.store.formats import FROM_FORMAT_1

log = logging.getLogger(__name__)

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
    welcomed: list[int] = []
    """Those that have had the checklist, or need none."""


@dataclass
class Admissions:
    """A change counts at once and is saved afterwards, so no command slips in between."""

    db: Database
    settings: Settings
    _servers: _Servers = field(default_factory=_Servers)
    _is_upgrade: bool = False

    async def load(self) -> None:
        self._servers = await self.db.notes.get(_NOTE, _Servers) or _Servers()
        self._is_upgrade = bool(await self.db.notes.get(FROM_FORMAT_1, bool))
        if self._servers.application_id is None:
            # Format 1 lists no servers. Only a feed tells the bot's own from a user install's.
            for feed in await FeedStore(self.db).statuses():
                self._servers.standings.setdefault(feed.guild_id, Standing.NEW)

    @property
    def standings(self) -> Mapping[int, Standing]:
        """Give the standing of every server that the bot was in when it last looked."""
        return self._servers.standings

    def standing(self, guild_id: int) -> Standing:
        """Give the owner's answer. A server in the settings needs none while it is listed."""
        said = self.standings.get(guild_id, Standing.NEW)
        is_listed = said is Standing.NEW and guild_id in self.settings.admin_guilds
        return Standing.ADMITTED if is_listed else said

    @property
    def admitted(self) -> frozenset[int] | None:
        """Give the servers that may spend the key, or None when it is open to all."""
        if self.settings.public:
            return None
        chosen = (each for each, said in self.standings.items() if said is Standing.ADMITTED)
        return self.settings.admin_guilds.union(chosen)

    def covers(self, guild_id: int | None) -> bool:
        return (admitted := self.admitted) is None or guild_id in admitted

    async def meet(self, application_id: int, guild_ids: Collection[int]) -> None:
        """Note servers that the bot is in. The first that it is ever found in are admitted."""
        if self._servers.application_id is None and self._is_upgrade:
            self._servers.welcomed = list(guild_ids)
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
        await self.db.notes.set(_NOTE, servers)

    async def admit_or_ask(
        self, guild_id: int, ask_owner: Callable[[], Awaitable[bool]], *, is_an_operators: bool
    ) -> None:
        """Admit a new server that an operator owns, and ask the bot's owner about any other."""
        if guild_id not in self.standings or self.standing(guild_id) is not Standing.NEW:
            return
        if is_an_operators:
            await self.set(guild_id, Standing.ADMITTED)
        elif not self.settings.public:
            await self.set(guild_id, Standing.WAITING)
            log.warning(
                "Server %d waits for the bot's owner to admit it with /admin servers", guild_id
            )
            if not await ask_owner() and self.standing(guild_id) is Standing.WAITING:
                await self.set(guild_id, Standing.NEW)  # to be asked about again

    async def set(self, guild_id: int, standing: Standing) -> None:
        self._servers.standings[guild_id] = standing
        await self.db.notes.set(_NOTE, self._servers)

    async def welcome(self, guild_id: int) -> bool:
        """Note that the server is getting its checklist, and say whether it was still owed."""
        if guild_id in self._servers.welcomed or guild_id not in self.standings:
            return False
        self._servers.welcomed.append(guild_id)
        await self.db.notes.set(_NOTE, self._servers)
        return True

    async def owe_welcome(self, guild_id: int) -> None:
        self._servers.welcomed = [each for each in self._servers.welcomed if each != guild_id]
        await self.db.notes.set(_NOTE, self._servers)

    async def forget(self, guild_id: int) -> None:
        """Delete the server's standing, and that it was welcomed."""
        self._servers.standings.pop(guild_id, None)
        await self.owe_welcome(guild_id)
