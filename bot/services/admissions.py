"""Which servers may spend the Riot key."""

from collections.abc import Collection, Mapping

from bot.runtime.settings import Settings
from bot.store.servers import Servers, ServerStore, Standing


class Admissions:
    """A change counts at once and is saved afterwards, so no command slips in between."""

    def __init__(self, store: ServerStore, settings: Settings) -> None:
        self._store = store
        self._settings = settings
        self._servers = Servers()

    async def load(self) -> None:
        self._servers = await self._store.get()
        if self._servers.application_id is None:
            # Format 1 lists no servers. Only a feed tells the bot's own from a user install's.
            self._servers.standings |= dict.fromkeys(
                set(await self._store.with_feeds()) - self.standings.keys(), Standing.NEW
            )

    @property
    def standings(self) -> Mapping[int, Standing]:
        """Of every server that the bot was a member of when it last looked."""
        return self._servers.standings

    @property
    def admitted(self) -> frozenset[int] | None:
        """None when the key is open to all."""
        if self._settings.public:
            return None
        chosen = (each for each, said in self.standings.items() if said is Standing.ADMITTED)
        return self._settings.admin_guilds.union(chosen)

    def covers(self, guild_id: int | None) -> bool:
        return (admitted := self.admitted) is None or guild_id in admitted

    async def meet(self, application_id: int, guild_ids: Collection[int]) -> None:
        """Note servers that the bot is in. The first that it is ever found in are admitted."""
        if self._servers.application_id not in (None, application_id):
            # Another bot's token: the last one's servers have not removed anything.
            self._servers = Servers()
        servers = self._servers
        servers.application_id = application_id
        if guild_ids and not servers.had_first:
            servers.had_first = True
            servers.standings |= dict.fromkeys(guild_ids, Standing.ADMITTED)
        for guild_id in guild_ids:
            servers.standings.setdefault(guild_id, Standing.NEW)
        await self._store.set(servers)

    async def set(self, guild_id: int, standing: Standing) -> None:
        self._servers.standings[guild_id] = standing
        await self._store.set(self._servers)

    async def forget(self, guild_id: int) -> None:
        self._servers.standings.pop(guild_id, None)
        await self._store.set(self._servers)
