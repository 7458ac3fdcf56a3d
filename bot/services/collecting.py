"""Whether to collect, and where. It is all read from the database, so every process agrees."""

from dataclasses import dataclass

from bot.riot.key import KeyKind
from bot.riot.keyring import Keyring
from bot.runtime.settings import Settings
from bot.services.admissions import Admissions
from bot.store.corpus import CorpusStore
from bot.store.database import Database
from bot.store.notes import NoteStore
from models.errors import Reason, because
from models.league.platforms import PLATFORMS, platform_named, platform_route

_SWITCH = "collector.on"
# The rest of the cap is for what arrives before the next trim.
_SHARE_OF_CAP = 0.98


@dataclass
class Collecting:
    db: Database
    settings: Settings
    keys: Keyring
    admissions: Admissions

    async def is_on(self) -> bool:
        """An admin's choice wins over the setting."""
        chosen = await NoteStore(self.db).get(_SWITCH, bool)
        return self.settings.collect if chosen is None else chosen

    async def switch(self, *, on: bool) -> None:
        await NoteStore(self.db).set(_SWITCH, on)

    async def platforms(self) -> set[str]:
        """Those that the admitted servers play on."""
        named = await CorpusStore(self.db).platforms_in_use(self.admissions.admitted)
        # By way of their hosts, since old match ids name platforms that have merged.
        hosts = {platform_route(each) for each in named if platform_named(each) == each}
        return {platform for platform in PLATFORMS if platform_route(platform) in hosts}

    async def delete_games_over_cap(self) -> bool:
        """Delete the oldest collected games. False if the database is still at its cap."""
        return await CorpusStore(self.db).shrink_to(self._most_bytes)

    async def obstacle(self) -> Reason | None:
        """What keeps the collector from working."""
        corpus = CorpusStore(self.db)
        if await corpus.size() > self._most_bytes and await corpus.last_collected_at() is None:
            return because("database_at_cap")
        return (await self.keys.state(KeyKind.LEAGUE)).problem

    @property
    def _most_bytes(self) -> float:
        return _SHARE_OF_CAP * self.settings.max_database_mb * 1e6
